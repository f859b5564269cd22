import { users } from "@/db/schema/people";
import { logFault, type VisitorContext } from "../core";

/** Whether the database answers. */
export async function isHealthy({ db }: VisitorContext): Promise<boolean> {
  try {
    await db.select({ id: users.id }).from(users).limit(1);
    return true;
  } catch (error) {
    logFault(error);
    return false;
  }
}
