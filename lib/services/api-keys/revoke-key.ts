import { eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { apiKeys } from "@/db/schema/api-keys";
import { defineVerb, NotFoundError, transact, type Transaction } from "../core";

export const revokeKey = defineVerb({
  permission: "keys.manage",
  input: z.object({ id: z.string() }),
  run: (context, { id }) =>
    transact(context, async (tx) => {
      if ((await revoke(tx, eq(apiKeys.id, id))) === 0) throw new NotFoundError("That key has been revoked already.");
    }),
});

/** Someone who is removed and invited again gets their account back, but not their keys. */
export async function revokeKeysOf(tx: Transaction, ownerId: string): Promise<void> {
  await revoke(tx, eq(apiKeys.ownerId, ownerId));
}

async function revoke(tx: Transaction, which: SQL): Promise<number> {
  const revoked = await tx.db.delete(apiKeys).where(which).returning();
  for (const { id, name } of revoked) {
    await tx.audit({ action: "key.revoked", subject: { type: "key", id }, summary: `Revoked the API key “${name}”` });
  }
  return revoked.length;
}
