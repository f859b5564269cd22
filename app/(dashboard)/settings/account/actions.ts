"use server";

import { headers } from "next/headers";
import { setCookies } from "@/lib/auth/cookies";
import { runAction, type ActionResult } from "@/lib/auth/request";
import { changePassword } from "@/lib/auth/session";
import { changeOwnName } from "@/lib/services/people/own-account";

export async function saveName(name: string): Promise<ActionResult> {
  return runAction((context) => changeOwnName(context, { name }), { refresh: true });
}

export async function savePassword(current: string, password: string): Promise<ActionResult> {
  return runAction(async (context) => {
    await setCookies(await changePassword(context, await headers(), { current, password }));
  });
}
