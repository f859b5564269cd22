"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { setCookies } from "@/lib/auth/cookies";
import { catchFailure, type ActionResult } from "@/lib/auth/request";
import { returnPath } from "@/lib/auth/return-path";
import { signIn, signOut } from "@/lib/auth/session";

export async function signInAction(_previous: unknown, form: FormData): Promise<ActionResult> {
  return catchFailure(() => enter(form, returnPath(form.get("next"))));
}

export async function signOutAction(): Promise<ActionResult> {
  return catchFailure(async () => {
    await setCookies(await signOut(await headers()));
    redirect("/sign-in");
  });
}

async function enter(form: FormData, destination: string): Promise<ActionResult> {
  const outcome = await signIn(await headers(), { email: text(form, "email"), password: text(form, "password") });
  if (!outcome.ok) return { ok: false, code: "forbidden", message: outcome.message };
  await setCookies(outcome.cookies);
  redirect(destination);
}

function text(form: FormData, name: string): string {
  return String(form.get(name) ?? "");
}
