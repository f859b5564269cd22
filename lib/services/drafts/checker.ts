import { type Audience, type CheckOptions, type Report } from "@/lib/engine";
import { type Context, today } from "../core";
import { modelSettings } from "../model/model-settings";
import { checkOnRecord } from "../model/readings";
import { loadSources } from "../sources/load-sources";
import { loadTruth } from "../truth/load-truth";

/** A report, and the version of each fact as it was when the report was made. */
export interface Checked {
  report: Report;
  factVersions: ReadonlyMap<string, number>;
}

export type Checker = (text: string, audience: Audience) => Promise<Checked>;

type OptionsFor = (text: string, audience: Audience) => Promise<CheckOptions & { audience: Audience }>;

/** All that a text is checked against today. Generation and the deep check start from the same options. */
export async function loadCheckOptions(ctx: Context): Promise<OptionsFor> {
  const { index } = await loadTruth(ctx);
  const { modelCutoff, bands } = await modelSettings.read(ctx.db);
  const asOf = today(ctx);
  return async (text, audience) => {
    const options = { truth: index, audience, asOf, modelCutoff, bands };
    return { ...options, sources: await loadSources(ctx.db, text, options) };
  };
}

/**
 * Today's check: the one place on the server where a text and an audience become a report. It is also called inside
 * transactions, so it must never wait on a model.
 */
export async function loadChecker(ctx: Context): Promise<Checker> {
  const { versions } = await loadTruth(ctx);
  const optionsFor = await loadCheckOptions(ctx);
  return async (text, audience) => ({
    report: await checkOnRecord(ctx.db, text, await optionsFor(text, audience)),
    factVersions: versions,
  });
}

export async function checkToday(ctx: Context, subject: { text: string; audience: Audience }): Promise<Checked> {
  const check = await loadChecker(ctx);
  return check(subject.text, subject.audience);
}
