import { SAMPLE_TRUTH } from "@/lib/generate/testing/sample-truth";
import { startFakeMessagesServer, type FakeMessagesServer } from "@/lib/model/testing/fake-messages-server";
import { importTruth } from "@/lib/services/truth/import-truth";
import { testWithApp, type AppServer } from ".";

export function seedTruth(app: AppServer) {
  return importTruth(app.as.admin, { name: "truth.json", content: JSON.stringify(SAMPLE_TRUTH) });
}

/** Like `testWithApp`, with the server's model pointed at a fake. `model` scripts it, afresh for each test. */
export function testWithModel() {
  let server: FakeMessagesServer;
  const test = testWithApp({ env: async () => (server = await startFakeMessagesServer()).env, seed: seedTruth });
  return test.extend<{ model: FakeMessagesServer }>({
    model: async ({ app: _started }, provide) => {
      server.reset();
      await provide(server);
    },
  });
}
