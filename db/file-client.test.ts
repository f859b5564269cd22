import { fork } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eq, like } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "./client";
import { settings } from "./schema/settings";
import { createTestDatabase, createTestFolder } from "./testing/test-database";

function connect(url: string) {
  const db = openDatabase(url);
  onTestFinished(() => db.$client.close());
  return db;
}

test("two processes migrate one new file together, then write together and lose nothing", async () => {
  const { url } = createTestFolder();
  const script = path.join(import.meta.dirname, "testing", "writer-process.ts");
  const writers = ["a", "b"].map((name) => fork(script, [url, name, "200"], { execArgv: ["--import", "tsx"] }));
  onTestFinished(() => writers.forEach((writer) => writer.kill()));
  const exits = writers.map((writer) => once(writer, "exit"));
  for (let meeting = 0; meeting < 2; meeting++) {
    await Promise.race([Promise.all(writers.map((writer) => once(writer, "message"))), ...exits]);
    for (const writer of writers) if (writer.connected) writer.send("go");
  }
  expect((await Promise.all(exits)).map(([status]) => status)).toEqual([0, 0]);

  const db = connect(url);
  expect(await db.$count(settings, like(settings.key, "_-%"))).toBe(400);
  expect(await db.select().from(settings).where(eq(settings.key, "counter"))).toMatchObject([
    { value: { count: 400 } },
  ]);
});

test("writes that follow a busy database are kept", async () => {
  const { db, url } = await createTestDatabase();
  const other = connect(url);
  const holder = await other.$client.transaction();
  const blocked = db.insert(settings).values({ key: "waited", value: {} }).then();
  await sleep(600);
  await holder.commit();
  await blocked;
  await db.insert(settings).values({ key: "next", value: {} });
  expect(await other.$count(settings)).toBe(2);
});

test("a failed transaction leaves nothing, and lets the next writer in", async () => {
  const { db } = await createTestDatabase();
  const failing = db.transaction(async (tx) => {
    await tx.insert(settings).values({ key: "twice", value: {} });
    await tx.insert(settings).values({ key: "twice", value: {} });
  });
  const next = db.insert(settings).values({ key: "next", value: {} }).then();
  await expect(failing).rejects.toThrow();
  await next;
  expect(await db.select({ key: settings.key }).from(settings)).toEqual([{ key: "next" }]);
});

test("a read neither waits for an open transaction nor sees its writes", async () => {
  const { db } = await createTestDatabase();
  await db.transaction(async (tx) => {
    await tx.insert(settings).values({ key: "pending", value: {} });
    expect(await db.$count(settings)).toBe(0);
  });
  expect(await db.$count(settings)).toBe(1);
});
