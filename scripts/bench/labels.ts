import { checkDraft, indexTruth } from "@/lib/engine";
import { labelDraft } from "@/lib/engine/labels/label-draft";
import { readDocument } from "@/lib/engine/text/document";
import { readToday } from "@/lib/engine/values/reading-rules";
import { compare, reportRatio } from "../timing";
import { AS_OF, repeated, truth, wordsOfProse } from "./engine/workload";

const LINEAR = 13;
const SHARE_OF_A_CHECK = 0.25;
const index = indexTruth(truth);
const options = { truth: index, asOf: AS_OF };

/** Labelling alone, on claims that have been found already. */
function labelling(text: string): () => unknown {
  const document = readDocument(text);
  const claims = checkDraft(text, options).extractions.filter(({ type }) => type !== "statement");
  const setting = { knowledge: index.on(readToday(AS_OF)), audience: "external" } as const;
  return () => labelDraft(document, claims, setting);
}

const thousand = wordsOfProse(1000);
const { labels, check } = await compare(
  { labels: labelling(thousand), check: () => checkDraft(thousand, options) },
  { rounds: 101, warmUp: 50 },
);
reportRatio("labelling 1,000 words, against the whole check", labels, check, SHARE_OF_A_CHECK);

const SHAPES = {
  prose: (size: number) => wordsOfProse(size / 6),
  "high-stakes words with no full stop": (size: number) => repeated("GDPR fines of $5 cure cancer v Denby 5 mg ", size),
  "labels and links": (size: number) => repeated("[FACT] See https://a.example/b. ", size),
};
for (const [name, make] of Object.entries(SHAPES)) {
  const times = await compare(
    { tenth: labelling(make(60_000)), whole: labelling(make(600_000)) },
    { rounds: 7, warmUp: 2 },
  );
  reportRatio(`ten times as much of ${name}`, times.whole, times.tenth, LINEAR);
}
