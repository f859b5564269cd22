import { and, eq, isNull, ne } from "drizzle-orm";
import { accounts, invitations, sessions, users } from "@/db/schema/people";
import { ConflictError, NotFoundError, type Database, type Role, type VisitorContext } from "../core";

export interface Person {
  id: string;
  name: string;
  email: string;
  role: Role;
}

export const PERSON = { id: users.id, name: users.name, email: users.email, role: users.role };
export const isMember = isNull(users.removedAt);

async function memberByEmail(db: Database, email: string): Promise<Person | undefined> {
  const [person] = await db
    .select(PERSON)
    .from(users)
    .where(and(eq(users.email, email), isMember));
  return person;
}

export async function requireMember(db: Database, id: string): Promise<Person> {
  const [person] = await db
    .select(PERSON)
    .from(users)
    .where(and(eq(users.id, id), isMember));
  if (!person) throw new NotFoundError("That person is no longer on the team.");
  return person;
}

export async function requireMemberByEmail(db: Database, email: string): Promise<Person> {
  const person = await memberByEmail(db, email);
  if (!person) throw new NotFoundError(`There is no account for ${email}.`);
  return person;
}

export async function requireFreeEmail(db: Database, email: string): Promise<void> {
  if (await memberByEmail(db, email)) throw new ConflictError(`${email} already has an account.`);
}

/** Someone who was removed and comes back gets their old id, and so their drafts. */
export async function addAccount(
  tx: VisitorContext,
  details: Omit<Person, "id">,
  passwordHash: string,
): Promise<Person> {
  await requireFreeEmail(tx.db, details.email);
  const current = { ...details, updatedAt: tx.now(), removedAt: null };
  const [person] = await tx.db
    .insert(users)
    .values({ ...current, id: crypto.randomUUID(), createdAt: tx.now() })
    .onConflictDoUpdate({ target: users.email, set: current })
    .returning(PERSON);
  await replacePassword(tx, person, passwordHash);
  return person;
}

/** Also ends the person's sign-ins, and withdraws any link that was made for them. */
export async function replacePassword(
  { db, now }: VisitorContext,
  person: Person,
  passwordHash: string,
): Promise<void> {
  await revokeAccess(db, person);
  await db.insert(accounts).values({
    id: crypto.randomUUID(),
    userId: person.id,
    accountId: person.id,
    providerId: "credential",
    password: passwordHash,
    createdAt: now(),
    updatedAt: now(),
  });
}

export async function revokeAccess(db: Database, { id, email }: Person): Promise<void> {
  await db.delete(accounts).where(eq(accounts.userId, id));
  await db.delete(sessions).where(eq(sessions.userId, id));
  await db.delete(invitations).where(eq(invitations.email, email));
}

/** Refuses to leave the team without an admin. The links that they made go too, or one could let them back in. */
export async function stepDownAsAdmin(db: Database, person: Person): Promise<void> {
  const others = and(eq(users.role, "admin"), isMember, ne(users.id, person.id));
  if ((await db.$count(users, others)) === 0) {
    throw new ConflictError(`${person.name} is the only admin. Make someone else an admin first.`);
  }
  await db.delete(invitations).where(eq(invitations.invitedById, person.id));
}
