import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { readStream } from "@/lib/files/read-bytes";

const LIMIT = { bytes: 1024, said: "1 KB for a password" };

/** The first line of standard input. At a terminal it is asked for, and not shown. */
export async function readPassword(): Promise<string> {
  if (process.stdin.isTTY) return askUnseen();
  const bytes = await readStream(process.stdin, "Standard input", LIMIT);
  return new TextDecoder().decode(bytes).split(/\r?\n/)[0];
}

async function askUnseen(): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  terminal.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
  process.stderr.write("Password: ");
  try {
    return await terminal.question("");
  } finally {
    terminal.close();
    process.stderr.write("\n");
  }
}
