import { afterAll, afterEach } from "vitest";
import { requireModel, type Model } from "..";
import { startFakeMessagesServer, type FakeMessagesServer } from "./fake-messages-server";

/** For the top of a test file: a fake server with a fresh script for each test, and the real SDK pointed at it. */
export async function fakeModel(): Promise<{ server: FakeMessagesServer; model: Model }> {
  const server = await startFakeMessagesServer();
  afterEach(() => server.reset());
  afterAll(() => server.close());
  return { server, model: requireModel({ env: server.env }) };
}
