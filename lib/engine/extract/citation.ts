import type { NameIndex } from "../facts/name-index";
import type { Document } from "../text/document";
import type { Term } from "../words/terms";
import { hasWord, lowerAt, textOf, type Run, type Token } from "../text/token";
import { SOURCE_AFTER, SOURCE_BEFORE, WORLD_NOUNS } from "../vocabulary/cues";
import { FIRST_PERSON } from "../vocabulary/grammar";
import { wordSet } from "../vocabulary/word-table";
import { properNames } from "./names/proper-names";
import type { Reading } from "./reading";
import type { Stretch } from "./stretch";

/** "Studies show" and "Industry data suggests" open with a capital, and name nobody. */
const NOBODY =
  wordSet(`studies study research researchers experts analysts data surveys survey reports report industry recent new statistics stats scientists evidence independent
  everyone people customers clients users teams science most many some market internal third national global government official latest one another`);
const OWNING_VERBS = wordSet(
  "has had serves employs operates runs raised reported generated earned charges costs claims boasts",
);
const SUPERSCRIPTS = "¹²³⁴⁵⁶⁷⁸⁹†‡";

function isOwnName({ names }: Reading, run: Run): boolean {
  return names.some(
    ({ from, to, meaning }) => from < run.to && run.from < to && /^(company|person|product)$/.test(meaning[0].kind),
  );
}

function isOwnLink({ lower }: Token, index: NameIndex): boolean {
  const host = lower
    .replace(/^\w+:\/\//, "")
    .split("/")[0]
    .replaceAll("-", "");
  return index.company.some(({ words }) => host.includes(words[0] === "the" ? words[1] : words[0]));
}

function namedSource(reading: Reading, index: NameIndex): string | null {
  const { tokens } = reading;
  for (const run of properNames(tokens)) {
    if (
      isOwnName(reading, run) ||
      tokens.slice(run.from, run.to).every(({ lower }) => NOBODY.has(lower)) ||
      lowerAt(tokens, run.from - 1) === "our"
    )
      continue;
    if (run.to - run.from === 1 && index.withPart(tokens[run.from].lower).some(({ title }) => title)) continue;
    let before = run.from;
    while (
      before > run.from - 4 &&
      (/^(the|a|an|:|new|recent|latest)$/.test(lowerAt(tokens, before - 1)) || tokens[before - 1]?.kind === "number")
    )
      before--;
    const cue = SOURCE_BEFORE.before(tokens, before);
    const follows = tokens
      .slice(run.to, run.to + 4)
      .findIndex(({ lower, kind }) => SOURCE_AFTER.has(lower) || kind === "mark");
    const isFollowed =
      (follows >= 0 && tokens[run.to + follows].kind === "word") ||
      (run.to - run.from > 1 && SOURCE_AFTER.has(tokens[run.to - 1].lower));
    const inBrackets =
      lowerAt(tokens, before - 1) === "(" &&
      (/^(19|20)\d\d$/.test(lowerAt(tokens, run.to + 1)) ||
        /^(19|20)\d\d$/.test(lowerAt(tokens, run.to)) ||
        (lowerAt(tokens, run.to) === ")" && run.to + 2 >= tokens.length));
    const signsSentence =
      /^[–—]$/.test(lowerAt(tokens, run.from - 1)) && run.to >= tokens.length - 1 && run.to - run.from > 1;
    if (cue || isFollowed || inBrackets || signsSentence) return textOf(tokens, run);
  }
  return null;
}

/** The outside source that a sentence names or links to, itself or in its footnote. */
export function citationOf(reading: Reading, document: Document, index: NameIndex): string | null {
  const { tokens, sentence } = reading;
  for (const token of tokens) {
    if (token.kind === "url" && !isOwnLink(token, index) && !/^(\/|#|mailto:|$)/.test(token.lower)) return token.lower;
    const mark =
      token.kind === "footnote"
        ? token.text.replace(/[[\]^]/g, "")
        : SUPERSCRIPTS.includes(token.text)
          ? token.text
          : null;
    const note = mark ? document.footnotes.get(mark)?.tokens.slice(0, 40) : null;
    const isOutside =
      note &&
      !note.some(
        ({ lower, text }) =>
          (FIRST_PERSON.has(lower) && text !== "US") ||
          lower === "internal" ||
          index.company.some(({ words }) => words[0] === lower),
      );
    if (
      isOutside &&
      (note.some(({ kind }) => kind === "url") || properNames(note).some(({ from }) => !NOBODY.has(note[from].lower)))
    )
      return textOf(note, { from: 0, to: note.length });
  }
  const next = sentence.next?.tokens ?? [];
  const sourceLine =
    next.length < 30 &&
    next.slice(0, 2).some(({ lower }) => lower === "source") &&
    !next.some(({ lower, text }) => (FIRST_PERSON.has(lower) && text !== "US") || lower === "internal");
  return namedSource(reading, index) ?? (sourceLine ? textOf(next, { from: 0, to: next.length }) : null);
}

/** Whether a figure's own part of the sentence speaks of the company: "we", "our", its name or its product's. */
export function speaksOfCompany(reading: Reading, stretch: Stretch): boolean {
  const { tokens, terms } = reading;
  const hasSubject =
    terms.slice(stretch.from, stretch.anchor.from).some((term) => term && !term.minor) ||
    (stretch.anchor.from - stretch.from <= 1 && stretch.noun.to > stretch.noun.from);
  const from = hasSubject ? stretch.from : stretch.leadFrom;
  for (let i = from; i < stretch.to; i++) {
    if (FIRST_PERSON.has(tokens[i].lower) && tokens[i].text !== "US" && !WORLD_NOUNS.has(lowerAt(tokens, i + 1)))
      return true;
    if (tokens[i].lower === "the" && /^(company|organi[sz]ation|nonprofit|charity)$/.test(lowerAt(tokens, i + 1)))
      return true;
  }
  return isOwnName(reading, { from, to: stretch.to });
}

/** "Cratemoor has 37 customers" is not about our customers, whatever its figure. */
export function otherOwner({ tokens, names, terms }: Reading, { from, anchor }: Stretch): Term | null {
  const name = names.findLast((each) => each.from >= from && each.to <= anchor.from);
  if (
    !name ||
    !name.meaning.every(({ kind }) => /^(competitor|customer|partner|investor)$/.test(kind)) ||
    name.from > from + 2
  )
    return null;
  const owns = tokens[name.to - 1].possessive || OWNING_VERBS.has(tokens[name.to].lower);
  return owns && !hasWord(tokens, FIRST_PERSON, name.to, anchor.to + 3) ? terms[name.from] : null;
}
