import { spawn } from "node:child_process";
import { buildIfNeeded, installIfNeeded, ROOT } from "./steps.mjs";

installIfNeeded();
buildIfNeeded();

const args = ["--import", "tsx", "lib/cli/main.ts", "serve", ...process.argv.slice(2)];
const server = spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill(signal));
// npm passes a signal only to the shell that runs this script, and some shells die without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && server.kill("SIGTERM"), 250);
server.on("exit", (status) => process.exit(status ?? 1));
