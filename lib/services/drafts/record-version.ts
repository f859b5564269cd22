import { draftVersionFacts, draftVersions } from "@/db/schema/versions";
import type { Report } from "@/lib/engine";
import type { Transaction } from "../core";
import { inBatches } from "../core/many-rows";
import { liveApproval, overriddenBy, voidApproval } from "./approvals";
import type { Checked } from "./checker";
import { type Draft, subjectOf } from "./draft";
import { newFailures } from "./failures";
import { isHeldForLeak } from "./leak-hold";
import { settleStatus } from "./status";
import { latestVersion, readVersion, sameContent, type Version } from "./versions";

function failsByFact(report: Report): Map<string, number> {
  const fails = new Map<string, number>();
  for (const { fact, rests_on, verdict } of report.extractions) {
    for (const key of rests_on) fails.set(key, fails.get(key) ?? 0);
    if (fact) fails.set(fact, (fails.get(fact) ?? 0) + (verdict === "FAIL" ? 1 : 0));
  }
  return fails;
}

function outcomeOf(draft: Draft, { fails, blocks_publish }: Report): string {
  if (fails === 0) return blocks_publish || isHeldForLeak(draft) ? "held for a reviewer" : "passed";
  return `${blocks_publish ? "blocked" : "flagged"}, with ${fails} ${fails === 1 ? "failure" : "failures"}`;
}

/**
 * Stores a check of the draft's current text and audience as its next version, audits it and settles the status. A
 * failure that the approval does not cover voids the approval.
 */
export async function recordVersion(
  tx: Transaction,
  draft: Draft,
  { report, factVersions }: Checked,
  cause: Version["cause"],
): Promise<Version> {
  const latest = await latestVersion(tx.db, draft.id);
  // Sending or publishing straight after a check would only repeat that version.
  if (latest && sameContent(latest, draft) && (cause === "review" || cause === "publish")) {
    const previous = await readVersion(tx.db, latest.id);
    if (JSON.stringify(previous.report) === JSON.stringify(report)) return previous;
  }

  const version: Version = {
    id: crypto.randomUUID(),
    draftId: draft.id,
    number: (latest?.number ?? 0) + 1,
    cause,
    audience: draft.audience,
    textHash: draft.textHash,
    fails: report.fails,
    blocksPublish: report.blocks_publish,
    createdById: tx.actor.id,
    createdByName: tx.actor.name,
    createdAt: tx.now().toISOString(),
    text: draft.text,
    report,
  };
  await tx.db.insert(draftVersions).values(version);
  const facts = [...failsByFact(report)].map(([factKey, fails]) => ({
    versionId: version.id,
    factKey,
    factVersion: factVersions.get(factKey) ?? null,
    fails,
  }));
  await inBatches(facts, (rows) => tx.db.insert(draftVersionFacts).values(rows));
  await tx.audit({
    action: "draft.checked",
    subject: subjectOf(draft),
    summary: `Checked “${draft.title}”: ${outcomeOf(draft, report)}`,
    detail: { Version: version.number, Audience: draft.audience, "Text hash": draft.textHash },
  });

  const approval = await liveApproval(tx.db, draft);
  if (approval && newFailures(report, overriddenBy(approval)).length > 0) await voidApproval(tx, draft, "new_failure");
  await settleStatus(tx, draft.id);
  return version;
}
