// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { bundleIfNeeded } from "./package/bundle.mjs";
import { makePortable } from "./package/make-portable.mjs";
import { productFiles, readJson, ROOT } from "./project-files.mjs";

const BUILD_INPUTS = [
  "app",
  "components",
  "db",
  "examples",
  "lib",
  "next.config.mjs",
  "package-lock.json",
  "postcss.config.mjs",
  "tsconfig.json",
];

/**
 * The environment without the settings that could make a test or a build call a paid model.
 * @returns {NodeJS.ProcessEnv}
 */
export function withoutModelSettings() {
  const kept = Object.entries(process.env).filter(([name]) => !name.startsWith("ANTHROPIC_"));
  return { ...Object.fromEntries(kept), NEXT_TELEMETRY_DISABLED: "1" };
}

/**
 * Runs a command in the project's folder, and ends this process if it fails.
 * @param {string} command
 * @param {NodeJS.WriteStream} output `npm pack` names its tarball on standard output, so a build keeps off it.
 */
export function run(command, output = process.stdout) {
  const stdio = ["inherit", output, "inherit"];
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio, env: withoutModelSettings() });
  if (status === 0) return;
  console.error(`\nFailed: ${command}`);
  process.exit(status ?? 1);
}

/** Installs unless every package that the project names is there at the locked version. */
export function installIfNeeded() {
  const { packages } = readJson("package-lock.json");
  const installed = Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies }).every(
    (name) => readJson(`node_modules/${name}/package.json`)?.version === packages[`node_modules/${name}`].version,
  );
  // npm writes this file last, so an install that was interrupted has none.
  if (installed && existsSync(path.join(ROOT, "node_modules/.package-lock.json"))) return;
  console.error("Installing packages…");
  // The linter's plugins would otherwise fill the screen with warnings that ask nothing of the user.
  run("npm ci --include=dev --no-audit --no-fund --loglevel=error", process.stderr);
}

/** Builds the command line, the library and the dashboard, unless they were last built from these very files. */
export async function buildIfNeeded() {
  await bundleIfNeeded();
  const stamp = path.join(ROOT, ".next", "built-from");
  const sources = fingerprint();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;
  console.error("Building the dashboard…");
  // Not through npx, which would inherit the options of an npx that is installing this package.
  run("node node_modules/next/dist/bin/next build", process.stderr);
  makePortable();
  writeFileSync(stamp, sources);
}

/** @returns {string} */
function fingerprint() {
  const hash = createHash("sha256");
  for (const file of productFiles(BUILD_INPUTS)) hash.update(file).update(readFileSync(path.join(ROOT, file)));
  return hash.digest("hex");
}
