import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { openDatabase } from "../client";
import { fileUrl } from "../location";
import { migrateDatabase } from "../migrate";

/** Removed when the test ends, so call it in a test or in `beforeEach`. */
export function createTestFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "hallucination-guard-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return { folder, url: fileUrl(path.join(folder, "data.db")) };
}

export async function createTestDatabase() {
  const { folder, url } = createTestFolder();
  const db = openDatabase(url);
  onTestFinished(() => db.$client.close());
  await migrateDatabase(db);
  return { db, url, folder };
}
