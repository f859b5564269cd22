import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readJson, ROOT } from "../project-files.mjs";

const DIST = path.join(ROOT, "dist");
const STAMP = "dist/built-from.json";
const ENTRIES = {
  cli: "lib/cli/main.ts",
  index: "lib/library/index.ts",
  "check-worker": "lib/cli/serve/check.worker.ts",
};
const ALSO_WATCHED = ["package-lock.json", "scripts/package/bundle.mjs"];

/** Bundled CommonJS packages call `require` for Node's own modules. */
const REQUIRE = 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);';

/** Bundles the command line and the library into dist/, unless no source of theirs has changed. It prints nothing. */
export async function bundleIfNeeded() {
  const stamp = readJson(STAMP);
  const isWhole = Object.keys(ENTRIES).every((name) => existsSync(path.join(DIST, `${name}.js`)));
  if (stamp && isWhole && Object.entries(stamp).every(([file, time]) => changedAt(file) === time)) return;

  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES,
    outdir: DIST,
    bundle: true,
    // Each command loads only its own chunks. `keepNames` stays off: it halves the engine's speed.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    minifyWhitespace: true,
    external: Object.keys(readJson("package.json").dependencies),
    banner: { js: REQUIRE },
    metafile: true,
    write: false,
    logLevel: "silent",
  });

  // Several commands may start at once, so each file appears whole, and an entry only after the chunks that it names.
  mkdirSync(DIST, { recursive: true });
  const isEntry = (file) => path.basename(file.path, ".js") in ENTRIES;
  for (const file of outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b))) writeWhole(file.path, file.contents);
  const current = new Set(outputFiles.map((file) => path.basename(file.path)));
  for (const name of readdirSync(DIST)) {
    if (name.endsWith(".js") && !current.has(name)) rmSync(path.join(DIST, name), { force: true });
  }

  const sources = [...Object.keys(metafile.inputs).filter((file) => !file.includes("node_modules")), ...ALSO_WATCHED];
  writeWhole(
    path.join(ROOT, STAMP),
    JSON.stringify(Object.fromEntries(sources.map((file) => [file, changedAt(file)]))),
  );
}

/** @param {string} file */
function changedAt(file) {
  return statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs;
}

/**
 * @param {string} file
 * @param {string | Uint8Array} contents
 */
function writeWhole(file, contents) {
  const partial = `${file}.${process.pid}`;
  writeFileSync(partial, contents, { mode: path.basename(file) === "cli.js" ? 0o755 : 0o644 });
  renameSync(partial, file);
}
