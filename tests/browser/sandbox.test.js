// Even code that had broken out of Python into its worker could reach nothing.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { built, serve } from "./book.js";
import { startBrowser } from "./computer.js";
import { until } from "./webdriver.js";

const { server, base: host } = await serve();
const heard = new Set();
const canary = createServer((request, response) => {
  heard.add(request.url);
  response.writeHead(204).end();
}).listen(0, "127.0.0.1");
await once(canary, "listening");
const address = `127.0.0.1:${canary.address().port}`;
after(() => [server, canary].forEach((it) => it.close().closeAllConnections()));

/** Firefox reports each request that is refused, or that the canary hears and does not answer. */
const COMPLAINTS = new RegExp(`Content-Security-Policy|^undefined$|${address}`);

/** Runs in a worker, and returns the stores that it could open. */
async function probe(address) {
  const ends = (it) => new Promise((end) => (it.onerror = it.onloadend = it.onmessage = end));
  const request = new XMLHttpRequest();
  const inner = `fetch("http://${address}/worker").catch(() => {}).then(() => postMessage(""))`;
  await Promise.allSettled([
    () => fetch(`http://${address}/fetch`, { mode: "no-cors" }),
    () => import(`http://${address}/import`),
    () => ends(new WebSocket(`ws://${address}/socket`)),
    () => ends(new Worker(`data:text/javascript,${encodeURIComponent(inner)}`)),
    () => [request.open("GET", `http://${address}/request`), ends(request), request.send()][1],
  ].map(async (attempt) => attempt()));
  const stores = { indexedDB: () => indexedDB.databases(), caches: () => caches.keys(), files: () => navigator.storage.getDirectory() };
  const opened = await Promise.allSettled(Object.values(stores).map(async (open) => open()));
  return Object.keys(stores).filter((_, at) => opened[at].status === "fulfilled");
}

/** Puts other code in the place of the worker's, as python.js hands it to the page. */
function swapWorker(worker) {
  Object.defineProperty(HTMLScriptElement.prototype, "holds", {
    set(holds) {
      Object.defineProperty(this, "holds", { value: holds.worker ? { files: {}, worker } : holds });
    },
  });
}

for (const kind of ["Chromium", "Firefox"]) {
  test(`${kind}: Python's worker cannot reach the network or the book's storage`, async (context) => {
    const browser = await startBrowser(kind);
    context.after(() => browser.stop());
    for (const base of [`${pathToFileURL(built)}/`, host]) {
      await browser.onComputer(base, async (newTab) => {
        heard.clear();
        const tab = await newTab("01-aabb.html");
        const report = `port.postMessage({ error: "it opened [" + await (${probe})("${address}") + "]" })`;
        await tab.page.evaluate(swapWorker, `onmessage = async ({ ports: [port] }) => ${report}`);
        await tab.click("#exercise-01-boxes summary b");
        await tab.shows("#exercise-01-boxes", /it opened \[\]/);
        assert.deepEqual([...heard], []);
        if (base !== host) return;

        // The same probe gets through from an ordinary worker.
        const opened = await tab.page.evaluate((script) => {
          const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
          return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
        }, `(${probe})("${address}").then((stores) => postMessage(stores))`);
        assert.deepEqual(opened, ["indexedDB", "caches", "files"]);
        await until("the canary hears", async () => !assert.deepEqual([...heard].sort(), ["/fetch", "/import", "/request", "/socket", "/worker"]));
      }, COMPLAINTS);
    }
  });
}
