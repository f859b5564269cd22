// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const BUILD_INPUTS = [
  "app",
  "components",
  "db",
  "examples",
  "lib",
  "next.config.ts",
  "package-lock.json",
  "postcss.config.mjs",
  "tsconfig.json",
];
const NOT_BUILT = /\.(test|live)\.tsx?$|(^|[\\/])testing[\\/]/;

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
 */
export function run(command) {
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit", env: withoutModelSettings() });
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
  console.log("Installing packages…");
  run("npm ci --include=dev --no-audit --no-fund");
}

/** Builds unless the last build was made from these very files. */
export function buildIfNeeded() {
  const stamp = path.join(ROOT, ".next", "built-from");
  const sources = fingerprint();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;
  console.log("Building the dashboard…");
  run("npx next build");
  writeFileSync(stamp, sources);
}

/** @returns {string} */
function fingerprint() {
  const hash = createHash("sha256");
  for (const file of BUILD_INPUTS.flatMap(filesUnder).sort()) {
    if (!NOT_BUILT.test(file)) hash.update(file).update(readFileSync(path.join(ROOT, file)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesUnder(entry) {
  const found = statSync(path.join(ROOT, entry), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [entry] : [];
  return readdirSync(path.join(ROOT, entry)).flatMap((name) => filesUnder(path.join(entry, name)));
}

/** @param {string} file */
function readJson(file) {
  const absolute = path.join(ROOT, file);
  return existsSync(absolute) ? JSON.parse(readFileSync(absolute, "utf8")) : undefined;
}
