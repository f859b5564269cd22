import { z } from "zod";
import { TRANSCRIPT_LIMIT } from "@/lib/agent-runs/transcript/decode-transcript";
import { checkTranscript } from "@/lib/services/agent-runs/check-transcript";
import { checkText } from "@/lib/services/check/check-text";
import { createDraft } from "@/lib/services/drafts/create-draft";
import { getDraft } from "@/lib/services/drafts/get-draft";
import { judgeReport } from "@/lib/services/judge/judge-report";
import { exportGroundTruth } from "@/lib/services/truth/export-ground-truth";
import { getPromptBlock } from "@/lib/services/truth/get-prompt-block";
import { recordSnapshots, snapshotInput } from "@/lib/services/truth/record-snapshots";
import { defineEndpoint, type Endpoint } from "./endpoint";
import * as replies from "./replies";

export const ENDPOINTS: Endpoint[] = [
  defineEndpoint({
    id: "check",
    method: "POST",
    path: "/api/v1/check",
    summary: "Check a text against the ground truth and the sources. Nothing is stored.",
    input: checkText.input,
    reply: replies.report,
    run: checkText,
  }),
  defineEndpoint({
    id: "createDraft",
    method: "POST",
    path: "/api/v1/drafts",
    summary: "Save and check a draft. A blocked one joins the review queue.",
    status: 201,
    input: createDraft.input,
    reply: replies.createdDraft,
    run: createDraft,
  }),
  defineEndpoint({
    id: "getDraft",
    method: "GET",
    path: "/api/v1/drafts/{id}",
    summary: "Read a draft, its status and today's report.",
    input: getDraft.input,
    reply: replies.draft,
    async run(context, input) {
      const { id, status, title, audience, text, report, clearance } = await getDraft(context, input);
      return { id, status, title, audience, text, publishable: clearance?.cleared ?? false, report };
    },
  }),
  defineEndpoint({
    id: "getGroundTruth",
    method: "GET",
    path: "/api/v1/ground-truth",
    summary: "Read the ground-truth file, or the block that grounds a prompt.",
    input: z.object({
      format: z.enum(["json", "prompt"]).default("json").describe("The ground-truth file, or the prompt block"),
      internal: z
        .stringbool({ truthy: ["true", "1"], falsy: ["false", "0"] })
        .default(false)
        .describe("`true` adds the internal values. It needs an admin's key"),
    }),
    reply: z.union([replies.truthFile, replies.promptBlock]),
    run: async (context, { format, internal }) =>
      format === "prompt"
        ? { prompt: await getPromptBlock(context, { internal }) }
        : exportGroundTruth(context, { internal }),
  }),
  defineEndpoint({
    id: "recordMetrics",
    method: "POST",
    path: "/api/v1/metrics",
    summary: "Record dated values of dynamic facts, all or none. It needs an admin's key, and is safe to repeat.",
    permission: recordSnapshots.permission,
    input: z.preprocess(
      (body) => (body instanceof Object && "snapshots" in body ? body.snapshots : body),
      z.array(snapshotInput, 'Send a list of {"key", "value", "as_of"}.'),
    ),
    reply: replies.recordedMetrics,
    async run(context, snapshots) {
      const { changed, nowWrong } = await recordSnapshots(context, { snapshots });
      return { changed: changed.map(({ key }) => key), now_wrong: nowWrong };
    },
  }),
  defineEndpoint({
    id: "judge",
    method: "POST",
    path: "/api/v1/judge",
    summary: "Search the sources for each specific of a report. The text is not stored.",
    input: judgeReport.input,
    reply: replies.judgement,
    run: judgeReport,
  }),
  defineEndpoint({
    id: "checkAgentRun",
    method: "POST",
    path: "/api/v1/agent",
    summary: "Hold an agent's claims against the tool output in its transcript. Nothing is stored.",
    limit: TRANSCRIPT_LIMIT,
    input: z.preprocess((body) => (Array.isArray(body) ? { messages: body } : body), checkTranscript.input),
    reply: replies.runReport,
    run: checkTranscript,
  }),
];
