import { afterAll, afterEach, beforeEach, vi } from "vitest";
import { requireModel, type Model } from "..";
import { startFakeMessagesServer, type FakeMessagesServer } from "./fake-messages-server";

/**
 * For the top of a test file: a fake server with a fresh script for each test, and the real SDK pointed at it.
 * The environment points there too, for code that connects by itself.
 */
export async function fakeModel(): Promise<{ server: FakeMessagesServer; model: Model }> {
  const server = await startFakeMessagesServer();
  beforeEach(() => Object.entries(server.env).forEach(([name, value]) => vi.stubEnv(name, value)));
  afterEach(() => server.reset());
  afterAll(async () => {
    vi.unstubAllEnvs();
    await server.close();
  });
  return { server, model: requireModel({ env: server.env }) };
}
