// Run by file-client.test.ts, twice at once: migrates, says so, waits for the word, then writes as fast as it can.
import { once } from "node:events";
import { eq, sql } from "drizzle-orm";
import { openDatabase } from "../client";
import { migrateDatabase } from "../migrate";
import { settings } from "../schema/settings";

const [url, name, count] = process.argv.slice(2);

async function meet() {
  process.send!("ready");
  await once(process, "message");
}

await meet();
const db = openDatabase(url);
await migrateDatabase(db);
await meet();

const insert = (index: number) => db.insert(settings).values({ key: `${name}-${index}`, value: {} });

// Reading and then writing loses counts unless transactions really exclude each other.
const increment = () =>
  db.transaction(async (tx) => {
    const [row] = await tx.select().from(settings).where(eq(settings.key, "counter"));
    const value = { count: ((row?.value as { count: number })?.count ?? 0) + 1 };
    await tx
      .insert(settings)
      .values({ key: "counter", value })
      .onConflictDoUpdate({ target: settings.key, set: { value } });
  });

const read = () => db.get(sql`select count(*) from settings`);

await Promise.all(Array.from({ length: Number(count) }, (_, index) => [insert(index), increment(), read()]).flat());
process.disconnect();
