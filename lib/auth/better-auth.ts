import { betterAuth, type Auth, type BetterAuthOptions } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { getDatabase } from "@/db/client";
import { accounts, sessions, users, verifications } from "@/db/schema/people";
import { createContext, describeFault } from "@/lib/services/core";
import { findActor } from "@/lib/services/people/find-actor";
import { recordSignIn } from "@/lib/services/people/record-session";
import { CLIENT_ADDRESS_HEADER } from "./client-address";
import { authSecret } from "./secret";

const SESSION_SECONDS = 30 * 24 * 60 * 60;

let auth: Auth | undefined;

/**
 * better-auth checks passwords and keeps sessions. Accounts are made and changed by the verbs, and its HTTP handler
 * is never mounted, so nothing goes round the audit log. It is made at first use, so that the build needs no secret.
 */
export function getAuth(): Auth {
  return (auth ??= betterAuth(options()));
}

function options(): BetterAuthOptions {
  const db = getDatabase();
  return {
    // Needed only for links and redirects, of which it makes none.
    baseURL: "http://localhost",
    secret: authSecret(),
    database: drizzleAdapter(db, {
      provider: "sqlite",
      schema: { user: users, session: sessions, account: accounts, verification: verifications },
    }),
    user: { additionalFields: { role: { type: "string", required: true, input: false } } },
    emailAndPassword: { enabled: true, disableSignUp: true },
    // A page cannot set a cookie while it renders, so a session is not extended by use.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    advanced: { cookiePrefix: "hallucination-guard", ipAddress: { ipAddressHeaders: [CLIENT_ADDRESS_HEADER] } },
    telemetry: { enabled: false },
    logger: {
      level: "error",
      log: (_level, _message, ...details) => {
        for (const detail of details) if (detail instanceof Error) console.error(describeFault(detail));
      },
    },
    databaseHooks: {
      session: {
        create: {
          // Before, so that no session can exist without its audit row.
          before: async ({ userId }) => {
            const actor = await findActor(db, userId, "session");
            if (!actor) return false;
            await recordSignIn(createContext(actor, db));
          },
        },
      },
    },
  };
}
