import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { stampClientAddress } from "@/lib/auth/client-address";
import { REQUESTED_PATH_HEADER } from "@/lib/auth/return-path";
import { authSecret } from "@/lib/auth/secret";
import { InputError } from "@/lib/engine/input-error";
import { createApi, isApiRequest } from "@/lib/http/api";
import { doSlowWorkIn } from "@/lib/services/check/check-apart";
import { describeFault, logFault } from "@/lib/services/core";
import { openAsOperator, packageRoot } from "@/lib/services/operation/open-as-operator";
import { issueSetupToken } from "@/lib/services/people/setup-link";
import { threadsOf } from "./threads";

/** How long requests under way are given to finish at a stop. */
const GRACE_MS = 8000;
const IDLE_SWEEP_MS = 50;
const SHELL_WATCH_MS = 250;
/** Longer than the usual proxy's, which would otherwise send a request down a connection that is being closed. */
const KEEP_ALIVE_MS = 75_000;

export interface ServeOptions {
  port: number;
  host: string;
  /** For `npm run dev`: pages are compiled as they are asked for, so nothing that is built is needed or used. */
  dev?: boolean;
}

export async function serve({ port, host, dev = false }: ServeOptions): Promise<void> {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  if (!dev && !existsSync(path.join(packageRoot(), ".next", "BUILD_ID"))) {
    throw new InputError("The dashboard has not been built. Run `npm start`, which builds it first.");
  }
  const operator = await openAsOperator({ create: true });
  authSecret();
  keepDataOutOfLogs();
  if (!dev) doSlowWorkIn(threadsOf(path.join(packageRoot(), "dist", "check-worker.js")));

  // The port is taken first: a second server that cannot have it must not replace the first one's set-up link.
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const address = await listen(server, port, host);
  const loading = loadApp(server, { host, port: address.port, dev });
  const api = createApi(operator);
  server.on("request", (request, response) => {
    // Ahead of Next.js, whose routing costs more than a check does.
    if (isApiRequest(request)) return api(request, response);
    stampClientAddress(request);
    request.headers[REQUESTED_PATH_HEADER] = request.url;
    loading
      .then((handle) => handle(request, response))
      .catch((error: unknown) => {
        logFault(error);
        response.destroy();
      });
  });
  stopOnSignal(server, operator.close);

  try {
    const token = await issueSetupToken(operator);
    const url = browsableUrl(address);
    // Printed before any request is answered, so whoever waits on the health check can already read the link.
    console.log(`Hallucination Guard is running at ${url}`);
    if (token)
      console.log(`\nOpen this link to create the first admin. It works once.\n\n  ${url}/setup?token=${token}\n`);
    await loading;
  } catch (error) {
    server.close();
    throw error;
  }
}

async function loadApp(httpServer: Server, { host, port, dev }: ServeOptions): Promise<RequestListener> {
  const { default: next } = await import("next");
  const app = next({ dev, dir: packageRoot(), hostname: host, port, httpServer });
  await app.prepare();
  return app.getRequestHandler();
}

async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new InputError(`Port ${port} is in use. Stop what is using it, or set PORT to another.`);
    throw new InputError(`Cannot listen on ${host}, port ${port}. Check HOST and PORT. (${message})`);
  }
}

function browsableUrl({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://localhost:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}

function stopOnSignal(server: Server, closeDatabase: () => Promise<void>): void {
  const stop = (): void => {
    // npm passes a Ctrl+C on to a process that has had it already.
    if (!server.listening) return;
    setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
    setTimeout(() => server.closeAllConnections(), GRACE_MS);
    server.close(async () => {
      await closeDatabase().catch(logFault);
      process.exit(0);
    });
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  // npm and npx pass a signal only to the shell that runs the command, and some shells die without passing it on.
  const shell = process.ppid;
  const isRunByNpm = /^(start|dev|cli|npx)$/.test(process.env.npm_lifecycle_event ?? "");
  if (isRunByNpm) setInterval(() => process.ppid !== shell && stop(), SHELL_WATCH_MS).unref();
}

/** Next.js logs whatever a page or route throws, whole, and has no setting for how. */
function keepDataOutOfLogs(): void {
  const write = console.error;
  console.error = (...parts: unknown[]) =>
    write(...parts.map((part) => (part instanceof Error ? describeFault(part) : part)));
}
