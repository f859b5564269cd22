import { and, eq, sql } from "drizzle-orm";
import { users } from "@/db/schema/people";
import { defineVerb, listInput, matchesSearch, readPage } from "../core";
import { isMember, PERSON, type Person } from "./accounts";
import { roleInput } from "./person-input";

export interface Member extends Person {
  joinedAt: Date;
}

export const listPeople = defineVerb({
  permission: "people.manage",
  input: listInput({ sorts: ["name", "role", "joined"], dir: "asc", filters: { role: roleInput } }),
  run: ({ db }, query) =>
    readPage<Member, typeof query.sort>(db, query, {
      select: () =>
        db
          .select({ ...PERSON, joinedAt: users.createdAt })
          .from(users)
          .where(
            and(isMember, matchesSearch(query.q, users.name, users.email), query.role && eq(users.role, query.role)),
          ),
      orders: {
        name: [sql`${users.name} collate nocase`, users.email],
        role: [users.role, users.email],
        joined: [users.createdAt, users.email],
      },
    }),
});
