import type { Action } from "./action";
import { BUSINESS_ACTIONS } from "./business-actions";
import { SYSTEM_ACTIONS } from "./system-actions";

const ACTIONS = { ...SYSTEM_ACTIONS, ...BUSINESS_ACTIONS };

export type ActionKind = keyof typeof ACTIONS;

export const ACTION_ENTRIES = Object.entries(ACTIONS) as [ActionKind, Action][];

export function actionOf(kind: ActionKind): Action {
  return ACTIONS[kind];
}
