import { Client, StreamableHTTPClientTransport, type ClientOptions } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

/** The official client, on the `mcp` command. */
export function connectOverStdio(flags: string[], options?: ClientOptions) {
  const args = ["scripts/cli.mjs", "mcp", ...flags];
  return connect(new StdioClientTransport({ command: process.execPath, args }), options);
}

/** The official client, on a server's /api/mcp. */
export function connectOverHttp(origin: string, key: string, options?: ClientOptions) {
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  return connect(new StreamableHTTPClientTransport(new URL("/api/mcp", origin), { requestInit }), options);
}

async function connect(transport: Parameters<Client["connect"]>[0], options?: ClientOptions) {
  const client = new Client({ name: "tests", version: "1.0.0" }, options);
  await client.connect(transport);
  return client;
}
