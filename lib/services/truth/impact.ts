import type { Transaction } from "../core";
import type { Truth } from "./load-truth";
import type { PlannedChange } from "./store/write-changes";

export interface Impact {
  /** The approved and published drafts that the change made wrong. */
  nowWrong: { id: string; title: string }[];
}

export async function reassessImpact(
  tx: Transaction,
  before: Truth,
  changes: PlannedChange[] | "everything",
): Promise<Impact> {
  void [tx, before, changes];
  return { nowWrong: [] };
}
