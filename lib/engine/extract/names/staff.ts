import type { NameIndex } from "../../facts/name-index";
import type { Sentence } from "../../text/document";
import { lowerAt, spanOf, textOf, type Token } from "../../text/token";
import { COMPANY_ENDINGS } from "../../vocabulary/names";
import {
  BEFORE_AN_EMPLOYER,
  BEFORE_ANOTHERS_TITLE,
  BETWEEN_NAME_AND_TITLE,
  BETWEEN_TITLE_AND_NAME,
} from "../../vocabulary/titles";
import { isCommonWord } from "../../words/terms";
import type { NameClaim } from "../claim";
import type { Reading, SentenceReader } from "../reading";
import { isCompanyOrProduct, isOurCompany, type Mention } from "./mention";
import { mentionsIn, type Mentions } from "./mentions";
import type { Title } from "./titles";

// Lengths are in tokens.
const FARTHEST_TITLE_AFTER = 5;
const FARTHEST_TITLE_BEFORE = 3;
const LONGEST_SIGN_OFF = 3;
const LONGEST_TITLE_LINE = 14;
const LONGEST_PERSON = 5;

/** The title comes just after the name, with only linking words or the company's name between. */
function followsName(tokens: readonly Token[], title: Title, name: Mention, names: readonly Mention[]): boolean {
  if (title.from < name.to || title.from - name.to > FARTHEST_TITLE_AFTER) return false;
  for (let at = name.to; at < title.from; at++) {
    if (BETWEEN_NAME_AND_TITLE.has(tokens[at].lower)) continue;
    if (!names.some((other) => isOurCompany(other) && other.from <= at && at < other.to)) return false;
  }
  return true;
}

function precedesName(tokens: readonly Token[], title: Title, name: Mention): boolean {
  if (title.to > name.from || name.from - title.to > FARTHEST_TITLE_BEFORE) return false;
  for (let at = title.to; at < name.from; at++) if (!BETWEEN_TITLE_AND_NAME.has(tokens[at].lower)) return false;
  return true;
}

function titleBeside({ tokens }: Reading, name: Mention, { names, titles }: Mentions): Title | null {
  if (!titles.length) return null;
  const others = names.filter((other) => other !== name && !isOurCompany(other));
  const before = titles.find((title) => precedesName(tokens, title, name));
  // In "Ines Abara, CEO, Ravi Nand, CTO", the title before Ravi is taken.
  const isTaken = before && before.to < name.from && others.some((other) => followsName(tokens, before, other, names));
  if (before && !isTaken) return before;
  const opensOtherName = (title: Title): boolean => others.some(({ from }) => from === title.to);
  return titles.find((title) => followsName(tokens, title, name, names) && !opensOtherName(title)) ?? null;
}

/** In a signature, the title is on the line below the name. */
function titleBelow(
  { sentence, tokens }: Reading,
  name: Mention,
  reader: SentenceReader,
  index: NameIndex,
): { title: Title; sentence: Sentence } | null {
  const { next } = sentence;
  const isSigned = name.to === tokens.length && name.from <= LONGEST_SIGN_OFF;
  if (!isSigned || !next || next.tokens.length > LONGEST_TITLE_LINE || next.paragraph === sentence.paragraph)
    return null;
  const { titles, names } = mentionsIn(reader.read(next), index);
  const namesPerson = names.some(({ known }) => known[0]?.kind === "person");
  return titles[0]?.from === 0 && !namesPerson ? { title: titles[0], sentence: next } : null;
}

/** "Marlow Foods CFO", "CFO at Marlow Foods". */
function employerOf(tokens: readonly Token[], title: Title, names: readonly Mention[]): Mention | null {
  const link = lowerAt(tokens, title.to);
  const name = names.find(
    ({ from, to }) => to === title.from || (from > title.to && from <= title.to + 2 && BEFORE_AN_EMPLOYER.has(link)),
  );
  if (!name || name.known[0]?.kind === "person") return null;
  // After a comma, an unknown name in mid-sentence may be the next person of a list.
  const isDoubtful = name.to > title.from && link === "," && !name.known.length && name.to < tokens.length - 1;
  return isDoubtful ? null : name;
}

/** "CFO at Marlow Foods", "CFO at a bank" and "your CFO" are not titles at this company. */
function worksElsewhere(tokens: readonly Token[], title: Title, names: readonly Mention[]): boolean {
  const employer = employerOf(tokens, title, names);
  if (employer) return !isCompanyOrProduct(employer.known);
  if (BEFORE_ANOTHERS_TITLE.has(lowerAt(tokens, title.from - 1))) return true;
  return lowerAt(tokens, title.to) === "at" && /^an?$/.test(lowerAt(tokens, title.to + 1));
}

/** "Staff Engineer, Build Tools" is a post and its team. */
function isPostAndTeam(tokens: readonly Token[], title: Title, { known, meant, to }: Mention): boolean {
  return !known.length && !meant && title.from === 0 && lowerAt(tokens, title.to) === "," && to >= tokens.length - 4;
}

export function looksLikePerson(tokens: readonly Token[], { from, to }: Mention): boolean {
  if (to - from < 2 || to - from > LONGEST_PERSON) return false;
  const words = tokens.slice(from, to);
  const isFirm = words.some(({ lower }) => COMPANY_ENDINGS.has(lower) || lower === "&" || lower === "of");
  return !isFirm && words.some(({ lower }) => !isCommonWord(lower));
}

/** The title that a person is given at this company; "elsewhere" for one at another; null for none. */
export function titleHeld(
  reading: Reading,
  name: Mention,
  mentions: Mentions,
  reader: SentenceReader,
  index: NameIndex,
): NameClaim["title"] | "elsewhere" {
  const beside = titleBeside(reading, name, mentions);
  const placed = beside ? { title: beside, sentence: reading.sentence } : titleBelow(reading, name, reader, index);
  if (!placed) return null;
  const { tokens } = placed.sentence;
  if (beside && isPostAndTeam(tokens, beside, name)) return "elsewhere";
  const others = beside
    ? mentions.names.filter((other) => other !== name)
    : mentionsIn(reader.read(placed.sentence), index).names;
  return worksElsewhere(tokens, placed.title, others)
    ? "elsewhere"
    : { ...spanOf(tokens, placed.title), text: textOf(tokens, placed.title) };
}
