"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import type { ConnectionResult } from "@/lib/model";
import type { ModelSettings } from "@/lib/services/model/model-settings";
import { testModelConnection } from "@/lib/services/model/test-model-connection";
import { updateModelSettings } from "@/lib/services/model/update-model-settings";

export async function saveModelSettings(settings: ModelSettings): Promise<ActionResult<unknown>> {
  return runAction((context) => updateModelSettings(context, settings), { refresh: true });
}

export async function testConnection(): Promise<ActionResult<ConnectionResult[]>> {
  return runAction((context) => testModelConnection(context), { refresh: true });
}
