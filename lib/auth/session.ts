import { isAPIError } from "better-auth/api";
import { getDatabase } from "@/db/client";
import { createContext, type Actor } from "@/lib/services/core";
import { findActor } from "@/lib/services/people/find-actor";
import { recordSignOut } from "@/lib/services/people/record-session";
import { getAuth } from "./better-auth";
import { CLIENT_ADDRESS_HEADER } from "./client-address";
import { SignInLimit } from "./sign-in-limit";

const LONGEST_EMAIL = 254;

// The sign-in page and the HTTP route are bundled apart, and must count together.
const shared = globalThis as { hallucinationGuardSignIns?: SignInLimit };

export interface Credentials {
  email: string;
  password: string;
}

interface Session {
  /** Set-Cookie values. */
  cookies: string[];
  user: object;
}

export type SignInOutcome = ({ ok: true } & Session) | { ok: false; message: string; waitSeconds?: number };

export async function signIn(headers: Headers, credentials: Credentials): Promise<SignInOutcome> {
  const email = credentials.email.trim().toLowerCase().slice(0, LONGEST_EMAIL);
  const limit = (shared.hallucinationGuardSignIns ??= new SignInLimit());
  const attempt = limit.admit(email, headers.get(CLIENT_ADDRESS_HEADER) ?? "");
  if ("waitSeconds" in attempt) {
    const minutes = Math.ceil(attempt.waitSeconds / 60);
    const message = `Too many attempts. Try again in ${minutes === 1 ? "a minute" : `${minutes} minutes`}.`;
    return { ok: false, message, ...attempt };
  }

  try {
    const session = await startSession(headers, { ...credentials, email });
    attempt.forgive();
    return { ok: true, ...session };
  } catch (error) {
    if (!isAPIError(error) || error.statusCode >= 500) throw error;
    return { ok: false, message: "That email and password do not match an account." };
  }
}

/** Not rate limited: by itself, it is for someone who has just chosen this password, perhaps after being locked out. */
export async function startSession(headers: Headers, { email, password }: Credentials): Promise<Session> {
  const result = await getAuth().api.signInEmail({
    body: { email: email.trim(), password },
    headers,
    returnHeaders: true,
  });
  return { cookies: cookiesFor(headers, result.headers), user: result.response.user };
}

/** Ends the session, and returns the Set-Cookie values that clear it. */
export async function signOut(headers: Headers): Promise<string[]> {
  const actor = await sessionActor(headers);
  const result = await getAuth().api.signOut({ headers, returnHeaders: true });
  if (actor) await recordSignOut(createContext(actor));
  return cookiesFor(headers, result.headers);
}

export async function sessionActor(headers: Headers): Promise<Actor | null> {
  const session = await getAuth().api.getSession({ headers });
  return session && findActor(getDatabase(), session.user.id, "session");
}

/** A cookie is Secure when the browser came over HTTPS, which only the request can tell. */
function cookiesFor(request: Headers, response: Headers): string[] {
  const https = request.get("origin")?.startsWith("https:") || request.get("x-forwarded-proto")?.startsWith("https");
  return response.getSetCookie().map((cookie) => (https ? `${cookie}; Secure` : cookie));
}
