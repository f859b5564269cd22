import { randomUUID } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { proposals } from "@/db/schema/truth";
import { transact, type Context } from "../../core";

export type Proposal = typeof proposals.$inferSelect;

/** Where a proposal came from, and why. */
export const originInput = z.object({
  note: z.string().trim().max(1000, "Keep the note under 1,000 characters.").default(""),
  context: z
    .string()
    .transform((sentence) => sentence.slice(0, 1000))
    .default(""),
  draftId: z.string().max(100).nullish(),
});

const NOUNS = { fact: "a value for", alias: "another name for", quote: "a quote from" };

/** "a value for “Active clinics”". The value stays out of the audit log, as it may turn out to be internal. */
export function subjectOf({ kind, name }: Pick<Proposal, "kind" | "name">): string {
  return `${NOUNS[kind]} “${name}”`;
}

/** Proposing what is already waiting gives the proposal that is there. */
export function fileProposal(
  context: Context,
  proposal: Pick<Proposal, "kind" | "name" | "value"> & { factKey?: string } & z.output<typeof originInput>,
): Promise<{ id: string }> {
  return transact(context, async (tx) => {
    const { kind, name, value } = proposal;
    const [waiting] = await tx.db
      .select({ id: proposals.id })
      .from(proposals)
      .where(
        and(
          eq(proposals.status, "open"),
          eq(proposals.kind, kind),
          eq(proposals.name, name),
          eq(proposals.value, value),
        ),
      );
    if (waiting) return waiting;

    const id = randomUUID();
    const by = { proposedById: tx.actor.id, proposedByName: tx.actor.name, proposedAt: tx.now().toISOString() };
    await tx.db.insert(proposals).values({ ...proposal, ...by, id, status: "open" });
    await tx.audit({
      action: "proposal.created",
      subject: { type: "proposal", id },
      summary: `Proposed ${subjectOf(proposal)}`,
    });
    return { id };
  });
}
