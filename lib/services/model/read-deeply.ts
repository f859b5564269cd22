import { readWithModel } from "@/lib/generate";
import { hasModelKey } from "@/lib/model";
import { checkApart } from "../check/check-apart";
import type { Context } from "../core";
import { loadCheckOptions } from "../drafts/checker";
import { loadTruth } from "../truth/load-truth";
import { findReading, forgetReading, storeReading, type Subject } from "./readings";
import { withModel } from "./with-model";

/** The deep check's second pass, when a model is connected. It puts a reading on record, for today's check to weigh. */
export async function readDeeply(context: Context, subject: Subject): Promise<void> {
  const { db } = context;
  const before = await findReading(db, subject);
  if (!hasModelKey()) {
    // With the model turned off, its last failure would hold the draft for ever.
    if (before?.reading.failure) await forgetReading(db, subject);
    return;
  }

  const { revision: truthRevision } = await loadTruth(context);
  const optionsFor = await loadCheckOptions(context);
  await withModel(context, async (model) => {
    // Asking again would cost tokens, and let an author press Check until the model overlooks something.
    const current = before?.truthRevision === truthRevision && before.reading.model === model.names.checking;
    if (current && !before.reading.failure) return;

    const check = await optionsFor(subject.text, subject.audience);
    const fresh = await readWithModel(subject.text, { model, check, runRules: checkApart });
    const reading = fresh.failure && before ? { ...before.reading, failure: fresh.failure } : fresh;
    await storeReading(db, subject, { reading, truthRevision });
  });
}
