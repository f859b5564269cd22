import { z } from "zod";
import { apiKeys } from "@/db/schema/api-keys";
import { defineVerb, ROLE_NAMES, transact } from "../core";
import { requireMemberByEmail } from "../people/accounts";
import { emailInput, nameInput } from "../people/person-input";
import { hashKey, newKey } from "./key";

/** Only the key's hash is stored, so this is the one time that it is known. */
export const createKey = defineVerb({
  permission: "keys.manage",
  input: z.object({ email: emailInput, name: nameInput }),
  run: (context, { email, name }): Promise<{ id: string; key: string }> =>
    transact(context, async (tx) => {
      const owner = await requireMemberByEmail(tx.db, email);
      const id = crypto.randomUUID();
      const key = newKey();
      await tx.db.insert(apiKeys).values({
        id,
        name,
        keyHash: hashKey(key),
        ending: key.slice(-4),
        ownerId: owner.id,
        createdByName: tx.actor.name,
        createdAt: tx.now().toISOString(),
      });
      await tx.audit({
        action: "key.created",
        subject: { type: "key", id },
        summary: `Created the API key “${name}” for ${owner.name}`,
        detail: { Owner: owner.email, Role: ROLE_NAMES[owner.role] },
      });
      return { id, key };
    }),
});
