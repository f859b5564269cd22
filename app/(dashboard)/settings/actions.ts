"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import type { Settings } from "@/lib/engine";
import type { Impact } from "@/lib/services/impact/with-impact";
import { updateCheckSettings } from "@/lib/services/settings/update-check-settings";

export async function saveCheckSettings(settings: Settings): Promise<ActionResult<Impact>> {
  return runAction((context) => updateCheckSettings(context, settings), { refresh: true });
}
