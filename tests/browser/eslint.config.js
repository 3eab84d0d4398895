// Lints for the page and its tests. Paths are from the top of the repository.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-unused-vars": ["error", { varsIgnorePattern: "^_$" }],
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Names and pack text stay text." })),
      ],
    },
  },
  {
    files: ["tests/browser/**", "web/pack/**", "release/**"],
    languageOptions: { globals: globals.node },
  },
];
