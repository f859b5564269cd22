import { OUTPUT_HEADING, PLAN_HEADING } from "../knowledge/grammar";
import { termsOf } from "../knowledge/terms";
import { type Block, cellsOf, readBlocks } from "./blocks";
import { hasPredicate, splitClauses, splitSentences } from "./clauses";
import { readStances } from "./stance";
import { type Token, tokenize } from "./tokens";
import { readVerb, type Verb } from "./verb";

/** A clause, list item or table row of what an agent said. It becomes a claim if a rule finds something to check. */
export interface Statement {
  /** The whole message, which the offsets index. */
  source: string;
  start: number;
  end: number;
  /** All its tokens, and those that are put forward as fact. */
  tokens: Token[];
  asserted: Token[];
  /** The tokens of its whole sentence. */
  sentence: Token[];
  verb: Verb | null;
  /** The statement before it, from which it may take its subject. */
  previous: Statement | null;
  /** The tokens of the heading or lead-in above a list or table. */
  leadIn: Token[];
  /** For a table row, where each cell starts, and the terms of its column's heading. */
  cells?: { start: number; column: string[] }[];
  /** A fenced block that is presented as what a tool printed. */
  isOutput?: boolean;
}

interface LeadIn {
  tokens: Token[];
  verb: Verb | null;
  /** What stands under it has not happened. */
  suspended: boolean;
}

const NO_LEAD_IN: LeadIn = { tokens: [], verb: null, suspended: false };

export function readStatements(source: string): Statement[] {
  const statements: Statement[] = [];
  const leadIns = new Map<Block, LeadIn>();
  for (const block of readBlocks(source)) {
    const above = (block.leadIn && leadIns.get(block.leadIn)) ?? NO_LEAD_IN;
    const text = source.slice(block.start, block.end);
    // Prose under "Next steps" may still report what was done; its own verbs say which it is.
    const suspended = above.suspended && block.kind !== "prose";
    const base = { source, previous: null, verb: null, leadIn: block.kind === "prose" ? [] : above.tokens };
    if (block.kind === "fence") {
      const isOutput =
        !suspended &&
        above.tokens.some(({ word }) => OUTPUT_HEADING.test(word)) &&
        !above.tokens.some(({ word }) => /^(example|sample|like|expected|now|format)$/.test(word));
      if (isOutput)
        statements.push({
          ...base,
          start: block.start,
          end: block.end,
          tokens: [],
          asserted: [],
          sentence: [],
          isOutput,
        });
      continue;
    }

    const tokens = tokenize(text, block.start);
    const firstStart = tokens[0]?.start;
    let last: LeadIn = { ...NO_LEAD_IN, suspended };
    for (const sentence of block.kind === "row" ? [tokens] : splitSentences(tokens)) {
      const clauses = block.kind === "row" ? [{ tokens: trimMarks(sentence), link: "" }] : splitClauses(sentence);
      const stances = readStances(clauses, sentence.at(-1)?.word === "?");
      const label = sentence.findIndex(({ word }) => word === ":");
      const planned = label > 0 && label <= 4 && isPlanHeading(sentence.slice(0, label));
      let verb: Verb | null = null;
      for (const [at, { tokens, link }] of clauses.entries()) {
        if (!tokens.length) continue;
        const asserted = suspended || planned ? [] : stances[at].asserted;
        const inherited: Verb | null =
          at === 0 && block.kind !== "prose" && sentence[0].start === firstStart ? above.verb : null;
        verb = readVerb(asserted, verb, link) ?? (inherited && namesAThing(asserted) ? { ...inherited, at: -1 } : null);
        const shown = trimMarks(tokens);
        const cells =
          block.columns &&
          cellsOf(text).map(({ start }, column) => ({
            start: block.start + start,
            column: termsOf(block.columns?.[column] ?? ""),
          }));
        const span = { start: shown[0].start, end: shown[shown.length - 1].end };
        statements.push({
          ...base,
          ...span,
          tokens,
          asserted,
          sentence,
          verb,
          cells,
          previous: statements.at(-1) ?? null,
        });
        const isPlan = stances[at].suspended || isPlanHeading(tokens);
        last = {
          tokens: sentence,
          verb: verb?.voice === "others" || !verb ? null : { ...verb, voice: "own" },
          suspended: suspended || isPlan,
        };
      }
    }
    leadIns.set(block, last);
  }
  return statements;
}

function isPlanHeading(tokens: readonly Token[]): boolean {
  return PLAN_HEADING.test(tokens.map(({ word }) => word).join(" ")) && (tokens.length <= 6 || !hasPredicate(tokens));
}

/** An item that starts with a name takes its verb from above: "Files created:" and then "- a.ts". */
function namesAThing(tokens: readonly Token[]): boolean {
  const first = tokens.find(({ kind }) => kind !== "mark");
  return first?.kind === "code" || first?.kind === "name";
}

function trimMarks(tokens: Token[]): Token[] {
  let [start, end] = [0, tokens.length];
  while (end - start > 1 && tokens[start].word === "|") start += 1;
  while (end - start > 1 && /^[|:,]$/.test(tokens[end - 1].word)) end -= 1;
  return tokens.slice(start, end);
}

/** The terms of the words and names among some tokens. */
export function termsIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ kind, word, text }) => (kind === "mark" || kind === "number" ? [] : termsOf(word || text)));
}
