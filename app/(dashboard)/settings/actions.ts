"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import type { Settings } from "@/lib/engine";
import { updateCheckSettings } from "@/lib/services/settings/update-check-settings";

export async function saveCheckSettings(
  settings: Settings,
): Promise<ActionResult<{ nowWrong: { id: string; title: string }[] }>> {
  return runAction((context) => updateCheckSettings(context, settings), { refresh: true });
}
