"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import type { Verb } from "@/lib/services/core";
import { acceptProposal, declineProposal, previewProposal } from "@/lib/services/truth/decide-proposal";
import { deleteItem } from "@/lib/services/truth/delete-item";
import { createAntiFact, editAntiFact } from "@/lib/services/truth/edit-anti-facts";
import { createFact, createPersonFacts, editFact, setFactValue } from "@/lib/services/truth/edit-facts";
import { createQuote, editQuote } from "@/lib/services/truth/edit-quotes";
import { importSpreadsheet, previewSpreadsheetImport } from "@/lib/services/truth/import-spreadsheet";
import { importTruth, previewTruthImport } from "@/lib/services/truth/import-truth";
import { loadSample } from "@/lib/services/truth/load-sample";
import { recordSnapshots } from "@/lib/services/truth/record-snapshots";
import { removeSample } from "@/lib/services/truth/remove-sample";
import { restoreVersion } from "@/lib/services/truth/restore-version";

type Action<Input, Output> = (input: Input) => Promise<ActionResult<Output>>;

function reading<Input, Output>(verb: Verb<Input, Output>): Action<Input, Output> {
  return (input) => runAction((context) => verb(context, input));
}

function changing<Input, Output>(verb: Verb<Input, Output>): Action<Input, Output> {
  return (input) => runAction((context) => verb(context, input), { refresh: true });
}

export const createFactAction = changing(createFact);
export const createPersonFactsAction = changing(createPersonFacts);
export const editFactAction = changing(editFact);
export const setFactValueAction = changing(setFactValue);
export const recordSnapshotsAction = changing(recordSnapshots);
export const createAntiFactAction = changing(createAntiFact);
export const editAntiFactAction = changing(editAntiFact);
export const createQuoteAction = changing(createQuote);
export const editQuoteAction = changing(editQuote);
export const deleteItemAction = changing(deleteItem);
export const restoreVersionAction = changing(restoreVersion);

export const previewProposalAction = reading(previewProposal);
export const acceptProposalAction = changing(acceptProposal);
export const declineProposalAction = changing(declineProposal);

export const previewTruthImportAction = reading(previewTruthImport);
export const importTruthAction = changing(importTruth);
export const previewSpreadsheetImportAction = reading(previewSpreadsheetImport);
export const importSpreadsheetAction = changing(importSpreadsheet);
export const loadSampleAction = changing(loadSample);
export const removeSampleAction = changing(removeSample);
