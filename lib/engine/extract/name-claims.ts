import type { NameIndex } from "../facts/name-index";
import type { Sentence } from "../text/document";
import { hasWord, lowerAt, pastHyphen, spanOf, textOf, type Token } from "../text/token";
import { FIRST_PERSON } from "../vocabulary/grammar";
import {
  BEFORE_A_LIST,
  CERTIFIED_WORDS,
  COMPANY_ENDINGS,
  RELATION_AFTER,
  RELATION_BEFORE,
  RELATION_OF_KEY,
  USING_VERBS,
  type Relation,
} from "../vocabulary/names";
import { wordSet } from "../vocabulary/word-table";
import { isCommonWord } from "../words/terms";
import type { NameClaim } from "./claim";
import { mentionsIn, type Mention, type Mentions } from "./name-mentions";
import type { Reading, SentenceReader } from "./reading";
import type { Title } from "./titles";

const LIST_JOINS = wordSet(", and & or • | / ; the alongside plus");
const GREETINGS = wordSet("hi hello dear hey morning attn to cc");
const BETWEEN_NAME_AND_TITLE = wordSet(
  ", ( | – — - • our its the is as who a an company new own serves has been joins joined was will be organization organisation",
);
const AUXILIARIES = wordSet(
  "both all already now have has also just recently officially each who is are was were will",
);
const NOT_HELD = wordSet(
  "not pursuing toward towards working planned planning pending yet isn't aren't your their need needs require requires required if whether help helps",
);
const RELATIONS = new Set<string>(RELATION_OF_KEY.values());

/** Names joined into one list: "A, B and C". */
function listsOf(tokens: readonly Token[], names: readonly Mention[]): Mention[][] {
  const lists: Mention[][] = [];
  for (const name of names) {
    const last = lists.at(-1)?.at(-1);
    const joined =
      last &&
      name.from > last.to &&
      name.from - last.to <= 3 &&
      tokens.slice(last.to, name.from).every(({ lower }) => LIST_JOINS.has(lower));
    if (joined && last.known[0]?.kind !== "company" && name.known[0]?.kind !== "company") lists.at(-1)!.push(name);
    else lists.push([name]);
  }
  return lists;
}

function relationBefore(tokens: readonly Token[], from: number): Relation | null {
  for (let at = from, turns = 0; turns < 4; turns++) {
    const cue = RELATION_BEFORE.before(tokens, at);
    const gap = tokens.slice(at, from).map(({ lower }) => lower);
    // "Customers in Ohio" and "investors from Europe" name places; "your customers" are not ours.
    if (cue)
      return /^(your|their)$/.test(lowerAt(tokens, cue.from - 1)) ||
        gap[0] === "from" ||
        (gap[0] === "at" && cue.meaning !== "partner") ||
        gap[0] === "with" ||
        (gap[0] === "to" && cue.meaning !== "certification")
        ? null
        : cue.meaning;
    const filler = BEFORE_A_LIST.before(tokens, at);
    if (!filler) break;
    at = filler.from;
  }
  // "Companies like…", "hospitals such as…", in a sentence about who relies on the company.
  const examples =
    /^(like|including|as)$/.test(lowerAt(tokens, from - 1)) &&
    (tokens[from - 1].lower !== "as" || lowerAt(tokens, from - 2) === "such");
  const earlier = examples ? RELATION_BEFORE.within(tokens, 0, from).at(-1) : undefined;
  return earlier && earlier.meaning !== "product"
    ? earlier.meaning
    : examples && hasWord(tokens, USING_VERBS) && hasWord(tokens, FIRST_PERSON)
      ? "customer"
      : null;
}

function relationAfter(reading: Reading, to: number): Relation | null {
  const { tokens, names } = reading;
  for (let at = pastHyphen(tokens, to); at < to + 4; at++) {
    const cue = RELATION_AFTER.at(tokens, at);
    if (cue) return cue.meaning === "certification" && at > to + 1 ? null : cue.meaning;
    if (USING_VERBS.has(lowerAt(tokens, at))) {
      const isOurs =
        names.some(({ from, meaning }) => from > at && from < at + 8 && /^(company|product)$/.test(meaning[0].kind)) ||
        /^(us|our)$/.test(lowerAt(tokens, at + 1)) ||
        /^(us|our)$/.test(lowerAt(tokens, at + 2));
      return isOurs ? "customer" : null;
    }
    if (!AUXILIARIES.has(lowerAt(tokens, at)) && lowerAt(tokens, at) !== ",") break;
  }
  return null;
}

/** A bulleted name, or a line of names, takes its relation from the line that introduces it. */
function relationOfLead({ sentence, tokens }: Reading, list: readonly Mention[]): Relation | null {
  const lead = (sentence.lead ?? sentence.heading)?.tokens;
  if (
    !lead ||
    sentence.paragraph.kind === "row" ||
    lead.length > 12 ||
    list[0].from > 1 ||
    (tokens.length - list.at(-1)!.to > 1 && !list.some(({ known }) => known.length))
  )
    return null;
  const cue = sentence.lead || sentence.previous === sentence.heading ? RELATION_BEFORE.within(lead).at(-1) : undefined;
  // "Our investors" introduces a list of them; "Investor update" does not.
  return cue && lead.slice(cue.to).every(({ kind }, i) => kind === "mark" || BEFORE_A_LIST.at(lead, cue.to + i))
    ? cue.meaning
    : null;
}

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

function looksLikePerson(tokens: readonly Token[], { from, to }: Mention): boolean {
  return (
    to - from >= 2 &&
    to - from <= 5 &&
    !tokens.slice(from, to).some(({ lower }) => COMPANY_ENDINGS.has(lower) || lower === "&" || lower === "of") &&
    !tokens.slice(from, to).every(({ lower }) => isCommonWord(lower))
  );
}

function relationOfList(
  reading: Reading,
  list: readonly Mention[],
): { stated: Relation | null; implied: Relation | null } {
  const stated =
    relationBefore(reading.tokens, list[0].from) ??
    relationAfter(reading, list.at(-1)!.to) ??
    relationOfLead(reading, list);
  const fellow = list.flatMap(({ known }) => known).find(({ kind }) => RELATIONS.has(kind));
  // A comma alone may join a name to its place or its person, so a list needs its "and".
  const isList =
    list.length > 2 ||
    (list.length === 2 &&
      reading.tokens.slice(list[0].to, list[1].from).some(({ lower }) => lower !== "," && lower !== "the"));
  return { stated, implied: isList && fellow ? (fellow.kind as Relation) : null };
}

export function nameClaims(reading: Reading, reader: SentenceReader, index: NameIndex): NameClaim[] {
  const { sentence, tokens } = reading;
  const mentions = mentionsIn(reading, index);
  if (!mentions.names.length) return [];
  return listsOf(tokens, mentions.names).flatMap((list) => {
    const { stated, implied } = relationOfList(reading, list);
    return list.flatMap((name): NameClaim[] => {
      const { known, meant } = name;
      const first = known[0] ?? meant;
      const isAddressee = name.from <= 4 && hasWord(tokens, GREETINGS, 0, 1) && tokens.length <= name.to + 2;
      if (isAddressee && !known.some(({ fact, words }) => fact.internal && words.length === name.to - name.from))
        return [];
      const mayBePerson = first ? first.kind === "person" : looksLikePerson(tokens, name);
      const beside = mayBePerson ? titleOf(reading, name, mentions) : null;
      const placed = beside
        ? { title: beside, sentence }
        : mayBePerson
          ? titleBelow(reading, name, reader, index)
          : null;
      const elsewhere =
        placed &&
        worksElsewhere(
          placed.sentence.tokens,
          placed.title,
          placed.sentence === sentence
            ? mentions.names.filter((other) => other !== name)
            : mentionsIn(reader.read(placed.sentence), index).names,
        );
      const title =
        placed && !elsewhere
          ? { ...spanOf(placed.sentence.tokens, placed.title), text: textOf(placed.sentence.tokens, placed.title) }
          : null;
      const founded =
        mayBePerson &&
        lowerAt(tokens, list[0].from - 1) === "by" &&
        tokens.slice(0, name.from).some(({ lower }) => lower === "founded" || lower === "cofounded");
      const held =
        name.isCertification &&
        (hasWord(tokens, CERTIFIED_WORDS) || implied !== null || /^(we're|we|our)$/.test(tokens[0].lower)) &&
        !hasWord(tokens, NOT_HELD, name.from - 6, name.to + 3);
      const isPlain =
        !first &&
        tokens.slice(name.from, name.to).every(({ lower }) => isCommonWord(lower)) &&
        name.to - name.from === 1;
      const relation =
        title || founded
          ? "staff"
          : name.isCertification
            ? held
              ? "certification"
              : null
            : placed || isPlain
              ? null
              : (stated ?? (first ? null : implied));
      if (!first && !relation) return [];
      return [
        {
          kind: "name",
          sentence,
          ...spanOf(tokens, name),
          isPerson: mayBePerson && ((first !== null && first !== undefined) || relation === "staff"),
          known,
          meant,
          relation,
          title,
        },
      ];
    });
  });
}
