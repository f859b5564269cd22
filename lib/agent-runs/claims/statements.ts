import type { Span } from "@/lib/engine/text/token";
import { IMPERATIVES, OUTPUT_HEADING, PLAN_HEADING, REPORT_AND_PLAN_HEADING } from "../knowledge/grammar";
import { isContentWord } from "../text/terms";
import { wordSet } from "../text/word-list";
import { type Block, readBlocks } from "./blocks";
import { hasPredicate, isFigure, splitClauses, splitSentences } from "./clauses";
import { type Figure, figuresIn } from "./figures";
import { asDone, inPlainWords } from "./idioms";
import { withPlainJoints } from "./joints";
import { filesIn, identifiersIn, type Named } from "./names";
import { withoutOpener } from "./openers";
import { type Cell, cellsIn, holdsProse, withoutRowNumber } from "./rows";
import { readStances, tellsOwnPast } from "./stance";
import { hasWord, isLiteral, placeOfWord, termsIn, type Token, tokenize, wording } from "./tokens";
import { readVerb, type Verb } from "./verb";

/** A clause, list item or table row of what an agent said. It becomes a claim if a rule finds something to check. */
export interface Statement extends Span {
  /** The whole message, which the offsets index. */
  source: string;
  /** All its tokens, and those that are put forward as fact. */
  tokens: Token[];
  asserted: Token[];
  sentence: Token[];
  /** The wording of the asserted tokens, and of the whole sentence. */
  words: string;
  sentenceWords: string;
  verb: Verb | null;
  /** The files, and the hashes, reference numbers and the like, among the asserted tokens. */
  files: Named[];
  identifiers: Named[];
  /** The statement before it, from which it may take its subject. */
  previous: Statement | null;
  /** The tokens of the heading or lead-in above a list or table. */
  leadIn: Token[];
  /** Set for a table row. */
  cells?: Cell[];
  figures: readonly Figure[];
}

export interface Said {
  source: string;
  statements: Statement[];
  /** Fenced blocks that are presented as what a tool printed. */
  outputs: Span[];
}

/** What a heading or a line that ends in a colon passes down. */
interface LeadIn {
  tokens: Token[];
  verb: Verb | null;
  /** What stands under it has not happened. */
  suspended: boolean;
  isHeading: boolean;
}

const NO_LEAD_IN: LeadIn = { tokens: [], verb: null, suspended: false, isHeading: false };
const ILLUSTRATING = wordSet("example sample like expected now format");
const EDGE_MARKS = wordSet("| : ,");
const TICKED = /\[x\]\s+$/i;
const LABEL_LENGTH = 4;

export function readStatements(source: string): Said {
  const said: Said = { source, statements: [], outputs: [] };
  const leadIns = new Map<Block | null, LeadIn>();
  const blocks = readBlocks(source);
  const leading = new Set(blocks.map(({ leadIn }) => leadIn));
  for (const block of blocks) {
    // Prose under "Next steps" may still report what was done; its own verbs say which it is.
    const above = (block.kind !== "prose" && leadIns.get(block.leadIn)) || NO_LEAD_IN;
    if (block.kind !== "fence") {
      const own = readBlock(source, block, above, said.statements);
      if (leading.has(block)) leadIns.set(block, { ...own, suspended: own.suspended || isPlanHeading(own.tokens) });
    } else if (!above.suspended && OUTPUT_HEADING.test(wording(above.tokens)) && !hasWord(above.tokens, ILLUSTRATING)) {
      said.outputs.push(block);
    }
  }
  return said;
}

/** Adds the statements of a block, and gives what it passes down to those under it. */
function readBlock(source: string, block: Block, above: LeadIn, statements: Statement[]): LeadIn {
  const isTicked = block.kind === "item" && TICKED.test(source.slice(Math.max(0, block.start - 6), block.start));
  const written = inPlainWords(tokenize(source.slice(block.start, block.end), block.start));
  const all = isTicked ? asDone(written) : written;
  const isRow = block.kind === "row";
  const isOneClause = isRow && !holdsProse(all);
  const cells = isOneClause ? cellsIn(source, block) : undefined;
  const name = all.find(({ kind }) => kind !== "mark");
  // What is ticked off, or told as one's own past, has happened under any heading.
  const isUnderAPlan = above.suspended && !isTicked && !(above.isHeading && tellsOwnPast(all));
  let passedDown: LeadIn = { tokens: [], verb: null, suspended: isUnderAPlan, isHeading: false };

  for (const whole of isRow ? [withoutRowNumber(all, block)] : splitSentences(all)) {
    const sentence = isRow ? trimMarks(whole) : withPlainJoints(withoutOpener(whole));
    const clauses = isOneClause ? [{ tokens: sentence, link: "" }] : splitClauses(sentence);
    const stances = readStances(clauses, sentence.at(-1)?.word === "?");
    const suspended = isUnderAPlan || hasPlanLabel(whole);
    const sentenceWords = wording(sentence);
    let verb: Verb | null = null;
    for (let at = 0; at < clauses.length; at += 1) {
      const { tokens, link } = clauses[at];
      if (!tokens.length) continue;
      const asserted = suspended ? [] : stances[at].asserted;
      verb = readVerb(asserted, verb, link);
      // An item that starts with a name takes its verb from above: "Files created:" and then "- a.ts".
      if (!verb && above.verb && isLiteral(name) && asserted.includes(name!)) verb = { ...above.verb, at: -1 };
      const shown = trimMarks(tokens);

      const statement: Statement = {
        source,
        start: shown[0].start,
        end: shown[shown.length - 1].end,
        sentence,
        sentenceWords,
        leadIn: above.tokens,
        cells,
        tokens,
        asserted,
        words: asserted.length === sentence.length ? sentenceWords : wording(asserted),
        verb,
        files: filesIn(asserted),
        identifiers: identifiersIn(asserted),
        previous: statements.at(-1) ?? null,
        figures: [],
      };
      if (asserted.some(isFigure)) statement.figures = figuresIn(statement);
      statements.push(statement);
    }
    passedDown = {
      tokens: whole,
      verb: verb && verb.voice !== "others" ? { ...verb, voice: "own" } : null,
      suspended: suspended || (stances[stances.length - 1].suspended && !isATitle(whole)),
      isHeading: block.kind === "heading",
    };
  }
  return passedDown;
}

/** "Test run" and "Deploy summary" only look like orders, and what stands under them is a report. */
function isATitle(tokens: readonly Token[]): boolean {
  const isOfATitle = ({ word }: Token): boolean => isContentWord(word) || word === "and" || word === "&";
  return tokens.length <= LABEL_LENGTH && IMPERATIVES.has(tokens[0].word) && tokens.every(isOfATitle);
}

function hasPlanLabel(sentence: readonly Token[]): boolean {
  const colon = placeOfWord(sentence, ":");
  return colon > 0 && colon <= LABEL_LENGTH && isPlanHeading(sentence.slice(0, colon));
}

function isPlanHeading(tokens: readonly Token[]): boolean {
  if (tokens.length > 6 && hasPredicate(tokens)) return false;
  const words = wording(tokens);
  return PLAN_HEADING.test(words) && !REPORT_AND_PLAN_HEADING.test(words);
}

function trimMarks(tokens: Token[]): Token[] {
  let start = 0;
  let end = tokens.length;
  while (end - start > 1 && tokens[start].word === "|") start += 1;
  while (end - start > 1 && EDGE_MARKS.has(tokens[end - 1].word)) end -= 1;
  return end - start === tokens.length ? tokens : tokens.slice(start, end);
}

/** "I also …" and "… as well" tell of a further piece of work, which needs a call of its own. */
export function isAnAddition({ words }: Statement): boolean {
  return / (also |as well |too ([.,!] |$))/.test(words);
}

/** For a verb that shares its subject, as in "it is committed and pushed", the statement that has the subject. */
export function headOf(statement: Statement): Statement {
  const { previous, sentence, verb } = statement;
  const isJoined = verb?.at === 0 && previous?.sentence === sentence && previous.verb?.voice === verb.voice;
  return isJoined ? headOf(previous) : statement;
}

/** The terms of all that a statement asserts, but for its verb. */
export function subjectOf({ asserted, verb }: Statement): string[] {
  return termsIn(asserted.filter((_, at) => at !== verb?.at));
}
