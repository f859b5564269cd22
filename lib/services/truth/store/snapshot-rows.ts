import { and, asc, eq, gt, isNull, lte, or, sql, type SQL } from "drizzle-orm";
import { metricSnapshots } from "@/db/schema/truth";
import type { Snapshot } from "@/lib/engine";
import type { Database } from "../../core";
import type { Content } from "./item";
import { inBatches, listed } from "../../core/many-rows";

type Row = Pick<typeof metricSnapshots.$inferSelect, "asOf" | "period" | "value">;

/** The current history of the fact in the enclosing query, as JSON. One statement cannot see half of a write. */
export const CURRENT_HISTORY: SQL<string> = sql`(
  select json_group_array(json_object('asOf', as_of, 'period', period, 'value', value))
  from (select * from metric_snapshots where key = truth_items.key and removed_in is null order by id))`;

export function withHistory(content: Content | null, rows: Row[]): Content | null {
  if (content?.kind !== "fact" || rows.length === 0) return content;
  return { ...content, entry: { ...content.entry, history: rows.map(snapshotOf) } };
}

export function withoutHistory(content: Content | null): Content | null {
  return content?.kind === "fact" ? { ...content, entry: { ...content.entry, history: undefined } } : content;
}

export function historyAt(db: Database, key: string, version: number): Promise<Row[]> {
  const { addedIn, removedIn, id } = metricSnapshots;
  return db
    .select()
    .from(metricSnapshots)
    .where(and(eq(metricSnapshots.key, key), lte(addedIn, version), or(isNull(removedIn), gt(removedIn, version))))
    .orderBy(asc(id));
}

/** Makes each fact's current rows equal its history, in order, and keeps the rows that can stay. */
export async function writeHistories(
  db: Database,
  facts: { key: string; version: number; history: Snapshot[] }[],
): Promise<void> {
  const current = await db
    .select()
    .from(metricSnapshots)
    .where(
      and(isNull(metricSnapshots.removedIn), sql`${metricSnapshots.key} in ${listed(facts.map(({ key }) => key))}`),
    )
    .orderBy(asc(metricSnapshots.id));
  const rowsOf = new Map(facts.map(({ key }) => [key, [] as typeof current]));
  for (const row of current) rowsOf.get(row.key)?.push(row);

  const retired: [id: number, version: number][] = [];
  const added = facts.flatMap(({ key, version, history }) => {
    const wanted = history.map(rowOf);
    let kept = 0;
    for (const { id, asOf, period, value } of rowsOf.get(key) ?? []) {
      const next = wanted.at(kept);
      if (next?.asOf === asOf && next.period === period && next.value === value) kept++;
      else retired.push([id, version]);
    }
    return wanted.slice(kept).map((row) => ({ ...row, key, addedIn: version }));
  });
  await db.run(sql`
    update metric_snapshots set removed_in = retired.value ->> 1
    from json_each(${JSON.stringify(retired)}) as retired where metric_snapshots.id = retired.value ->> 0`);
  await inBatches(added, (rows) => db.insert(metricSnapshots).values(rows));
}

function rowOf({ as_of, period, value }: Snapshot): Row {
  return { asOf: as_of ?? null, period: period ?? null, value: JSON.stringify(value) };
}

function snapshotOf({ asOf, period, value }: Row): Snapshot {
  return { ...(asOf !== null && { as_of: asOf }), ...(period !== null && { period }), value: JSON.parse(value) };
}
