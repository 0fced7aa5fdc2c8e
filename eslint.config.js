import js from "@eslint/js";
import globals from "globals";

const shared = { Site: "readonly", Picker: "readonly", Tables: "readonly", Charts: "readonly" };

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-redeclare": ["error", { builtinGlobals: false }],
    },
  },
  {
    files: ["templates/**/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...shared } },
  },
  {
    files: ["tests/browser/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...shared } },
  },
];
