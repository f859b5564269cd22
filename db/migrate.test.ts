import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from "drizzle-kit/api";
import { expect, test } from "vitest";
import { openDatabase } from "./client";
import { migrateDatabase } from "./migrate";
import { settings } from "./schema/settings";
import { createTestDatabase, createTestFolder } from "./testing/test-database";

test("migrating again changes nothing", async () => {
  const { db } = await createTestDatabase();
  await db.insert(settings).values({ key: "kept", value: {} });
  await migrateDatabase(db);
  expect(await db.$count(settings)).toBe(1);
});

test("a database from a newer version is refused", async () => {
  const { db } = await createTestDatabase();
  await db.$client.execute("insert into migrations select max(id) + 1 from migrations");
  await expect(migrateDatabase(db)).rejects.toThrow("newer version");
});

test("a file that is not a database is refused, and left as it is", async () => {
  const file = path.join(createTestFolder().folder, "notes.txt");
  const notes = "Some notes that must not be lost.\n".repeat(50);
  writeFileSync(file, notes);
  await expect(async () => migrateDatabase(openDatabase(file))).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining("not a database"),
  });
  expect(readFileSync(file, "utf8")).toBe(notes);
});

test("a folder with spaces and signs in its name is made and used", async () => {
  const folder = path.join(createTestFolder().folder, "Q3 #1 100%?");
  const db = openDatabase(`file:${folder}/data.db`);
  await migrateDatabase(db);
  db.$client.close();
  expect(readdirSync(folder)).toContain("data.db");
});

test("the migrations are up to date with the schema", async () => {
  const schema = Object.assign({}, ...Object.values(import.meta.glob("./schema/*.ts", { eager: true })));
  const meta = path.join(import.meta.dirname, "migrations", "meta");
  const latest = readdirSync(meta)
    .filter((file) => file.endsWith("_snapshot.json"))
    .sort()
    .at(-1)!;
  const generated = JSON.parse(readFileSync(path.join(meta, latest), "utf8"));
  expect(await generateSQLiteMigration(generated, await generateSQLiteDrizzleJson(schema))).toEqual([]);
});
