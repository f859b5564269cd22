// npm runs this after an install in the checkout, before `npm pack`, and for an install from a git URL.
import { bundleIfNeeded } from "./package/bundle.mjs";
import { writeDeclarations } from "./package/declarations.mjs";
import { writeNotices } from "./package/notices.mjs";
import { buildIfNeeded } from "./steps.mjs";

await bundleIfNeeded();
writeDeclarations();

// `npm ci` never makes a package, and `npm start` builds the dashboard when it needs it.
if (process.env.npm_command !== "ci") {
  await buildIfNeeded();
  writeNotices();
}
