import path from "node:path";
import type { Client } from "@libsql/client";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { InputError } from "@/lib/engine/input-error";
import type { Connection } from "./client";
import { packageRoot } from "./package-root";

/**
 * Brings the database up to date. Drizzle's own migrator is not used: it accepts a database from a newer version,
 * and fails when two processes start together.
 */
export async function migrateDatabase({ $client: client }: Connection): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder: path.join(packageRoot(), "db", "migrations") });
  await prepare(client);

  const applied = await appliedMigrations(client);
  if ([...applied].some((id) => !migrations.some(({ folderMillis }) => folderMillis === id))) {
    throw new InputError(
      "This database was last used by a newer version of Hallucination Guard, and was left as it is. " +
        "Upgrade, or point DATABASE_URL at a backup made by this version.",
    );
  }

  for (const { folderMillis: id, sql } of migrations) {
    if (applied.has(id)) continue;
    try {
      // Recording it first makes the slower of two processes fail on the primary key, before it changes anything.
      await client.migrate([
        { sql: "insert into migrations (id) values (?)", args: [id] },
        ...sql.filter((statement) => statement.trim()),
      ]);
    } catch (error) {
      if (!(await appliedMigrations(client)).has(id)) throw error;
    }
  }
}

async function prepare(client: Client): Promise<void> {
  try {
    if (client.protocol === "file") await client.execute("pragma journal_mode = wal");
    await client.execute("create table if not exists migrations (id integer primary key)");
  } catch (error) {
    throw new InputError(`Cannot use the database at DATABASE_URL: ${(error as Error).message}`);
  }
}

async function appliedMigrations(client: Client): Promise<Set<number>> {
  const { rows } = await client.execute("select id from migrations");
  return new Set(rows.map((row) => Number(row.id)));
}
