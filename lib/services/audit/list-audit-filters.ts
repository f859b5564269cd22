import { sql } from "drizzle-orm";
import { z } from "zod";
import { users } from "@/db/schema/people";
import { defineVerb, OPERATOR } from "../core";

export interface AuditFilters {
  actors: { id: string; name: string }[];
  subjectTypes: string[];
}

/** The people and the kinds of thing that the log can be filtered by. */
export const listAuditFilters = defineVerb({
  permission: "audit.read",
  input: z.void(),
  async run({ db }): Promise<AuditFilters> {
    const people = await db.select({ id: users.id, name: users.name }).from(users).orderBy(users.name);
    // Hops through the index from each value to the next, where DISTINCT could read every row.
    const types = await db.all<{ type: string }>(sql`
      select type from (
        with recursive found(type) as (
          select min(subject_type) from audit_log
          union all
          select (select min(subject_type) from audit_log where subject_type > type) from found where type is not null
        ) select type from found
      ) where type is not null`);
    return {
      actors: [...people, { id: OPERATOR.id, name: OPERATOR.name }],
      subjectTypes: types.map(({ type }) => type),
    };
  },
});
