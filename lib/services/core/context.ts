import { getDatabase, type Database } from "@/db/client";
import type { Actor } from "./permissions";

/** All that a verb knows of the world. */
export interface Context {
  db: Database;
  actor: Actor;
  now: () => Date;
}

/** Whoever runs the command line on the server. They hold the database itself, so they act as an admin. */
export const OPERATOR: Actor = { id: "operator", name: "Operator", role: "admin", via: "command-line" };

export function createContext(actor: Actor, db: Database = getDatabase()): Context {
  return { db, actor, now: () => new Date() };
}

/** For the few things that happen before anyone is signed in. No verb accepts it. */
export type VisitorContext = Omit<Context, "actor">;

export function visitorContext(): VisitorContext {
  return { db: getDatabase(), now: () => new Date() };
}

/** The day in UTC, as the engine's `asOf` takes it. */
export function today({ now }: Pick<Context, "now">): string {
  return now().toISOString().slice(0, 10);
}
