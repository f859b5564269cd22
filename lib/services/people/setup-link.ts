import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { users } from "@/db/schema/people";
import { defineVerb, type VisitorContext } from "../core";
import { loadTruth } from "../truth/load-truth";
import { isMember } from "./accounts";
import { issueLink } from "./links";

export async function needsSetup({ db }: VisitorContext): Promise<boolean> {
  return (await db.$count(users, and(eq(users.role, "admin"), isMember))) === 0;
}

/** The operator may have imported the real ground truth already. */
export async function canOfferSample(visitor: VisitorContext): Promise<boolean> {
  return (await loadTruth(visitor)).items.size === 0;
}

/** A token for the link that creates the first admin, in place of any earlier one. Null once there is an admin. */
export const issueSetupToken = defineVerb({
  permission: "people.manage",
  input: z.void(),
  async run(context) {
    if (!(await needsSetup(context))) return null;
    return (await issueLink(context, { kind: "setup", email: null, role: "admin" })).token;
  },
});
