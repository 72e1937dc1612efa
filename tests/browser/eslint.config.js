import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "book/page/tools/**"], languageOptions: { globals: { ...globals.node, firstContact: "readonly" } } },
  { files: ["lessons/coach/python/**"], languageOptions: { globals: { Deno: "readonly" } } },
];
