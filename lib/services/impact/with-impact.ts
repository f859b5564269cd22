import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { drafts } from "@/db/schema/drafts";
import { wrongDrafts } from "@/db/schema/impact";
import { type Context, logFault, transact, type Transaction, type VisitorContext } from "../core";
import { type Draft, readDraft } from "../drafts/draft";
import { reassessDraft } from "./reassess-draft";
import { countRechecks, queueRechecks, type Reach, takeRecheck } from "./recheck-queue";

export interface Impact {
  /** The approved and published drafts that the change made wrong. */
  nowWrong: Pick<Draft, "id" | "title">[];
  /** Drafts that are being re-checked in the background, and may turn out wrong too. */
  stillChecking: number;
}

export interface ChangeTransaction extends Transaction {
  recheck: (reach: Reach) => Promise<void>;
}

export const NO_IMPACT: Impact = { nowWrong: [], stillChecking: 0 };

/** A person at the dashboard is answered after this many drafts. A program has no page to watch, and gets them all. */
const DRAFTS_WAITED_FOR = 50;
/** Between two drafts, so that other requests, and other processes on this database, get their turn. */
const PAUSE_MS = 4;

/**
 * Commits a change together with the list of drafts that it could make wrong, and then re-checks them, each in a short
 * transaction of its own. A draft that waits cannot slip out meanwhile, as publishing and copying check it afresh.
 */
export async function withImpact<Result extends object | void>(
  ctx: Context,
  change: (tx: ChangeTransaction) => Promise<Result>,
): Promise<Result & Impact> {
  const changeId = crypto.randomUUID();
  const result = await transact(ctx, (tx) => change({ ...tx, recheck: (reach) => queueRechecks(tx, changeId, reach) }));
  const most = ctx.actor.via === "session" ? DRAFTS_WAITED_FOR : Infinity;
  await recheckQueued(ctx, { changeId, most });
  const stillChecking = await countRechecks(ctx.db, changeId);
  if (stillChecking > 0) recheckInBackground(ctx);
  const nowWrong = await ctx.db
    .selectDistinct({ id: drafts.id, title: drafts.title })
    .from(wrongDrafts)
    .innerJoin(drafts, eq(drafts.id, wrongDrafts.draftId))
    .where(eq(wrongDrafts.changeId, changeId));
  return { ...result, nowWrong, stillChecking };
}

async function recheckQueued(
  ctx: VisitorContext,
  { changeId, most = Infinity }: { changeId?: string; most?: number } = {},
): Promise<void> {
  for (let done = 0; done < most && (await recheckNext(ctx, changeId)); done++) await sleep(PAUSE_MS);
}

/** Resolves to false when none waits. */
function recheckNext({ db: outside, now }: VisitorContext, changeId?: string): Promise<boolean> {
  return outside.transaction(async (db) => {
    const next = await takeRecheck(db, changeId);
    if (!next) return false;
    const draft = await readDraft(db, next.draftId);
    if (draft.archived) return true;
    // A draft that cannot be checked must not hold up those behind it for ever.
    await transact({ db, actor: next.actor, now }, (tx) => reassessDraft(tx, draft, next.changeId)).catch(logFault);
    return true;
  });
}

// Next.js loads a module once per bundle, and one background run is enough for all of them.
const shared = globalThis as { hallucinationGuardRechecking?: Promise<unknown> };

/** Works through all that waits, including what a stopped process left. */
export function recheckInBackground(ctx: VisitorContext): void {
  shared.hallucinationGuardRechecking ??= recheckQueued(ctx)
    .catch(logFault)
    .finally(() => (shared.hallucinationGuardRechecking = undefined));
}
