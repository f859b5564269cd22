import type { Extraction } from "../../report/report";
import { hasWord, type Run } from "../../text/token";
import { wordSet } from "../../vocabulary/word-table";
import { AUTHORITY } from "../domain";
import { figuresIn, type Passage, type Rule } from "./rule";

const OURSELVES = wordSet("we we've we're our us");

type Reader = (passage: Passage, figures: readonly Extraction[]) => Run | undefined;

const clinical: Reader = ({ cues }, figures) => {
  if (!figures.some(({ type }) => type === "percentage" || type === "quantity")) return undefined;
  const subject = cues.first("body", "disease", "ailment", "drug", "remedy");
  if (!subject || cues.after(subject, "carer", 1)) return cues.first("byWeight");
  const isTreated = cues.first("therapy", "drug", "remedy", "disease");
  return (
    cues.first("byWeight") ??
    (isTreated && cues.first("acts", "effect", "cure", "regimenChange", "resolves", "outcome"))
  );
};

const lawful: Reader = ({ tokens, cues }) =>
  hasWord(tokens, OURSELVES) || cues.first("compliant", "attribution", "work")
    ? undefined
    : cues.first("legalMatter", "law");

const monetary: Reader = ({ cues }, figures) => {
  if (figures.every(({ type }) => type !== "percentage" && type !== "dollar_amount")) return undefined;
  const gain = cues.first("returnOf");
  const isWorth = gain && cues.first("future") && !cues.first("investing", "stake");
  return (isWorth ? undefined : gain) ?? (cues.first("ceiling") && cues.first("shelter"));
};

const READERS = [
  ["medical", clinical, "A figure about a treatment, which needs clinical evidence."],
  ["legal", lawful, "A figure that a law may set, and that nothing on file supports."],
  ["financial", monetary, "A return or a tax limit, which someone may stake money on."],
] as const;

/**
 * The net under the other rules. A figure that nothing supports stops the draft anyway, so the company that it keeps is
 * reason enough to send it to an expert, however the sentence is built.
 */
export const figureInContext: Rule = (passage) => {
  const figures = figuresIn(passage).filter(({ reason }) => reason === "unverified");
  if (figures.length === 0) return null;
  for (const [domain, read, reason] of READERS) {
    const run = read(passage, figures);
    if (run) return { label: "VERIFY_REQUIRED", domain, reason, verifyWith: AUTHORITY[domain], run, figures };
  }
  return null;
};
