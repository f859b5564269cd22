import { WEIGHT } from "../../extract/subject";
import { hasWord, lowerAt } from "../../text/token";
import { termOf, termTest } from "../../words/terms";
import { CHANGE } from "../bind/cell-subject";
import type { Derived } from "../bind/growth";
import { OWNER } from "../bind/owners";
import { areSiblings } from "../bind/siblings";
import type { Label } from "../read/label";
import type { CellValue, RowReading } from "../read/read-row";
import { comesTo, sumOf } from "./arithmetic";
import { agreementIn, digitsOf, isMeasured, UNMISTAKABLE } from "./holding";
import type { Look } from "./look";
import { columnOf, isTotal, valueOf, wordBefore } from "./sheet";
import { DIGIT_WORDS, MEAN_WORDS, ROW_NOUNS, SCORE_WORDS, SIGN_WORDS, SUM_WORDS, WHOLE_WORDS } from "./vocabulary";
import { says } from "./wording";

const DOUBLE_FIGURES = 10;
const isRowNoun = termTest(ROW_NOUNS);

function isInSentence({ question: { claim } }: Look, { terms }: Label): boolean {
  const words = claim.sentence.tokens.flatMap(({ kind, lower, text }) =>
    kind === "word" ? { term: termOf(lower), weight: WEIGHT.head, text } : [],
  );
  return terms.some((term) => !term.minor && words.some((word) => says([word], term)));
}

/** The rows that the figure is said of, if the draft gives it to a name. */
function ownRows({ focus: { owner, rows } }: Look, least: number): RowReading[] {
  return owner && owner.weight >= least ? rows : [];
}

/** Of tables with the same columns, such as each side's players, only that of the figure's owner counts. */
function isOwnersTable(look: Look, rows: readonly RowReading[]): boolean {
  const [first] = rows;
  const owners = ownRows(look, OWNER.inherited);
  const isOwn = (row: RowReading): boolean =>
    rows.includes(row) ||
    row.labels.some(({ isKey, content }) => isKey && content.words.every((word) => first.caption.words.includes(word)));
  return !look.sheet.rows.some((other) => areSiblings(first, other)) || owners.some(isOwn);
}

/** Each table that was read whole, and its rows of any category that the sentence names: "the Shopping campaigns". */
function groupsOf(look: Look): RowReading[][] {
  const {
    sheet,
    question: { claim },
  } = look;
  const said = new Set(claim.sentence.tokens.map(({ lower }) => lower));
  const named = sheet.rowsNamedIn(claim.sentence).filter(({ table }) => table.rowCount === 2);
  for (const { labels } of named) for (const { content } of labels) for (const word of content.words) said.add(word);
  return [...sheet.tables.values()].flatMap((all) => {
    const rows = all.filter((row) => !isTotal(row));
    if (rows.length < 3 || !sheet.isWhole(all) || !isOwnersTable(look, rows)) return [];
    const categories = new Map<string, RowReading[]>();
    for (const row of rows)
      for (const { isKey, content } of row.labels)
        if (!isKey && content.words.some((word) => word.length > 2 && said.has(word)))
          if (!categories.get(content.text)?.push(row)) categories.set(content.text, [row]);
    return [...categories.values(), rows];
  });
}

function totalOrMean(look: Look, rows: readonly RowReading[]): Derived | null {
  const { sentence, figure } = look.question.claim;
  const has = (words: ReadonlySet<string>): boolean => hasWord(sentence.tokens, words, 0, figure.to + 4);
  const owners = ownRows(look, OWNER.inherited);
  const isOfOneRow = owners.some((row) => rows.includes(row));
  const isOfAll = has(SUM_WORDS) || has(WHOLE_WORDS);
  if (isOfOneRow && !isOfAll) return null;
  // A total that the document gives for the figure's owner outranks one that is worked out.
  const isGiven = ({ column }: CellValue): boolean =>
    owners.some(
      (row) => row.table !== rows[0].table && row.values.some((cell) => cell.column.text.endsWith(column.text)),
    );
  const isNamed = ({ column }: CellValue): boolean =>
    look.wording.touches(column) || (isOfAll && isInSentence(look, column));
  const isUnmistakable = isOfAll && digitsOf(figure) >= UNMISTAKABLE;
  for (const cell of rows[0].values.filter(
    (each) => isMeasured(each) && !isGiven(each) && (isUnmistakable || isNamed(each)),
  )) {
    const cells = columnOf(cell, rows);
    const [total, { place, column }] = [sumOf(cells), cell];
    if (cells.length < 2) continue;
    if (comesTo(look, total, cell)) return { formula: `the sum of ${column.text} over ${cells.length} rows`, place };
    if (has(MEAN_WORDS) && comesTo(look, total / cells.length, cell))
      return { formula: `${total} ÷ ${cells.length}`, place };
  }
  return null;
}

/** "16 campaigns", "five players", "two of them". */
function countsRows(look: Look, rows: readonly RowReading[]): boolean {
  const {
    question: { claim },
    wording,
  } = look;
  const [row] = rows;
  const { sentence, figure } = claim;
  if (!Number.isInteger(figure.value) || figure.form !== "plain" || figure.kind === "money") return false;
  const names = [row.caption, ...row.labels.flatMap(({ isKey, column }) => (isKey ? column : []))].flatMap(
    ({ terms }) => terms,
  );
  const isOfThem =
    lowerAt(sentence.tokens, figure.to) === "of" && /^(?:them|the)$/.test(lowerAt(sentence.tokens, figure.to + 1));
  const namesColumn = row.values.some(({ column }) => column.terms.slice(-1).some((term) => says(wording.noun, term)));
  const isPluralNoun = figure.kind === "count" && wording.noun.some(({ text }) => text.endsWith("s"));
  const isRows = wording.noun.some(({ term, text }) => isRowNoun(term) || SIGN_WORDS.has(text));
  const isDays = row.periods.length > 0 && figure.unit?.dimension === "time";
  const isOwned = ownRows(look, OWNER.inherited).length > 0;
  const isOfAll = !isOwned || wordBefore(claim) === "of" || rows.length < row.table.rowCount;
  const isOtherNoun = isOfAll && (isOfThem || (isPluralNoun && !namesColumn));
  return isRows || isDays || isOtherNoun || names.some((term) => says(wording.noun, term));
}

type Condition = [text: string, test: (value: number) => boolean];

/** The conditions that the sentence may put on a column. */
function conditionsOn(look: Look, cell: CellValue): Condition[] {
  const { claim, neighbours } = look.question;
  const { tokens } = claim.sentence;
  const signs = CHANGE.test(cell.column.text) ? tokens.flatMap(({ lower }) => SIGN_WORDS.get(lower) ?? []) : [];
  const bySign = signs.map((sign): Condition => [sign > 0 ? "above 0" : "below 0", (value) => sign * value > 0]);
  const isDouble = tokens.some(({ lower }, at) => lower === "double" && hasWord(tokens, DIGIT_WORDS, at + 1, at + 3));
  if (isDouble && SCORE_WORDS.has(cell.column.tokens.at(-1)!.lower))
    return [[`of ${DOUBLE_FIGURES} or more`, (value) => value >= DOUBLE_FIGURES]];
  const isNamed = isInSentence(look, cell.column);
  const isRate = cell.amounts[0].kind === "percent";
  const bounds = neighbours.flatMap(({ figure }) =>
    figure !== claim.figure && (figure.kind === "percent" ? isRate : isNamed) ? figure.value : [],
  );
  const byPresence: Condition[] = [
    ["above 0", (value) => value > 0],
    ["below 0", (value) => value < 0],
  ];
  return [
    ...bySign,
    ...(isNamed ? byPresence : []),
    ...bounds.flatMap((bound): Condition[] => [
      [`of ${bound} or more`, (value) => value >= bound],
      [`below ${bound}`, (value) => value < bound],
    ]),
  ];
}

/** "Two reps came up short. Haddad made 80%, and Vilar 58%." Gives the first of them. */
function rowsListed(look: Look, rows: readonly RowReading[]): RowReading | null {
  const {
    question: { claim },
    sheet,
  } = look;
  if (claim.figure.value < 2 || ownRows(look, OWNER.oblique).some((row) => rows.includes(row))) return null;
  const named = new Set<RowReading>();
  const { sentences } = claim.sentence.paragraph;
  for (const sentence of sentences.slice(sentences.indexOf(claim.sentence)).slice(0, claim.figure.value + 1)) {
    for (const row of sheet.rowsNamedIn(sentence)) if (rows.includes(row)) named.add(row);
    if (named.size === claim.figure.value) return [...named][0];
  }
  return null;
}

function count(look: Look, rows: readonly RowReading[]): Derived | null {
  const { value } = look.question.claim.figure;
  if (value > rows.length || !countsRows(look, rows)) return null;
  const named = rowsListed(look, rows);
  if (named) return { formula: `a count of the ${value} rows that are named`, place: named.cells[0].place };
  if (value === rows.length) return { formula: `a count of ${value} rows`, place: rows[0].cells[0].place };
  for (const cell of rows[0].values.filter(isMeasured))
    for (const [text, test] of conditionsOn(look, cell)) {
      const meeting = columnOf(cell, rows).filter((each) => test(valueOf(each)));
      if (meeting.length === value && value > 0)
        return { formula: `a count of rows with ${cell.column.text} ${text}`, place: meeting[0].place };
    }
  return null;
}

/** "Second in passengers": a row's place from either end of a column that the sentence names. */
function rank(look: Look, rows: readonly RowReading[]): Derived | null {
  const { claim, neighbours } = look.question;
  const isGiven = (cell: CellValue): boolean =>
    neighbours.some(
      (other) => other !== claim && agreementIn({ ...look, question: { ...look.question, claim: other } }, cell),
    );
  for (const row of rows.filter((each) => look.focus.rows.includes(each)))
    for (const cell of row.values.filter(
      (each) => isMeasured(each) && (isInSentence(look, each.column) || isGiven(each)),
    )) {
      const values = columnOf(cell, rows).map(valueOf);
      const places = [1, -1].map((sign) => 1 + values.filter((value) => sign * value > sign * valueOf(cell)).length);
      if (places.includes(claim.figure.value)) return { formula: `its rank by ${cell.column.text}`, place: cell.place };
    }
  return null;
}

/** What follows from a whole column: a total, a mean, a rank, or a count of rows. */
export function fromColumn(look: Look): Derived | null {
  const { claim, pair } = look.question;
  if (pair) return null;
  for (const rows of groupsOf(look)) {
    const derived = claim.figure.form === "ordinal" ? rank(look, rows) : (count(look, rows) ?? totalOrMean(look, rows));
    if (derived) return derived;
  }
  return null;
}
