import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import { defineVerb, transact } from "../core";
import { addAccount } from "./accounts";
import { emailInput, nameInput, passwordInput, roleInput } from "./person-input";

export const createPerson = defineVerb({
  permission: "people.manage",
  input: z.object({ email: emailInput, name: nameInput.optional(), role: roleInput, password: passwordInput }),
  async run(context, { email, name = email.split("@")[0], role, password }) {
    const passwordHash = await hashPassword(password);
    return transact(context, async (tx) => {
      const person = await addAccount(tx, { email, name, role }, passwordHash);
      await tx.audit({
        action: "person.created",
        subject: { type: "person", id: person.id },
        summary: `Created the ${role} account of ${name}`,
        detail: { email, role },
      });
      return person;
    });
  },
});
