import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { agentRuns, RUN_STATUSES } from "@/db/schema/agent-runs";
import { defineVerb, listInput, matchesSearch, type Page, readPage } from "../core";
import type { Run } from "./run";

export const listRuns = defineVerb({
  permission: "runs.read",
  input: listInput({ sorts: ["checked", "title", "status", "failures"], filters: { status: z.enum(RUN_STATUSES) } }),
  run: ({ db }, query): Promise<Page<Run>> => {
    const { id, title, authorName, status, failures, createdAt } = agentRuns;
    return readPage(db, query, {
      select: () =>
        db
          .select()
          .from(agentRuns)
          .where(and(query.status && eq(status, query.status), matchesSearch(query.q, title, authorName))),
      orders: {
        checked: [createdAt, id],
        title: [sql`${title} collate nocase`, id],
        status: [status, createdAt, id],
        failures: [failures, createdAt, id],
      },
    });
  },
});
