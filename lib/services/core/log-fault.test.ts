import { expect, test } from "vitest";
import { settings } from "@/db/schema/settings";
import { createTestDatabase } from "@/db/testing/test-database";
import { describeFault } from "./log-fault";

test("a failed query is described with its cause, and without its data", async () => {
  const { db } = await createTestDatabase();
  const row = { key: "Confidential draft\n    at the confidential board meeting", value: {} };
  const error = await db
    .insert(settings)
    .values([row, row])
    .catch((error) => error);
  expect(error.message).toContain("Confidential");

  for (const thrown of [error, new Error("Could not save", { cause: error })]) {
    expect(describeFault(thrown)).toMatch(/Failed query: insert into "settings"[^]*UNIQUE constraint/);
    expect(describeFault(thrown)).not.toMatch(/confidential/i);
  }
});

test("what a library hangs on its error is left out", () => {
  const error = Object.assign(new Error("Unauthorized"), { headers: { "x-api-key": "sk-secret" } });
  expect(describeFault(error)).toMatch(/^Error: Unauthorized\n +at /);
  expect(describeFault(error)).not.toContain("sk-secret");
});
