import { findChromium } from "./find-chromium.mjs";
import { buildIfNeeded, installIfNeeded, run } from "./steps.mjs";

installIfNeeded();
// First, because it writes the type declarations that tsc reads.
await buildIfNeeded();
run("npx tsc");
run("npx eslint .");
run("npx vitest run");
if (!findChromium()) run("npx playwright install chromium");
run("npx playwright test");
