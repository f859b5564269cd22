import type { NameIndex } from "../../facts/name-index";
import type { Sentence } from "../../text/document";
import { lowerAt, spanOf, textOf, type Token } from "../../text/token";
import { COMPANY_ENDINGS } from "../../vocabulary/names";
import { wordSet } from "../../vocabulary/word-table";
import { isCommonWord } from "../../words/terms";
import type { NameClaim } from "../claim";
import { mentionsIn, type Mention, type Mentions } from "./mentions";
import type { Reading, SentenceReader } from "../reading";
import type { Title } from "./titles";

const BETWEEN_NAME_AND_TITLE = wordSet(
  ", ( | – — - • our its the is as who a an company new own serves has been joins joined was will be organization organisation group firm charity business trust brand studio agency now",
);

function titleOf({ tokens }: Reading, name: Mention, { names, titles }: Mentions): Title | null {
  const between = (from: number, to: number): boolean =>
    to - from <= 5 &&
    tokens
      .slice(from, to)
      .every(
        ({ lower }, i) =>
          BETWEEN_NAME_AND_TITLE.has(lower) ||
          names.some((other) => other.known[0]?.kind === "company" && other.from <= from + i && from + i < other.to),
      );
  const isPersonAt = (at: number): boolean =>
    names.some((other) => other.from === at && other !== name && other.known[0]?.kind !== "company");
  const after = titles.find(({ from, to }) => from >= name.to && between(name.to, from) && !isPersonAt(to));
  const before = titles.find(
    ({ to }) =>
      to <= name.from &&
      name.from - to <= 3 &&
      tokens.slice(to, name.from).every(({ lower }) => /^(,|:|dr|\.|is)$/.test(lower)),
  );
  const isShared =
    before &&
    before.to < name.from &&
    names.some(
      (other) =>
        other !== name &&
        other.known[0]?.kind !== "company" &&
        other.to <= before.from &&
        between(other.to, before.from),
    );
  return (isShared ? null : before) ?? after ?? null;
}

/** In a signature, the title is on the line below the name. */
function titleBelow(
  { sentence, tokens }: Reading,
  name: Mention,
  reader: SentenceReader,
  index: NameIndex,
): { title: Title; sentence: Sentence } | null {
  const { next } = sentence;
  if (
    !next ||
    name.to !== tokens.length ||
    name.from > 3 ||
    next.tokens.length > 14 ||
    next.paragraph === sentence.paragraph
  )
    return null;
  const { titles, names } = mentionsIn(reader.read(next), index);
  return titles[0]?.from === 0 && !names.some(({ known }) => known[0]?.kind === "person")
    ? { title: titles[0], sentence: next }
    : null;
}

/** "CFO at Marlow Foods" is not a title at this company. */
function worksElsewhere(tokens: readonly Token[], title: Title, names: readonly Mention[]): boolean {
  const employer = names.find(
    ({ from, to }) =>
      (from > title.to && from <= title.to + 2 && /^(at|of|,|with|for)$/.test(tokens[title.to].lower)) ||
      to === title.from,
  );
  if (
    employer &&
    employer.known[0]?.kind !== "person" &&
    (employer.to <= title.from ||
      tokens[title.to].lower !== "," ||
      employer.known.length > 0 ||
      employer.to >= tokens.length - 1)
  )
    return employer.known[0]?.kind !== "company" && employer.known[0]?.kind !== "product";
  return (
    /^(your|their|a|an)$/.test(lowerAt(tokens, title.from - 1)) ||
    (lowerAt(tokens, title.to) === "at" && /^an?$/.test(lowerAt(tokens, title.to + 1)))
  );
}

export function looksLikePerson(tokens: readonly Token[], { from, to }: Mention): boolean {
  return (
    to - from >= 2 &&
    to - from <= 5 &&
    !tokens.slice(from, to).some(({ lower }) => COMPANY_ENDINGS.has(lower) || lower === "&" || lower === "of") &&
    !tokens.slice(from, to).every(({ lower }) => isCommonWord(lower))
  );
}

/** The title that a person is given at this company; "elsewhere" for one at another; null for none. */
export function titleHeld(
  reading: Reading,
  name: Mention,
  mentions: Mentions,
  reader: SentenceReader,
  index: NameIndex,
): NameClaim["title"] | "elsewhere" {
  const beside = titleOf(reading, name, mentions);
  const placed = beside ? { title: beside, sentence: reading.sentence } : titleBelow(reading, name, reader, index);
  if (!placed) return null;
  const { tokens } = placed.sentence;
  // "Staff Engineer, Build Tools" is a post and its team.
  const isPost =
    beside &&
    !name.known.length &&
    !name.meant &&
    beside.from === 0 &&
    lowerAt(tokens, beside.to) === "," &&
    name.to >= tokens.length - 4;
  if (isPost) return "elsewhere";
  const others = beside
    ? mentions.names.filter((other) => other !== name)
    : mentionsIn(reader.read(placed.sentence), index).names;
  return worksElsewhere(tokens, placed.title, others)
    ? "elsewhere"
    : { ...spanOf(tokens, placed.title), text: textOf(tokens, placed.title) };
}
