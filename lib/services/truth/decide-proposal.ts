import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { proposals } from "@/db/schema/truth";
import { ConflictError, defineVerb, NotFoundError, today, transact, type Context, type Transaction } from "../core";
import { withImpact } from "../impact/with-impact";
import { describeChange, nameOf, type ChangeDescription } from "./describe-change";
import { nameInput } from "./inputs";
import { loadTruth } from "./load-truth";
import { acceptedChange, type Acceptance } from "./proposals/accepted-change";
import { subjectOf, type Proposal } from "./proposals/file-proposal";
import { reasonInput, saveChangesIn } from "./save-changes";
import { SECTIONS, slotOf } from "./store/item";

/** The admin may amend a proposal as they accept it. */
const acceptanceInput = z.object({
  id: z.string(),
  name: nameInput.optional(),
  value: z.string().trim().min(1, "Give a value.").max(5000).optional(),
  section: z.enum(SECTIONS).optional(),
  target: z.boolean().optional(),
  internal: z.boolean().optional(),
});

function amended(
  proposal: Proposal,
  { name, value, section, target, internal }: z.output<typeof acceptanceInput>,
): Acceptance {
  return { ...proposal, name: name ?? proposal.name, value: value ?? proposal.value, section, target, internal };
}

/** What accepting would do, so that a value never goes into a fact that the admin did not expect. */
export const previewProposal = defineVerb({
  permission: "proposals.decide",
  input: acceptanceInput,
  async run(context, input): Promise<ChangeDescription> {
    const truth = await loadTruth(context);
    const { key, kind, content } = acceptedChange(
      truth,
      amended(await findProposal(context, input.id), input),
      today(context),
    );
    const before = truth.items.get(slotOf({ kind, key }))?.content ?? null;
    if (!before || JSON.stringify(before) !== JSON.stringify(content)) return describeChange(key, before, content);
    return { name: nameOf(key, before), effect: "changed", summary: "It already says this", internal: false };
  },
});

export const acceptProposal = defineVerb({
  permission: "proposals.decide",
  input: acceptanceInput,
  run: (context, input) =>
    withImpact(context, async (tx) => {
      const proposal = await decide(tx, input.id, "accepted", "");
      const change = acceptedChange(await loadTruth(tx), amended(proposal, input), today(tx));
      if (change.kind === "fact")
        await tx.db.update(proposals).set({ factKey: change.key }).where(eq(proposals.id, input.id));
      const reason = `Proposed by ${proposal.proposedByName}${proposal.note && `: ${proposal.note}`}`;
      return saveChangesIn(tx, { reason }, () => [change]);
    }),
});

export const declineProposal = defineVerb({
  permission: "proposals.decide",
  input: z.object({ id: z.string(), reason: reasonInput }),
  async run(context, { id, reason }) {
    await transact(context, (tx) => decide(tx, id, "declined", reason));
  },
});

/** One conditional update, so that of two decisions exactly one holds. */
async function decide(tx: Transaction, id: string, status: "accepted" | "declined", reason: string): Promise<Proposal> {
  const [proposal] = await tx.db
    .update(proposals)
    .set({
      status,
      decidedById: tx.actor.id,
      decidedByName: tx.actor.name,
      decidedAt: tx.now().toISOString(),
      decisionNote: reason,
    })
    .where(and(eq(proposals.id, id), eq(proposals.status, "open")))
    .returning();
  if (!proposal) {
    const decided = await findProposal(tx, id);
    throw new ConflictError(`${decided.decidedByName} has already ${decided.status} this proposal.`);
  }
  await tx.audit({
    action: `proposal.${status}`,
    subject: { type: "proposal", id },
    summary: `${status === "accepted" ? "Accepted" : "Declined"} ${subjectOf(proposal)}, proposed by ${proposal.proposedByName}`,
    detail: reason ? { reason } : {},
  });
  return proposal;
}

async function findProposal({ db }: Context, id: string): Promise<Proposal> {
  const [proposal] = await db.select().from(proposals).where(eq(proposals.id, id));
  if (!proposal) throw new NotFoundError("There is no such proposal.");
  return proposal;
}
