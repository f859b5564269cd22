// npm runs this after an install in the checkout, before `npm pack`, and for an install from a git URL.
import { bundleIfNeeded } from "./package/bundle.mjs";
import { writeNotices } from "./package/notices.mjs";
import { readJson } from "./project-files.mjs";
import { buildIfNeeded, installIfNeeded } from "./steps.mjs";

// `npm ci` never makes a package, and `npm start` builds the dashboard when it needs it.
const mayBePacking = process.env.npm_command !== "ci";
const hasBuildTools = readJson("node_modules/esbuild/package.json") !== undefined;

// For a global install from a git URL, npm installs none of the build's tools. It also links to its temporary clone and
// then deletes that, unless it is told to copy.
if (process.env.npm_config_global === "true") {
  if (!hasBuildTools && process.env.npm_config_install_links !== "true") {
    console.error("To install Hallucination Guard globally from its source, add --install-links to the command.");
    process.exit(1);
  }
  delete process.env.npm_config_global;
}
if (mayBePacking && !hasBuildTools) installIfNeeded();

if (hasBuildTools || mayBePacking) {
  await bundleIfNeeded();
  (await import("./package/declarations.mjs")).writeDeclarations();
}
if (mayBePacking) {
  await buildIfNeeded();
  writeNotices();
}
