import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openDatabase } from "@/db/client";
import { fileUrl } from "@/db/location";
import { migrateDatabase } from "@/db/migrate";
import { packageRoot } from "@/db/package-root";
import { createContext, OPERATOR, ROLES, type Context, type Role } from "@/lib/services/core";
import { createPerson } from "@/lib/services/people/create-person";

export const PASSWORD = "correct horse battery";

export const PEOPLE = {
  admin: { name: "Ada Admin", email: "admin@example.com" },
  reviewer: { name: "Rae Reviewer", email: "reviewer@example.com" },
  author: { name: "Avi Author", email: "author@example.com" },
};

const OWN_SETTINGS = /^(ANTHROPIC_|DATABASE_|AUTH_SECRET$|BETTER_AUTH_|TRUST_PROXY$|PORT$|HOST$|FORCE_COLOR$)/;

/** The built app, run by the real `serve` command on a temp database and a free port. */
export class AppServer {
  readonly folder = mkdtempSync(path.join(tmpdir(), "hallucination-guard-"));
  readonly databaseUrl = fileUrl(path.join(this.folder, "data.db"));
  readonly db = openDatabase(this.databaseUrl);
  /** For calling verbs directly, to arrange what a test starts from. */
  readonly as = {} as Record<Role, Context>;
  url = "";
  /** All that the server has printed. */
  log = "";
  private child?: ChildProcess;

  constructor(private readonly env: Record<string, string> = {}) {}

  async addPeople() {
    await migrateDatabase(this.db);
    for (const role of ROLES) {
      const details = { ...PEOPLE[role], role, password: PASSWORD };
      const { id, name } = await createPerson(createContext(OPERATOR, this.db), details);
      this.as[role] = createContext({ id, name, role, via: "session" }, this.db);
    }
  }

  /** Starts it, or starts it again on the same port. */
  async start() {
    const child = (this.child = this.spawn(["serve", "--port", this.url ? new URL(this.url).port : "0"]));
    const logStart = this.log.length;
    this.url = await new Promise<string>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        this.log += chunk;
        const url = /running at (\S+)\n/.exec(this.log.slice(logStart))?.[1];
        if (url) resolve(url);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("close", () => reject(new Error(`The server stopped:\n${this.log}`)));
    });
    await fetch(`${this.url}/api/health`);
  }

  /** Resolves to the exit status. */
  async stop(signal: NodeJS.Signals = "SIGTERM") {
    const { child } = this;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "exit");
    }
    return child?.exitCode;
  }

  /** Runs the command line on this server's database. */
  async cli(args: string[], input = "") {
    const child = this.spawn(args);
    const output = { stdout: "", stderr: "" };
    child.stdout.on("data", (chunk) => (output.stdout += chunk));
    child.stderr.on("data", (chunk) => (output.stderr += chunk));
    child.stdin.end(input);
    const [status] = await once(child, "close");
    return { status: status as number, ...output };
  }

  async dispose() {
    await this.stop("SIGKILL");
    this.db.$client.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private spawn(args: string[]) {
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name)));
    return spawn(process.execPath, ["scripts/cli.mjs", ...args], {
      cwd: packageRoot(),
      env: { ...inherited, NODE_ENV: "production", DATABASE_URL: this.databaseUrl, ...this.env },
    });
  }
}
