"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { setCookies } from "@/lib/auth/cookies";
import { catchFailure, type ActionResult } from "@/lib/auth/request";
import { returnPath } from "@/lib/auth/return-path";
import { signIn, signOut, startSession, type Credentials } from "@/lib/auth/session";
import { visitorContext } from "@/lib/services/core";
import { acceptInvitation, acceptPasswordReset } from "@/lib/services/people/accept-link";
import { completeSetup } from "@/lib/services/people/complete-setup";

export async function signInAction(_previous: unknown, form: FormData): Promise<ActionResult> {
  return catchFailure(() => enter(fields(form, "email", "password"), returnPath(form.get("next"))));
}

export async function signOutAction(): Promise<ActionResult> {
  return catchFailure(async () => {
    await setCookies(await signOut(await headers()));
    redirect("/sign-in");
  });
}

export async function setUpAction(_previous: unknown, form: FormData): Promise<ActionResult> {
  return catchFailure(async () => {
    const details = fields(form, "token", "name", "email", "password");
    const sample = form.get("start") === "sample";
    await completeSetup(visitorContext(), { ...details, sample });
    return welcome(details, sample ? "/" : "/ground-truth");
  });
}

export async function acceptInvitationAction(_previous: unknown, form: FormData): Promise<ActionResult> {
  return catchFailure(async () => {
    const details = fields(form, "token", "name", "password");
    const { email } = await acceptInvitation(visitorContext(), details);
    return welcome({ email, password: details.password }, "/");
  });
}

export async function resetPasswordAction(_previous: unknown, form: FormData): Promise<ActionResult> {
  return catchFailure(async () => {
    const details = fields(form, "token", "password");
    const { email } = await acceptPasswordReset(visitorContext(), details);
    return welcome({ email, password: details.password }, "/");
  });
}

async function enter(credentials: Credentials, destination: string): Promise<ActionResult> {
  const outcome = await signIn(await headers(), credentials);
  if (!outcome.ok) return { ok: false, code: "forbidden", message: outcome.message };
  await setCookies(outcome.cookies);
  redirect(destination);
}

async function welcome(credentials: Credentials, destination: string): Promise<never> {
  await setCookies((await startSession(await headers(), credentials)).cookies);
  redirect(destination);
}

function fields<Name extends string>(form: FormData, ...names: Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, String(form.get(name) ?? "")])) as Record<Name, string>;
}
