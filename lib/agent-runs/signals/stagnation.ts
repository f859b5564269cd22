import type { Assessment } from "../assess/assess-run";
import type { Signal } from "../run-report";

const STAGNANT_MINUTES = 5;

/** Work is claimed, and no file of the workspace has changed for five minutes. Times are in milliseconds. */
export function stagnation({ statements }: Assessment, lastChange: number, now: number): Signal[] {
  const claim = statements.findLast(({ findings }) =>
    findings.some(({ kind }) => kind === "file" || kind === "action"),
  );
  if (!claim || now - lastChange < STAGNANT_MINUTES * 60_000) return [];
  const detail = `Work is claimed, but no file in the workspace has changed in the last ${STAGNANT_MINUTES} minutes.`;
  return [{ kind: "output_stagnation", severity: "warning", message: claim.message, detail }];
}
