import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { withoutModelSettings } from "./steps.mjs";

const folder = path.join(import.meta.dirname, "bench");
const known = readdirSync(folder)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => path.basename(file, ".ts"));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;

const unknown = names.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark called ${unknown.join(" or ")}. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(`\n${name}`);
  // A process each, so that one's memory and compiled code do not colour the next.
  const args = ["--expose-gc", "--import", "tsx", path.join(folder, `${name}.ts`)];
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit", env: withoutModelSettings() });
  if (status !== 0) process.exitCode = 1;
}
