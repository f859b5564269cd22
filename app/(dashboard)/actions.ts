"use server";

import { type ActionResult, runAction } from "@/lib/auth/request";
import { archiveDraft } from "@/lib/services/drafts/archive-draft";
import { changeAudience } from "@/lib/services/drafts/change-audience";
import { checkSavedDraft } from "@/lib/services/drafts/check-saved-draft";
import { deleteDraft } from "@/lib/services/drafts/delete-draft";
import type { DraftView } from "@/lib/services/drafts/draft-view";
import { type DraftCopy, exportDraft } from "@/lib/services/drafts/export-draft";
import { getDraftIfSaved } from "@/lib/services/drafts/get-draft";
import { getVersion, type VersionView } from "@/lib/services/drafts/get-version";
import { getWritingTruth, type WritingTruth } from "@/lib/services/drafts/get-writing-truth";
import { listVersions } from "@/lib/services/drafts/list-versions";
import { publishDraft } from "@/lib/services/drafts/publish-draft";
import { readDraftFile } from "@/lib/services/drafts/read-draft-file";
import { renameDraft } from "@/lib/services/drafts/rename-draft";
import { saveDraft, type SaveResult } from "@/lib/services/drafts/save-draft";
import { sendForReview } from "@/lib/services/drafts/send-for-review";
import type { VersionSummary } from "@/lib/services/drafts/versions";
import { withdrawFromReview } from "@/lib/services/drafts/withdraw-from-review";
import { loadSample } from "@/lib/services/truth/load-sample";
import { proposeAlias, proposeFact, proposeQuote } from "@/lib/services/truth/propose";

type Input<Verb extends (context: never, input: never) => unknown> = Parameters<Verb>[1];
type Reply<Data> = Promise<ActionResult<Data>>;

/** For what changes the count of the review queue in the navigation. */
const QUEUE_CHANGES = { refresh: true };

export async function sync(id: string, known?: string): Reply<{ draft: DraftView | null; truth: WritingTruth | null }> {
  return runAction(async (context) => ({
    draft: await getDraftIfSaved(context, { id }),
    truth: await getWritingTruth(context, { known }),
  }));
}

export async function save(input: Input<typeof saveDraft>): Reply<SaveResult> {
  return runAction((context) => saveDraft(context, input));
}

export async function check(input: Input<typeof checkSavedDraft>): Reply<DraftView> {
  return runAction((context) => checkSavedDraft(context, input));
}

export async function setAudience(input: Input<typeof changeAudience>): Reply<DraftView> {
  return runAction((context) => changeAudience(context, input));
}

export async function requestReview(input: Input<typeof sendForReview>): Reply<DraftView> {
  return runAction((context) => sendForReview(context, input), QUEUE_CHANGES);
}

export async function withdraw(input: Input<typeof withdrawFromReview>): Reply<DraftView> {
  return runAction((context) => withdrawFromReview(context, input), QUEUE_CHANGES);
}

export async function publish(input: Input<typeof publishDraft>): Reply<DraftView> {
  return runAction((context) => publishDraft(context, input), QUEUE_CHANGES);
}

export async function takeCopy(input: Input<typeof exportDraft>): Reply<DraftCopy> {
  return runAction((context) => exportDraft(context, input));
}

export async function rename(input: Input<typeof renameDraft>): Reply<{ title: string }> {
  return runAction((context) => renameDraft(context, input));
}

export async function archive({ id }: { id: string }): Reply<DraftView> {
  return runAction((context) => archiveDraft(context, { id }), QUEUE_CHANGES);
}

export async function restore({ id }: { id: string }): Reply<DraftView> {
  return runAction((context) => archiveDraft(context, { id, archived: false }));
}

export async function discard(input: Input<typeof deleteDraft>): Reply<void> {
  return runAction((context) => deleteDraft(context, input));
}

export async function versionsOf(input: Input<typeof listVersions>): Reply<VersionSummary[]> {
  return runAction((context) => listVersions(context, input));
}

export async function openVersion(input: Input<typeof getVersion>): Reply<VersionView> {
  return runAction((context) => getVersion(context, input));
}

export async function openFile(file: File): Reply<string> {
  return runAction((context) => readDraftFile(context, file));
}

export async function startWithSample(): Reply<unknown> {
  return runAction((context) => loadSample(context), { refresh: true });
}

export async function suggestFact(input: Input<typeof proposeFact>): Reply<unknown> {
  return runAction((context) => proposeFact(context, input));
}

export async function suggestAlias(input: Input<typeof proposeAlias>): Reply<unknown> {
  return runAction((context) => proposeAlias(context, input));
}

export async function suggestQuote(input: Input<typeof proposeQuote>): Reply<unknown> {
  return runAction((context) => proposeQuote(context, input));
}
