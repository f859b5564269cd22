import { expect, test } from "vitest";
import { checkDraft, indexSources, indexTruth, parseTruth } from "..";
import { overlaps } from "../text/token";
import { sourceCorpus } from "./testing/corpus";

const truth = indexTruth(parseTruth({}));

// The faithful rewordings are left to `npm run fit`, since they would double the time.
test("the corpus of sources gives the known faults and no others", async () => {
  const faults = sourceCorpus.flatMap(({ id, text: source, cases }) => {
    const sources = indexSources([{ name: "source.txt", text: source }]);
    return cases
      .filter(({ edit, wrong }) => !edit || wrong.length)
      .flatMap(({ text, edit, wrong, either }) => {
        const found = checkDraft(text, { truth, sources, asOf: "2026-12-15" }).extractions.filter(
          ({ reason }) => reason,
        );
        const missed = wrong.filter((span) => !found.some((each) => overlaps(each, span)));
        const alarms = edit ? [] : found.filter((each) => ![...wrong, ...either].some((span) => overlaps(each, span)));
        return [
          ...missed.map(({ start, end }) => `${id}: "${text.slice(start, end)}" is wrong, and got a pass`),
          ...alarms.map(({ value, reason }) => `${id}: "${value}" is right, and got ${reason}`),
        ];
      });
  });
  await expect(`${faults.join("\n")}\n`).toMatchFileSnapshot("testing/known-faults.txt");
}, 300_000);
