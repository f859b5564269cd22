import { isAPIError } from "better-auth/api";
import { getDatabase } from "@/db/client";
import {
  type Actor,
  type Context,
  createContext,
  ForbiddenError,
  parseInput,
  visitorContext,
} from "@/lib/services/core";
import { findActor } from "@/lib/services/people/find-actor";
import { changeOwnPassword, getOwnAccount } from "@/lib/services/people/own-account";
import { recordFailedSignIn } from "@/lib/services/people/record-failed-sign-in";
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

type SignInOutcome = ({ ok: true } & Session) | { ok: false; message: string; waitSeconds?: number };

export async function signIn(headers: Headers, credentials: Credentials): Promise<SignInOutcome> {
  const email = credentials.email.trim().toLowerCase().slice(0, LONGEST_EMAIL);
  const attempt = admitGuess(headers, email);
  if ("waitSeconds" in attempt) return { ok: false, ...attempt };

  try {
    const session = await startSession(headers, { ...credentials, email });
    attempt.forgive();
    return { ok: true, ...session };
  } catch (error) {
    if (!isAPIError(error) || error.statusCode >= 500) throw error;
    await recordFailedSignIn(visitorContext(), { email, address: addressOf(headers) });
    return { ok: false, message: "That email and password do not match an account." };
  }
}

/** Resolves to the new session's cookies. A guess at the current password counts against the same limit as a sign-in. */
export async function changePassword(
  context: Context,
  headers: Headers,
  passwords: { current: string; password: string },
): Promise<string[]> {
  const { email } = await getOwnAccount(context);
  // Before it is counted, so that a new password which is too short does not use up an attempt.
  parseInput(changeOwnPassword.input, passwords);
  const attempt = admitGuess(headers, email);
  if ("waitSeconds" in attempt) throw new ForbiddenError(attempt.message);
  await changeOwnPassword(context, passwords);
  attempt.forgive();
  return (await startSession(headers, { email, password: passwords.password })).cookies;
}

function admitGuess(
  headers: Headers,
  email: string,
): { waitSeconds: number; message: string } | { forgive: () => void } {
  const attempt = (shared.hallucinationGuardSignIns ??= new SignInLimit()).admit(email, addressOf(headers));
  if ("forgive" in attempt) return attempt;
  const minutes = Math.ceil(attempt.waitSeconds / 60);
  return {
    ...attempt,
    message: `Too many attempts. Try again in ${minutes === 1 ? "a minute" : `${minutes} minutes`}.`,
  };
}

function addressOf(headers: Headers): string {
  return headers.get(CLIENT_ADDRESS_HEADER) ?? "";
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
