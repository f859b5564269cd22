import type { Run, Token } from "../text/token";
import { entriesOf, PhraseTable, wordMap } from "../vocabulary/word-table";
import type { Domain } from "./domain";
import { FINANCIAL } from "./vocabulary/financial";
import { LAW_ENDINGS, LEGAL } from "./vocabulary/legal";
import { ENDINGS, MEDICAL } from "./vocabulary/medical";
import { RHETORIC } from "./vocabulary/rhetoric";
import { SECURITY } from "./vocabulary/security";
import { SOFTWARE } from "./vocabulary/software";

const LISTS = { ...MEDICAL, ...LEGAL, ...FINANCIAL, ...SECURITY, ...SOFTWARE, ...RHETORIC };
export type Cue = keyof typeof LISTS;

/** In order of precedence: a question about a drug's patent is medical first. */
const DOMAIN_CUES: [Domain, Cue[]][] = [
  ["medical", ["drug", "doseUnit", "dose", "remedy", "disease"]],
  ["security", ["cve", "cvss", "vulnerability", "namedFlaw"]],
  ["financial", ["tax", "sureGain"]],
  ["legal", ["law", "anyLaw", "legality", "legalLimit", "court", "legalTopic", "fine"]],
  ["medical", ["ailment", "medicalTopic"]],
  ["financial", ["investing", "financialTopic"]],
  ["security", ["securityTopic"]],
  ["software", ["library"]],
];
const SHORTEST_TERM = 8;
const NONE: readonly Run[] = [];

/** In the vocabulary, "dose+" also stands for its plural, and "cure*" for each form of a regular verb. */
function formsOf(word: string): string[] {
  const base = word.slice(0, -1);
  if (word.endsWith("+")) return [base, `${base}s`];
  if (!word.endsWith("*")) return [word];
  const root = base.replace(/e$/, "");
  return [base, base.endsWith("x") ? `${base}es` : `${base}s`, `${root}ed`, `${root}ing`];
}

function buildTable(): PhraseTable<Cue[]> {
  const cuesOf = new Map<string, Cue[]>();
  for (const [cue, list] of Object.entries(LISTS)) {
    for (const entry of entriesOf(list)) {
      const spellings = entry
        .split(/\s+/)
        .reduce((heads, word) => heads.flatMap((head) => formsOf(word).map((form) => `${head} ${form}`)), [""]);
      for (const spelling of spellings) cuesOf.set(spelling, [...(cuesOf.get(spelling) ?? []), cue as Cue]);
    }
  }
  const table = new PhraseTable<Cue[]>();
  for (const [spelling, cues] of cuesOf) {
    const words = spelling.trim().split(" ");
    // The table gives only the longest match, so "found that" must also mean what "found" does.
    const inherited = words.flatMap((_, last) => cuesOf.get(` ${words.slice(0, last + 1).join(" ")}`) ?? []);
    table.add(words, cues.includes("idiom") ? ["idiom"] : [...new Set(inherited)]);
  }
  return table;
}

const TABLE = buildTable();

function tailOf(word: string): number {
  const end = word.length;
  return (word.charCodeAt(end - 3) << 16) | (word.charCodeAt(end - 2) << 8) | word.charCodeAt(end - 1);
}

/** The endings under their last three letters, so that most words are dismissed by one look-up. */
const ENDINGS_BY_TAIL = new Map<number, [string, Cue][]>();
for (const [ending, cue] of wordMap({ ...ENDINGS, law: LAW_ENDINGS })) {
  const tail = tailOf(ending);
  ENDINGS_BY_TAIL.set(tail, [...(ENDINGS_BY_TAIL.get(tail) ?? []), [ending, cue]]);
}

function cueOfEnding(word: string): Cue | undefined {
  return ENDINGS_BY_TAIL.get(tailOf(word))?.find(([ending]) => word.endsWith(ending))?.[1];
}

/** Where each kind of telling phrase stands in a sentence. Found in one pass, and shared by every rule. */
export class Cues {
  private readonly runs = new Map<Cue, Run[]>();

  constructor(tokens: readonly Token[]) {
    for (let at = 0; at < tokens.length; at++) {
      const found = TABLE.at(tokens, at);
      const { lower, text, capital } = tokens[at];
      if (!found) {
        const cue = lower.length >= SHORTEST_TERM ? cueOfEnding(lower) : null;
        if (cue) this.add(cue, { from: at, to: at + 1 });
        continue;
      }
      for (const cue of found.meaning) {
        if (cue === "libraryInCapitals" && capital) this.add("library", found);
        else if (cue === "lawInCapitals" && text === text.toUpperCase()) this.add("law", found);
        else if (cue === "lawTitle" && capital && at > 0 && tokens[at - 1].capital) this.add("law", found);
        else if (cue === "lawSubject" && capital && tokens[found.to - 1].capital) this.add("law", found);
        else if (cue === "numberedLaw" && capital && tokens[found.to]?.kind === "number") this.add("law", found);
        else this.add(cue, found);
      }
      if (found.meaning.includes("idiom")) at = found.to - 1;
    }
  }

  private add(cue: Cue, run: Run): void {
    if (!this.runs.get(cue)?.push(run)) this.runs.set(cue, [run]);
  }

  kinds(): Iterable<Cue> {
    return this.runs.keys();
  }

  all(cue: Cue): readonly Run[] {
    return this.runs.get(cue) ?? NONE;
  }

  /** The first phrase of the first of these kinds that occurs. */
  first(...cues: Cue[]): Run | undefined {
    for (const cue of cues) if (this.runs.has(cue)) return this.runs.get(cue)![0];
    return undefined;
  }

  domain(): Domain {
    if (!this.runs.size) return "general";
    return DOMAIN_CUES.find(([, cues]) => this.first(...cues))?.[0] ?? "general";
  }

  /** A phrase that starts within `reach` tokens after a run. */
  after(run: Run, cue: Cue, reach: number): Run | undefined {
    return this.all(cue).find(({ from }) => from >= run.to && from < run.to + reach);
  }

  /** A phrase that ends within `reach` tokens before a run. */
  before(run: Run, cue: Cue, reach: number): Run | undefined {
    return this.all(cue).find(({ to }) => to <= run.from && to > run.from - reach);
  }

  /** From a phrase of one kind to one of another that closely follows it. */
  pair(first: Cue, second: Cue, reach: number): Run | undefined {
    for (const run of this.all(first)) {
      const next = this.after(run, second, reach);
      if (next) return { from: run.from, to: next.to };
    }
    return undefined;
  }
}
