import { and, eq, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { proposals } from "@/db/schema/truth";
import { can, defineVerb, listInput, matchesSearch, readPage, type Context, type Page } from "../core";
import type { Proposal } from "./proposals/file-proposal";

export type { Proposal };

/** Admins see every proposal. Others see their own, since a proposed value may turn out to be internal. */
export function visibleProposals({ actor }: Context): SQL | undefined {
  return can(actor, "proposals.decide") ? undefined : eq(proposals.proposedById, actor.id);
}

/** Those that are waiting come first. */
export const listProposals = defineVerb({
  permission: "facts.read",
  input: listInput({ sorts: ["status", "proposed"], filters: { status: z.enum(proposals.status.enumValues) } }),
  run: (context, query): Promise<Page<Proposal>> => {
    const { id, name, value, status, proposedByName, proposedAt } = proposals;
    return readPage(context.db, query, {
      select: () =>
        context.db
          .select()
          .from(proposals)
          .where(
            and(
              visibleProposals(context),
              query.status && eq(status, query.status),
              matchesSearch(query.q, name, value, proposedByName),
            ),
          ),
      orders: { status: [sql`(${status} = 'open')`, proposedAt, id], proposed: [proposedAt, id] },
    });
  },
});
