import { type Audience, checkDraft, type Report } from "@/lib/engine";
import { type Context, today } from "../core";
import { loadTruth } from "../truth/load-truth";

/** A report, and the version of each fact as it was when the report was made. */
export interface Checked {
  report: Report;
  factVersions: ReadonlyMap<string, number>;
}

export type Checker = (text: string, audience: Audience) => Promise<Checked>;

/**
 * Today's check: the one place on the server where a text and an audience become a report. It is also called inside
 * transactions, so it must never wait on a model.
 */
export async function loadChecker(ctx: Context): Promise<Checker> {
  const { index, versions } = await loadTruth(ctx);
  const asOf = today(ctx);
  return async (text, audience) => ({
    report: checkDraft(text, { truth: index, audience, asOf }),
    factVersions: versions,
  });
}

export async function checkToday(ctx: Context, subject: { text: string; audience: Audience }): Promise<Checked> {
  const check = await loadChecker(ctx);
  return check(subject.text, subject.audience);
}
