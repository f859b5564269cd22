import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { agentRuns, RUN_STATUSES } from "@/db/schema/agent-runs";
import { auditLog } from "@/db/schema/audit";
import { drafts, draftTexts } from "@/db/schema/drafts";
import { wrongDrafts } from "@/db/schema/impact";
import { reviews } from "@/db/schema/reviews";
import { draftVersionFacts, draftVersions } from "@/db/schema/versions";
import type { AppServer } from "@/e2e/support/app-server";
import type { Database } from "@/lib/services/core";
import { chainHead, hashRow } from "@/lib/services/core/audit-chain";
import { checkToday } from "@/lib/services/drafts/checker";
import { type DraftStatus, hashText } from "@/lib/services/drafts/draft";
import { failuresOf } from "@/lib/services/drafts/failures";
import { loadSample } from "@/lib/services/truth/load-sample";

// The rows are written directly: going through the verbs would take many minutes.

const YEAR_MS = 365 * 86_400_000;
const ROWS_PER_INSERT = 500;
const AUDIT_ROWS_PER_DRAFT = 10;
const DRAFTS_PER_RUN = 10;
const DRAFTS_PER_WRONG_ONE = 20;

const TOPICS = [
  "Launch post",
  "Investor update",
  "Newsletter",
  "Case study",
  "Press release",
  "Sales email",
  "Blog post",
];
const FILLER =
  "Practice managers tell us that the front desk is calmer, and that evenings are their own again. ".repeat(15);
const CLAIMS = ["Our ARR is $4.6M.", "Our ARR is $6.2M.", "Our headcount is 50.", "We signed Caldmoor Pet Hospitals."];
const STATUSES: DraftStatus[] = [
  "published",
  "ready",
  "blocked",
  "in_review",
  "approved",
  "rejected",
  "changes_requested",
];
const ACTIONS = ["draft.created", "draft.checked", "draft.sent_for_review", "review.approved", "draft.published"];
const REVIEW_STATES: Partial<Record<DraftStatus, (typeof reviews.$inferInsert)["state"]>> = {
  in_review: "open",
  approved: "approved",
  rejected: "rejected",
  changes_requested: "changes_requested",
};

const pick = <Item>(items: readonly Item[], index: number): Item => items[index % items.length];
const timeOf = (index: number, count: number): string =>
  new Date(Date.now() - YEAR_MS * (1 - index / count)).toISOString();

async function insertAll<Table extends SQLiteTable>(
  db: Database,
  table: Table,
  rows: Table["$inferInsert"][],
): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_PER_INSERT)
    await db.insert(table).values(rows.slice(at, at + ROWS_PER_INSERT));
}

/** A year of work on the sample company: drafts of 250 words, of which one in seven waits for review. */
export async function fillWorkspace({ db, as }: AppServer, count: number): Promise<void> {
  await loadSample(as.admin);
  const people = Object.values(as).map(({ actor }) => actor);
  const pieces = await Promise.all(
    CLAIMS.map(async (claim) => {
      const text = `${claim}\n\n${FILLER}`;
      const { report } = await checkToday(as.admin, { text, audience: "external" });
      return { text, textHash: hashText(text), report, fails: report.fails, blocksPublish: report.blocks_publish };
    }),
  );
  const all = Array.from({ length: count }, (_, index) => {
    const { id: authorId, name: authorName } = pick(people, index);
    const [id, versionId, time] = [crypto.randomUUID(), crypto.randomUUID(), timeOf(index, count)];
    return {
      ...pick(pieces, index),
      ...{ id, draftId: id, versionId, authorId, authorName, createdAt: time, updatedAt: time },
      title: `${pick(TOPICS, Math.floor(index / 3))} ${index}`,
      status: pick(STATUSES, index),
      audience: index % 5 === 0 ? ("confidential" as const) : ("external" as const),
    };
  });

  await insertAll(
    db,
    drafts,
    all.map((draft) => ({ ...draft, revision: 1 })),
  );
  await insertAll(db, draftTexts, all);
  await insertAll(
    db,
    draftVersions,
    all.map((draft) => ({
      ...draft,
      id: draft.versionId,
      number: 1,
      cause: "check" as const,
      createdById: draft.authorId,
      createdByName: draft.authorName,
    })),
  );
  await insertAll(
    db,
    draftVersionFacts,
    all.flatMap(
      ({
        versionId,
        report: {
          extractions: [claim],
        },
        fails,
      }) => (claim?.fact ? { versionId, factKey: claim.fact, factVersion: 1, fails } : []),
    ),
  );
  await insertAll(
    db,
    reviews,
    all.flatMap(({ status, report, authorId, authorName, createdAt, ...draft }) => {
      const state = REVIEW_STATES[status];
      if (!state) return [];
      const priority = report.extractions.some(({ reason }) => reason === "internal_only") ? 0 : 1;
      const closed = state === "open" ? {} : { closedAt: createdAt, closedByName: as.reviewer.actor.name };
      return {
        ...draft,
        ...closed,
        state,
        priority,
        requestedById: authorId,
        requestedByName: authorName,
        queuedAt: createdAt,
      };
    }),
  );
  await insertAll(
    db,
    wrongDrafts,
    all
      .filter((_, index) => index % DRAFTS_PER_WRONG_ONE === 1)
      .map((draft) => ({
        ...draft,
        stage: "published" as const,
        since: draft.createdAt,
        failures: failuresOf(draft.report),
      })),
  );
  await insertAll(
    db,
    agentRuns,
    all
      .filter((_, index) => index % DRAFTS_PER_RUN === 0)
      .map((draft, index) => ({
        ...draft,
        status: pick(RUN_STATUSES, index),
        claims: 5,
        failures: index % 4,
        critical: false,
        risk: "low" as const,
      })),
  );

  let head = await chainHead(db);
  const events = all.flatMap((draft) =>
    Array.from({ length: AUDIT_ROWS_PER_DRAFT }, (_, step) => {
      const row = {
        ...{ seq: head.seq + 1, previousHash: head.hash, at: draft.createdAt, via: "session" as const, detail: "{}" },
        ...{ actorId: draft.authorId, actorName: draft.authorName, subjectType: "draft", subjectId: draft.id },
        ...{ action: pick(ACTIONS, step), summary: `Worked on “${draft.title}”` },
      };
      return (head = { ...row, hash: hashRow(row) });
    }),
  );
  await insertAll(db, auditLog, events);
}
