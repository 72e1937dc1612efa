// What serve.js and snapshot.js use of Deno, for the type checker.

declare const Deno: {
  cwd(): string;
  exit(): never;
  readFileSync(path: string): Uint8Array;
  writeFileSync(path: string, bytes: Uint8Array): void;
  permissions: { revokeSync(permission: { name: string }): unknown };
  stdin: { readable: ReadableStream<BufferSource> };
  stdout: { writeSync(bytes: Uint8Array): number };
};

// It is fetched into the kit's folder, where these scripts run.
declare module "*/pyodide.mjs" {
  export function loadPyodide(options: object): Promise<any>;
}
