import { eq } from "drizzle-orm";
import type { z } from "zod";
import type { Database } from "@/db/client";
import { settings } from "@/db/schema/settings";
import type { Transaction } from "./transact";
import { parseInput } from "./verb";

export interface SettingsGroup<Values extends object> {
  schema: z.ZodType<Values, Values>;
  labels: Record<keyof Values, string>;
  read: (db: Database) => Promise<Values>;
  /** Saves and audits the values that differ. Resolves to whether any did. */
  write: (tx: Transaction, changes: Partial<Values>) => Promise<boolean>;
}

/** A group of settings, kept by the area that uses it. Values go into the audit log, so none may be a secret. */
export function defineSettings<Values extends object>(group: {
  key: string;
  /** Completes "Changed the … settings". */
  name: string;
  schema: z.ZodType<Values, Values>;
  defaults: Values;
  /** Plain words for each setting, for the audit log. */
  labels: Record<keyof Values, string>;
}): SettingsGroup<Values> {
  const { key, name, schema, defaults, labels } = group;

  async function read(db: Database): Promise<Values> {
    const [row] = await db.select().from(settings).where(eq(settings.key, key));
    return { ...defaults, ...row?.value };
  }

  async function write(tx: Transaction, changes: Partial<Values>): Promise<boolean> {
    const before = await read(tx.db);
    const value = parseInput(schema, { ...before, ...changes });
    const changed = (Object.keys(labels) as (keyof Values)[]).filter(
      (field) => JSON.stringify(before[field]) !== JSON.stringify(value[field]),
    );
    if (changed.length === 0) return false;
    await tx.db.insert(settings).values({ key, value }).onConflictDoUpdate({ target: settings.key, set: { value } });
    await tx.audit({
      action: "settings.changed",
      subject: { type: "settings", id: key },
      summary: `Changed the ${name} settings: ${changed.map((field) => labels[field].toLowerCase()).join(", ")}`,
      detail: Object.fromEntries(changed.map((field) => [labels[field], { from: before[field], to: value[field] }])),
    });
    return true;
  }

  return { schema, labels, read, write };
}
