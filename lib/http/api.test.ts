import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { apiKeys } from "@/db/schema/api-keys";
import { MAX_DRAFT_BYTES } from "@/lib/engine";
import { updateApiSettings } from "@/lib/services/api-keys/api-settings";
import { findKey } from "@/lib/services/api-keys/find-key";
import { revokeKey } from "@/lib/services/api-keys/revoke-key";
import { can } from "@/lib/services/core";
import { changeRole } from "@/lib/services/people/change-role";
import { createPerson } from "@/lib/services/people/create-person";
import { removePerson } from "@/lib/services/people/remove-person";
import { BODY_LIMIT } from "./endpoint";
import { ENDPOINTS } from "./endpoints";
import { startApi } from "./testing/api-server";

const TRUTH = "/api/v1/ground-truth";

describe("a key", () => {
  test("is needed by every route", async () => {
    const { call } = await startApi();
    for (const { method, path } of [...ENDPOINTS, { method: "POST", path: "/api/mcp" }]) {
      for (const caller of [null, { key: "hg_unknown" }]) {
        const { status, headers, body } = await call(caller, path, method === "POST" ? {} : undefined);
        expect([status, body.error.code, headers.get("www-authenticate")]).toEqual([401, "unauthorized", "Bearer"]);
      }
    }
  });

  test("is in neither its table nor the audit log", async () => {
    const { db, keys, auditRows } = await startApi();
    const stored = JSON.stringify([await db.select().from(apiKeys), await auditRows()]);
    expect(stored).toContain(keys.admin.id);
    expect(stored).not.toContain(keys.admin.key.slice(3, -4));
  });

  test("stops at the request after it is revoked", async () => {
    const { call, keys, admin } = await startApi();
    expect((await call(keys.author, TRUTH)).status).toBe(200);
    await revokeKey(admin, { id: keys.author.id });
    expect((await call(keys.author, TRUTH)).status).toBe(401);
    expect((await call(keys.reviewer, TRUTH)).status).toBe(200);
  });

  test("stops when its owner is removed, and does not come back with them", async () => {
    const { call, keys, admin, author } = await startApi();
    expect((await call(keys.author, TRUTH)).status).toBe(200);
    await removePerson(admin, { id: author.actor.id });
    expect((await call(keys.author, TRUTH)).status).toBe(401);
    await createPerson(admin, { email: "avi-author@example.com", role: "author", password: "a long new password" });
    expect((await call(keys.author, TRUTH)).status).toBe(401);
  });

  test("follows its owner's role, but never approves", async () => {
    const { call, keys, admin, author, db } = await startApi();
    expect((await call(keys.author, `${TRUTH}?internal=true`)).status).toBe(403);
    await changeRole(admin, { id: author.actor.id, role: "admin" });
    expect((await call(keys.author, `${TRUTH}?internal=true`)).status).toBe(200);
    expect(can((await findKey(db, keys.author.key)).actor, "review.decide")).toBe(false);
  });

  test("has a rate limit of its own, which lifts when the minute is over", async () => {
    const { call, keys, admin, setTime } = await startApi();
    await updateApiSettings(admin, { requestsPerMinute: 3 });
    const burst = await Promise.all(Array.from({ length: 5 }, () => call(keys.author, TRUTH)));
    expect(burst.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429]);
    expect((await call(keys.reviewer, TRUTH)).status).toBe(200);
    setTime("2026-10-15T09:00:45Z");
    expect((await call(keys.author, TRUTH)).headers.get("retry-after")).toBe("15");
    setTime("2026-10-15T09:01:00Z");
    expect((await call(keys.author, TRUTH)).status).toBe(200);
  });
});

describe("a body that is too large", () => {
  test.each([
    ["its stated length", { "content-length": 50_000_000 }, 10],
    ["what has come of it", { "transfer-encoding": "chunked" }, BODY_LIMIT.bytes + 1],
  ])("is refused by %s, while it is still being sent", async (_how, headers, bytesSent) => {
    const { origin, keys } = await startApi();
    const authorization = `Bearer ${keys.author.key}`;
    const unfinished = request(`${origin}/api/v1/check`, { method: "POST", headers: { ...headers, authorization } });
    unfinished.write(" ".repeat(bytesSent));
    const [reply] = await once(unfinished, "response");
    expect([reply.statusCode, await json(reply)]).toMatchObject([413, { error: { code: "too_large" } }]);
    unfinished.destroy();
  });

  test("is refused to a client that sends it all before it reads, on a connection that is not kept", async () => {
    const { origin, keys } = await startApi();
    const headers = { authorization: `Bearer ${keys.author.key}`, connection: "close" };
    const sending = request(`${origin}/api/v1/check`, { method: "POST", headers }).end(" ".repeat(30_000_000));
    const [[reply]] = await Promise.all([once(sending, "response"), once(sending, "finish")]);
    expect([reply.statusCode, await json(reply)]).toMatchObject([413, { error: { code: "too_large" } }]);
  });

  test.each([MAX_DRAFT_BYTES + 1, 8_000_000])("of %i bytes is refused with the limit's name", async (bytes) => {
    const { call, keys } = await startApi();
    const { status, body } = await call(keys.author, "/api/v1/check", { text: "a".repeat(bytes) });
    expect([status, body.error.message]).toEqual([413, expect.stringContaining("1 MB")]);
  });

  test("is not one whose draft is within the limit, though its letters are escaped", async () => {
    const { call, keys } = await startApi();
    const body = `{"text": "${"\\u00e9"
      .repeat(99)
      .concat("  ")
      .repeat(MAX_DRAFT_BYTES / 200)}"}`;
    expect((await call(keys.author, "/api/v1/check", body)).status).toBe(200);
  });
});

test("an unknown route or method is an error of the same shape", async () => {
  const { call, keys } = await startApi();
  expect(await call(keys.admin, "/api/v1/drafts/1/approve", {})).toMatchObject({
    status: 404,
    body: { error: { code: "not_found" } },
  });
  const { status, headers } = await call(keys.admin, "/api/v1/check");
  expect([status, headers.get("allow"), headers.get("x-content-type-options")]).toEqual([405, "POST", "nosniff"]);
});

test("a fault is logged without the draft or the key, and the caller is told nothing of it", async () => {
  const { call, keys, db } = await startApi();
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await db.$client.execute("alter table draft_texts rename to mislaid");
  const { status, body } = await call(keys.author, "/api/v1/drafts", { text: "Confidential words." });
  expect([status, body.error.message]).toEqual([500, expect.not.stringContaining("draft_texts")]);
  expect(log.mock.calls.join()).toContain("no such table");
  expect(log.mock.calls.join()).not.toMatch(/Confidential|hg_/);
});

test("the OpenAPI document needs no key, and describes what each route takes", async () => {
  const { call } = await startApi();
  const { paths } = (await call(null, "/api/v1/openapi.json")).body;
  const bodyOf = (path) => paths[path].post.requestBody.content["application/json"].schema;
  expect(Object.keys(paths)).toEqual([...ENDPOINTS.map(({ path }) => path), "/api/health"]);
  expect(bodyOf("/api/v1/check")).toMatchObject({
    required: ["text"],
    properties: { audience: { enum: ["external", "confidential", "internal"] } },
  });
  expect(bodyOf("/api/v1/metrics")).toMatchObject({ type: "array", items: { required: ["key", "value"] } });
  expect(bodyOf("/api/v1/agent").properties).toHaveProperty("messages");
  expect(paths["/api/v1/drafts/{id}"].get.parameters).toMatchObject([{ name: "id", in: "path", required: true }]);
});
