import { remember } from "./remember";
import { phraseList, wordList, wordSet } from "./word-list";

const FILLER = wordSet(`
  a an the this that these those it its they them their there here i we you your our my me us he she his her
  is are was were be been being am has have had do does did of in on at to for from by with into onto as and or but so
  than then also too now just still only all both each every any some which who whose what when where while
  about around roughly approximately nearly almost over under up down out off across per via s t not no
  currently successfully already again very exactly overall got get came come comes show shows showed shown
  first found find see saw stands sits took take takes`);

/** Words that name the same measure. The first stands for its group. */
const SYNONYMS = phraseList(`
  average avg mean, median p50, maximum max highest peak largest biggest slowest, minimum min lowest smallest fastest,
  total sum totalling totaling altogether combined, count cnt num number, percent pct percentage, quantity qty,
  write wrote written, send sent, buy bought, sell sold, win won, lose lost loss, pay paid,
  duplicate dup dupe dups duplicated, missing null nulls lack lacking blank empty nan, row record entry,
  error err errored, fail failure failed failing, pass passing passed, skip skipped ignored, warning warn,
  column col cols, customer client, revenue sales turnover, pnl profit p&l, fee commission,
  duration elapsed runtime, request req reqs, message msg, transaction txn tx, vulnerability vuln vulns,
  memory mem ram, coverage cov cover covered, accuracy acc, validation val, insertion inserted insert,
  deletion deleted delete removed, production prod, staging stage, development dev, database db,
  repository repo, configuration config, documentation docs doc, application app, balance bal, amount amt,
  cancel canceled cancelled cancellation, conversion conv converted, delivery delivered, success succeeded successful,
  january jan, february feb, march mar, april apr, june jun, july jul, august aug, september sep sept, october oct,
  november nov, december dec`);

/** Enough of a stemmer that "restarted", "restarts" and "restart" meet. */
export function stem(word: string): string {
  if (word.length <= 3) return word;
  const bare = word
    .replace(/i(es|ed)$/, "y")
    .replace(/(?<![su])s$/, "")
    .replace(/(?<=.{3})(ing|ed)$/, "");
  return bare.length > 3 ? bare.replace(/e$/, "").replace(/([^aeiou\d])\1$/, "$1") : bare;
}

const CANONICAL = new Map(
  SYNONYMS.map(wordList).flatMap((group) => group.map((word): [string, string] => [stem(word), stem(group[0])])),
);

/** The form in which a lower-case word is compared. */
export const term = remember((word): string => {
  const stemmed = stem(word);
  return CANONICAL.get(stemmed) ?? stemmed;
});

/** The lower-case words of prose or code: `netPnl` and `net_pnl` both give "net" and "pnl". */
export function splitWords(text: string): string[] {
  return (
    text
      .replace(/([a-z]{2})(?=[A-Z][a-z])/g, "$1 ")
      .toLowerCase()
      .match(/[a-z][a-z\d]*/g) ?? []
  );
}

/** False for little words such as "the" and "of", for marks, and for no word at all. */
export function isContentWord(word: string): boolean {
  return word[0] >= "a" && word[0] <= "z" && !FILLER.has(word);
}

/** The terms that carry meaning in a text. */
export const termsOf = remember((text): readonly string[] => {
  const terms: string[] = [];
  for (const word of splitWords(text)) if (!FILLER.has(word)) terms.push(term(word));
  return terms;
});

export function termSet(words: string): ReadonlySet<string> {
  return new Set(wordList(words).map(term));
}
