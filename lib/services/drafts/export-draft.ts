import { labelledText, type Report } from "@/lib/engine";
import { ConflictError, defineVerb, transact } from "../core";
import { checkToday } from "./checker";
import { clearanceOf } from "./clearance";
import { draftRef, readDraftAsSeen, subjectOf } from "./draft";
import { renderHtml } from "./render-html";

export interface DraftCopy {
  title: string;
  markdown: string;
  html: string;
  /** The Markdown, with a confidence label before each sentence that makes a claim. */
  labelled: string;
}

function internalNotice({ flag }: Report): string {
  return ["Internal: not for publication.", flag, "---", ""].filter((part) => part !== null).join("\n\n");
}

/** The text to copy or download. It must be cleared, or internal; an internal one carries its flag. */
export const exportDraft = defineVerb({
  permission: "drafts.read",
  input: draftRef,
  async run(ctx, ref): Promise<DraftCopy> {
    const draft = await readDraftAsSeen(ctx.db, ref);
    const { report } = await checkToday(ctx, draft);
    const clearance = await clearanceOf(ctx.db, draft, report);
    if (!clearance.cleared && clearance.because !== "internal") throw new ConflictError(clearance.message);

    await transact(ctx, (tx) =>
      tx.audit({
        action: "draft.exported",
        subject: subjectOf(draft),
        summary: `Took a copy of “${draft.title}”`,
        detail: { Audience: draft.audience, Failures: report.fails, "Text hash": draft.textHash },
      }),
    );
    const notice = clearance.cleared ? "" : internalNotice(report);
    const markdown = notice + draft.text;
    return {
      title: draft.title,
      markdown,
      html: renderHtml(markdown),
      labelled: notice + labelledText(draft.text, report),
    };
  },
});
