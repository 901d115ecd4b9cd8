import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The compiler knows the browser's globals, and the tests fail on a name that is not there.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
];
