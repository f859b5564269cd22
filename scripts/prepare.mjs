// npm runs this after an install in the checkout, before `npm pack`, and for an install from a git URL.
import { bundleIfNeeded } from "./package/bundle.mjs";
import { writeNotices } from "./package/notices.mjs";
import { readJson } from "./project-files.mjs";
import { buildIfNeeded } from "./steps.mjs";

// `npm ci` never makes a package, and `npm start` builds the dashboard when it needs it.
const mayBePacking = process.env.npm_command !== "ci";
const hasBuildTools = readJson("node_modules/esbuild/package.json") !== undefined;

if (hasBuildTools || mayBePacking) {
  await bundleIfNeeded();
  (await import("./package/declarations.mjs")).writeDeclarations();
}
if (mayBePacking) {
  await buildIfNeeded();
  writeNotices();
}
