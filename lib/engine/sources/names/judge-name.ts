import { fail, pass, written, type Judgement } from "../../assess/judgement";
import type { NameClaim } from "../../extract/claim";
import { properNames } from "../../extract/names/proper-names";
import { nameWords } from "../../facts/name-index";
import { pastHyphen, textOf, type Run, type Token } from "../../text/token";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import { editDistance } from "../../words/edit-distance";
import { isCommonWord } from "../../words/terms";
import { keysOfWord, spaced } from "../find/keys";
import type { PassageReading } from "../find/shelf";
import type { Place } from "../read/place";
import { otherDay, strangeDay } from "./other-day";
import { saidOfAnother, swappedName } from "./swapped-name";
import { blendedName } from "./blended-name";
import { mentionsIn, namingAt } from "./mentions";
import { otherHolder } from "./other-holder";
import { ROLES } from "./vocabulary";
import { otherBearer } from "./other-bearer";
import { NEEDS_NO_TRACE, PLACE_WORDS } from "../vocabulary";
import type { Inquiry } from "../judge/inquiry";
import { abbreviatedIn } from "./initials";
import { formOf, holdsAll, stretchesOf, type Stretch } from "./name-trace";

/** Every name is compared with this many passages, and only one without a trace with more. */
const NEAREST_PASSAGES = 3;

function traced(place: Place): Judgement {
  const evidence = place();
  return pass("source", `Named in ${evidence.source}.`, { evidence });
}

/** "U.S." is one word. */
function wordsOf(tokens: readonly Token[]): string[] {
  const words = nameWords(tokens);
  if (words.length > 1 && words.every((word) => word.length === 1)) return [words.join("")];
  const telling = words.filter((word) => !NEEDS_NO_TRACE.has(word) && (word.length > 1 || /\d/.test(word)));
  return telling.length ? telling : words;
}

/** The passages that are most like the name's own sentence. */
function around(
  { sentence }: NameClaim,
  words: readonly string[],
  { shelf, rules }: Inquiry,
  most?: number,
): PassageReading[] {
  const keys = sentence.tokens.flatMap(({ kind, text }) => (kind === "word" ? keysOfWord(text) : []));
  const query = new Map([
    ...keys.map((key) => [key, 0.3] as const),
    ...words.flatMap(keysOfWord).map((key) => [key, 1] as const),
  ]);
  return shelf.search(query, rules, { most });
}

function misspelt(
  claim: NameClaim,
  words: readonly string[],
  stretches: readonly Stretch[],
  { setting }: Inquiry,
): Judgement | null {
  const ours = words.join(" ");
  const allowed = ours.length < 7 ? 0 : ours.length < 11 ? 1 : 2;
  for (const { tokens, place } of stretches)
    for (const run of properNames(tokens)) {
      // A title may stand before the name.
      const name = { from: Math.max(run.from, run.to - words.length), to: run.to };
      const distance = editDistance(ours, nameWords(tokens.slice(name.from, name.to)).join(" "), allowed);
      if (distance === 0 || distance > allowed) continue;
      const [evidence, replacement] = [place(), textOf(tokens, name)];
      return fail(
        "contradicts",
        `This looks like a misspelling of ${replacement}, in ${evidence.source}.`,
        `Change "${written(claim, setting)}" to "${replacement}".`,
        { evidence, replacement },
      );
    }
  return null;
}

/** "Tier 2", where the sources speak only of "Tier 1". */
function misnumbered(
  claim: NameClaim,
  name: readonly Token[],
  stretches: readonly Stretch[],
  { setting, shelf }: Inquiry,
): Judgement | null {
  const [word, number] = name.filter(({ kind }) => kind !== "mark").slice(-2);
  if (number?.kind !== "number" || shelf.hasInCell(`${word.text} ${number.text}`)) return null;
  const numbered = stretches.flatMap(({ tokens, place }) =>
    tokens.flatMap(({ lower }, at) => {
      const next = tokens[pastHyphen(tokens, at + 1)];
      return lower === word.lower && next?.kind === "number" ? { text: next.text, place } : [];
    }),
  );
  if (!numbered.length || numbered.some(({ text }) => text === number.text)) return null;
  const [evidence, text] = [numbered[0].place(), written(claim, setting)];
  const replacement = setting.text.slice(claim.start, number.start) + numbered[0].text;
  return fail(
    "contradicts",
    `${evidence.source} has ${replacement}, not ${text}.`,
    `Change "${text}" to "${replacement}".`,
    { evidence, replacement },
  );
}

function isJoinedToName({ tokens }: Stretch, word: string, step: number): boolean {
  const beside = tokens[tokens.findIndex(({ lower }) => lower === word) + step];
  return beside?.capital === true && !isCommonWord(beside.lower);
}

/** "The Jacks" for the Timberjacks, or "the Cavs" for the Cavaliers. */
function isNicknameOf(word: string, name: string): boolean {
  if (word.length < 4 || name.length < word.length + 3 || !name.endsWith("s")) return false;
  return name.endsWith(word) || name.toLowerCase().startsWith(word.slice(0, -1));
}

function stretchHolding(words: readonly string[], { shelf, rules }: Inquiry): Stretch | undefined {
  if (!words.length) return undefined;
  // In capitals, so that a name which is also a function word is looked for too.
  const sought = words.map((word) => word.toUpperCase());
  for (const passage of shelf.eachHoldingAll(sought, rules)) {
    const stretch = stretchesOf(passage).find((each) => holdsAll(each, words));
    if (stretch) return stretch;
  }
}

function traceOf(claim: NameClaim, tokens: readonly Token[], inquiry: Inquiry): Judgement | null {
  const { shelf } = inquiry;
  const words = wordsOf(tokens);
  const find = (wanted: readonly string[]): Stretch | undefined => stretchHolding(wanted, inquiry);
  const forms = words.map((word) => (/^\d/.test(word) ? word : formOf(word, shelf)));
  const known = forms.filter((form) => form !== null);
  const whole =
    (known.length === words.length ? find(known) : undefined) ??
    (words.length > 1 ? find([words.join("")]) : find(spaced(tokens[0].text).toLowerCase().split(" ")));
  if (whole) return traced(whole.place);

  const stretches = around(claim, words, inquiry).flatMap(stretchesOf);
  const abbreviated = abbreviatedIn(stretches, claim, tokens, words);
  if (abbreviated) return traced(abbreviated.place);
  const full = words.length === 1 && words[0].endsWith("s") && shelf.cellName((name) => isNicknameOf(words[0], name));
  const nicknamed = full ? find([full.toLowerCase()]) : undefined;
  if (nicknamed) return traced(nicknamed.place);
  const wrong = misspelt(claim, words, stretches, inquiry);
  if (wrong) return wrong;
  const isWhole = !claim.relation && known.length === words.length && words.length > 1;
  const [first, apart] = isWhole ? [find(known.slice(0, 1)), find(known.slice(-1))] : [];
  // One person's first name with another's last is nobody's name.
  if (words.length === 2 && first && apart && isJoinedToName(first, known[0], 1) && isJoinedToName(apart, known[1], -1))
    return null;
  // A title or a kind of thing may be added to a name that the sources do hold: "President Okell", "the Tarn Bakery".
  const core = words.filter(
    (word) => !isCommonWord(word) && !PLACE_WORDS.has(word) && !ROLES.has(word.replace(/s$/, "")),
  );
  const part = claim.relation
    ? undefined
    : core.length && core.length < words.length
      ? find(core.map((word) => formOf(word, shelf) ?? word))
      : undefined;
  if (part) return traced(part.place);
  // At the start of a sentence, any word may stand before a full name: "Kickboxer Omar Voss".
  const rest = words.length > 2 && tokens[0] === claim.sentence.tokens[0] ? find(words.slice(1)) : undefined;
  if (rest) return traced(rest.place);
  return apart ? traced(apart.place) : null;
}

/** A name with a trace is still wrong if it is a blend of two, or is given what the prose says of another. */
function misplaced(
  claim: NameClaim,
  run: Run,
  passages: readonly PassageReading[],
  inquiry: Inquiry,
): Judgement | null {
  const { shelf, setting, isAboutSources } = inquiry;
  const prose = passages.filter((passage) => passage.kind === "prose");
  if (!isAboutSources || prose.length < passages.length) return null;
  const mentions = prose.flatMap((reading) => mentionsIn(reading, shelf));
  const blend = blendedName(claim.sentence, run, mentions);
  if (blend) return blend;
  const right =
    otherHolder(namingAt(claim.sentence, run), mentions) ??
    // The wrong speaker of a quote is the quote's own finding.
    (inquiry.hasQuoteIn(claim.sentence) ? null : otherBearer(claim.sentence, run, prose, shelf));
  if (!right) return null;
  const { sentence, reading } = right;
  return saidOfAnother(claim, textOf(sentence.tokens, right.run), reading.placeOf(sentence), setting);
}

/** Null when the sources hold no trace of it. */
export function judgeName(claim: NameClaim, inquiry: Inquiry): Judgement | null {
  const all = claim.sentence.tokens;
  const run = {
    from: all.findIndex(({ start }) => start >= claim.start),
    to: all.findLastIndex(({ end }) => end <= claim.end) + 1,
  };
  const tokens = all.slice(run.from, run.to);
  const passages = around(claim, wordsOf(tokens), inquiry, NEAREST_PASSAGES);
  const stretches = passages.flatMap(stretchesOf);
  const last = tokens.at(-1)!.lower;
  const isDay = inquiry.isAboutSources && WEEKDAYS.has(last);
  const swapped =
    isDay || (inquiry.isAboutSources && inquiry.shelf.hasWord(last))
      ? (swappedName(claim, run, stretches, inquiry.setting) ?? (isDay ? otherDay(claim, inquiry) : null))
      : null;
  const trace = misnumbered(claim, tokens, stretches, inquiry) ?? traceOf(claim, tokens, inquiry);
  if (trace?.reason) return trace;
  if (!trace) return swapped ?? (isDay ? strangeDay(claim, inquiry) : null);
  return swapped ?? misplaced(claim, run, passages, inquiry) ?? trace;
}
