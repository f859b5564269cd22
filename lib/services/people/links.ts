import { createHash, randomBytes } from "node:crypto";
import { and, eq, gt } from "drizzle-orm";
import { invitations } from "@/db/schema/people";
import { NotFoundError, type Context, type VisitorContext } from "../core";

const DAY_MS = 24 * 60 * 60 * 1000;

export type Link = typeof invitations.$inferSelect;

const LIFETIME_DAYS: Record<Link["kind"], number> = { setup: 7, invitation: 7, reset: 1 };

function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Only the token's hash is stored, so this is the one time that it is known. It replaces any link for that email. */
export async function issueLink(
  { db, actor, now }: Context,
  link: Pick<Link, "kind" | "email" | "role">,
): Promise<{ id: string; token: string; expiresAt: string }> {
  const id = crypto.randomUUID();
  const token = randomBytes(24).toString("base64url");
  const expiresAt = new Date(now().getTime() + LIFETIME_DAYS[link.kind] * DAY_MS).toISOString();
  await db.delete(invitations).where(link.email ? eq(invitations.email, link.email) : eq(invitations.kind, link.kind));
  await db
    .insert(invitations)
    .values({ ...link, id, expiresAt, tokenHash: hashToken(token), invitedById: actor.id, invitedByName: actor.name });
  return { id, token, expiresAt };
}

export async function findLink({ db, now }: VisitorContext, token: string): Promise<Link | undefined> {
  const [link] = await db
    .select()
    .from(invitations)
    .where(and(eq(invitations.tokenHash, hashToken(token)), gt(invitations.expiresAt, now().toISOString())));
  return link;
}

export async function requireLink(context: VisitorContext, token: string, kind: Link["kind"]): Promise<Link> {
  const link = await findLink(context, token);
  if (link?.kind !== kind) throw new NotFoundError("This link has been used already, or has expired.");
  return link;
}
