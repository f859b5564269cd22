import { and, asc, gt, lte, type SQL } from "drizzle-orm";
import { z } from "zod";
import { auditLog } from "@/db/schema/audit";
import { defineVerb, type Database } from "../core";
import { chainHead, type AuditRow } from "../core/audit-chain";
import { auditCondition, auditQuery } from "./audit-query";
import { readDetail } from "./get-audit-entry";

const BATCH = 500;

/** The exported fields, under the names of their columns. */
const FIELDS = {
  seq: "seq",
  at: "at",
  actor_id: "actorId",
  actor_name: "actorName",
  via: "via",
  action: "action",
  subject_type: "subjectType",
  subject_id: "subjectId",
  summary: "summary",
  detail: "detail",
  previous_hash: "previousHash",
  hash: "hash",
} satisfies Record<string, keyof AuditRow>;

/** The filtered log, oldest first, in pieces so that its size does not matter. */
export const exportAudit = defineVerb({
  permission: "audit.read",
  input: z.object({ format: z.enum(["csv", "json"], "The format must be csv or json."), query: auditQuery }),
  async run({ db }, { format, query }): Promise<AsyncGenerator<string>> {
    const written = lte(auditLog.seq, (await chainHead(db)).seq);
    const batches = readBatches(db, and(written, auditCondition(query)));
    return format === "csv" ? asCsv(batches) : asJson(batches);
  },
});

async function* readBatches(db: Database, condition: SQL | undefined): AsyncGenerator<AuditRow[]> {
  for (let after = 0; ;) {
    const rows = await db
      .select()
      .from(auditLog)
      .where(and(gt(auditLog.seq, after), condition))
      .orderBy(asc(auditLog.seq))
      .limit(BATCH);
    if (rows.length === 0) return;
    yield rows;
    after = rows[rows.length - 1].seq;
  }
}

async function* asCsv(batches: AsyncIterable<AuditRow[]>): AsyncGenerator<string> {
  // Without the byte order mark, Excel does not read the file as UTF-8.
  yield `\uFEFF${Object.keys(FIELDS).join(",")}\r\n`;
  const line = (row: AuditRow): string =>
    Object.values(FIELDS)
      .map((field) => csvCell(String(row[field])))
      .join(",");
  for await (const rows of batches) yield rows.map((row) => `${line(row)}\r\n`).join("");
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function csvCell(text: string): string {
  const inert = /^([\t\r]|\s*[=+\-@])/.test(text) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""')}"`;
}

async function* asJson(batches: AsyncIterable<AuditRow[]>): AsyncGenerator<string> {
  const line = (row: AuditRow): string => {
    const entry = Object.fromEntries(Object.entries(FIELDS).map(([name, field]) => [name, row[field]]));
    return JSON.stringify({ ...entry, detail: readDetail(row.detail) });
  };
  yield "[";
  let separator = "\n";
  for await (const rows of batches) {
    yield separator + rows.map(line).join(",\n");
    separator = ",\n";
  }
  yield "\n]\n";
}
