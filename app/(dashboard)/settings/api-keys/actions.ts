"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import { updateApiSettings } from "@/lib/services/api-keys/api-settings";
import { createKey } from "@/lib/services/api-keys/create-key";
import { revokeKey } from "@/lib/services/api-keys/revoke-key";

export async function create(name: string, email: string): Promise<ActionResult<{ key: string }>> {
  return runAction((context) => createKey(context, { name, email }), { refresh: true });
}

export async function revoke(id: string): Promise<ActionResult> {
  return runAction((context) => revokeKey(context, { id }), { refresh: true });
}

export async function setRateLimit(requestsPerMinute: number): Promise<ActionResult<boolean>> {
  return runAction((context) => updateApiSettings(context, { requestsPerMinute }), { refresh: true });
}
