import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

// The scripts that tsc leaves out, which are older than both linters.
const { exclude } = JSON.parse(
  readFileSync(new URL("tsconfig.json", import.meta.url)));

export default [
  { ignores: exclude.filter((name) => name !== "eslint.config.mjs") },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 80],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["workbench/page/*.js"],
    languageOptions: { globals: { Paddleball: "readonly" } },
  },
  {
    // A page opened from file:// can load no module, so these are plain
    // scripts that share one global.
    files: ["js/**/*.js", "share/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { Paddleball: "readonly" },
    },
    rules: { strict: ["error", "global"] },
  },
];
