import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { createKey } from "@/lib/services/api-keys/create-key";
import type { Context } from "@/lib/services/core";
import { createWorkspace } from "@/lib/services/testing/workspace";
import { loadSample } from "@/lib/services/truth/load-sample";
import { createApi } from "../api";

/** The API on loopback, over a workspace that holds the sample company, with a key for each role. */
export async function startApi() {
  const workspace = await createWorkspace();
  const { admin, reviewer, author } = workspace;
  await loadSample(admin);
  const server = createServer(createApi(admin));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const keyFor = ({ actor }: Context) => createKey(admin, { email: `${actor.id}@example.com`, name: "Tests" });
  const keys = { admin: await keyFor(admin), reviewer: await keyFor(reviewer), author: await keyFor(author) };

  /** A POST if there is a body. A string is sent as it is. */
  async function call(caller: { key: string } | null, path: string, body?: unknown) {
    const reply = await fetch(origin + path, {
      headers: caller ? { authorization: `Bearer ${caller.key}` } : {},
      ...(body !== undefined && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) }),
    });
    return { status: reply.status, headers: reply.headers, body: await reply.json() };
  }

  const rowsWritten = async () => (await workspace.db.$client.batch(["select total_changes()"]))[0].rows[0][0];
  return { ...workspace, origin, keys, call, rowsWritten };
}
