const eslint = require("@eslint/js");
const globals = require("globals");

module.exports = [
    eslint.configs.recommended,
    { files: ["app/packaging/web/*.js"], languageOptions: { globals: { ...globals.browser, ponglab_entry: "readonly" } } },
    // The tests also contain functions that run in the page.
    { files: ["tests/web/*.js"], languageOptions: { sourceType: "commonjs", globals: { ...globals.browser, ...globals.node } } },
];
