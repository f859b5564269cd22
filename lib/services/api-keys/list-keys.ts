import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import { apiKeys } from "@/db/schema/api-keys";
import { users } from "@/db/schema/people";
import { defineVerb } from "../core";
import { isMember, PERSON, type Person } from "../people/accounts";

export interface ListedKey {
  id: string;
  name: string;
  ending: string;
  createdAt: string;
  createdByName: string;
  owner: Person;
}

/** The keys, newest first, and the people for whom one can be made. */
export const listKeys = defineVerb({
  permission: "keys.manage",
  input: z.void(),
  async run({ db }): Promise<{ keys: ListedKey[]; owners: Person[] }> {
    const { id, name, ending, createdAt, createdByName } = apiKeys;
    return {
      keys: await db
        .select({ id, name, ending, createdAt, createdByName, owner: PERSON })
        .from(apiKeys)
        .innerJoin(users, eq(users.id, apiKeys.ownerId))
        .orderBy(desc(createdAt), name),
      owners: await db.select(PERSON).from(users).where(isMember).orderBy(users.name),
    };
  },
});
