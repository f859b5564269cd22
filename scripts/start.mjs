import { buildIfNeeded, installIfNeeded } from "./steps.mjs";

installIfNeeded();
await buildIfNeeded();

process.argv.splice(2, 0, "serve");
await import("../dist/cli.js");
