import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/**"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["engine/platform/web/page/*.js", "tests/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["engine/platform/web/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["popdrop/**/*.mjs"], languageOptions: { globals: globals.node } },
];
