import { transact, type Context } from "../core";

export function recordSignIn(context: Context): Promise<void> {
  const subject = { type: "person", id: context.actor.id };
  return transact(context, (tx) => tx.audit({ action: "person.signed_in", subject, summary: "Signed in" }));
}

export function recordSignOut(context: Context): Promise<void> {
  const subject = { type: "person", id: context.actor.id };
  return transact(context, (tx) => tx.audit({ action: "person.signed_out", subject, summary: "Signed out" }));
}
