import js from "@eslint/js";
import globals from "globals";

// Paths are relative to the workspace's root, where .ci/trace runs the linter.
export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names and messages must stay text.",
        })),
      ],
    },
  },
  { files: ["tools/play/tests/**"], languageOptions: { globals: globals.node } },
];
