import { checkText } from "@/lib/services/check/check-text";
import type { Context } from "@/lib/services/core";
import { judgeReport } from "@/lib/services/judge/judge-report";
import { exportGroundTruth } from "@/lib/services/truth/export-ground-truth";
import { getPromptBlock } from "@/lib/services/truth/get-prompt-block";
import type { Records } from "./records";

export function storedRecords(context: Context): Records {
  return {
    check: (draft) => checkText(context, draft),
    // SelfCheck would record its use of the model, and MCP stores nothing.
    judge: (report) => judgeReport(context, { ...report, selfcheck: false }),
    groundTruth: () => exportGroundTruth(context, {}),
    promptBlock: () => getPromptBlock(context, {}),
  };
}
