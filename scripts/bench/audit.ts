import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openDatabase } from "@/db/client";
import { migrateDatabase } from "@/db/migrate";
import { auditLog } from "@/db/schema/audit";
import { listAudit } from "@/lib/services/audit/list-audit";
import { listAuditFilters } from "@/lib/services/audit/list-audit-filters";
import { verifyAudit } from "@/lib/services/audit/verify-audit";
import { createContext, OPERATOR, type Context } from "@/lib/services/core";
import { GENESIS_HASH, hashRow, type AuditRow } from "@/lib/services/core/audit-chain";
import { compare, reportRatio } from "../timing";

const SUBJECTS = ["draft", "draft", "draft", "fact", "person"];
const ROWS_PER_INSERT = 1000;
const TEN_MINUTES = 600_000;

const VIEWS = {
  "first page": {},
  "page 20": { page: 20 },
  "sorted by person": { sort: "actor" },
  "one person": { actor: "person-3" },
  "one person and one kind": { actor: "person-3", about: "fact" },
  "a range of days": { from: "2024-01-10", to: "2024-02-20" },
  "a word in no entry": { q: "nowhere" },
};

const folder = mkdtempSync(path.join(tmpdir(), "hallucination-guard-"));

async function logOf(size: number): Promise<Context> {
  const db = openDatabase(path.join(folder, `${size}.db`));
  await migrateDatabase(db);
  let previousHash = GENESIS_HASH;
  const rowAt = (seq: number): AuditRow => {
    const subjectType = SUBJECTS[seq % SUBJECTS.length];
    const person = seq % 3 === 0 ? 3 : seq % 7;
    const row = {
      seq,
      at: new Date(Date.UTC(2024, 0) + seq * TEN_MINUTES).toISOString(),
      actorId: `person-${person}`,
      actorName: `Person ${person}`,
      via: "session" as const,
      action: `${subjectType}.changed`,
      subjectType,
      subjectId: `subject-${seq % 5000}`,
      summary: `Changed “${seq % 4 === 0 ? "Launch post" : "Investor update"} ${seq}”`,
      detail: JSON.stringify({ Version: seq % 9, Audience: "external" }),
      previousHash,
    };
    return { ...row, hash: (previousHash = hashRow(row)) };
  };
  for (let done = 0; done < size; done += ROWS_PER_INSERT) {
    await db.insert(auditLog).values(Array.from({ length: ROWS_PER_INSERT }, (_, index) => rowAt(done + index + 1)));
  }
  return createContext(OPERATOR, db);
}

try {
  const [small, large] = [await logOf(10_000), await logOf(100_000)];
  const timeView = (query: Record<string, unknown>): ReturnType<typeof compare<"small" | "large">> => {
    const read = (context: Context) => () => Promise.all([listAudit(context, query), listAuditFilters(context)]);
    return compare({ small: read(small), large: read(large) }, { rounds: 41 });
  };

  console.log("The Audit page's queries, with 100,000 entries against 10,000:");
  for (const [name, query] of Object.entries(VIEWS)) {
    const times = await timeView(query);
    reportRatio(name, times.large, times.small, 2);
  }

  // FTS5 gathers every match of a prefix before it gives the first. `lists` holds the whole page to the target.
  const common = await timeView({ q: "launch" });
  console.log(
    `      a word in one entry of four: ${common.large.median.toFixed(2)} ms against ${common.small.median.toFixed(2)} ms`,
  );
  const start = performance.now();
  const { intact } = await verifyAudit(large);
  console.log(
    `Verifying 100,000 entries: ${(performance.now() - start).toFixed(0)} ms, ${intact ? "intact" : "BROKEN"}`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
