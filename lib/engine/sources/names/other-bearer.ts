import type { Sentence } from "../../text/document";
import { isInCapitals } from "../../text/capitals";
import { hasWord, lowerAt, type Run } from "../../text/token";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import { SPEECH_VERBS } from "../../vocabulary/names";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import { isPastVerb } from "../../words/stem";
import { isCommonWord } from "../../words/terms";
import { termsIn } from "../bind/context";
import { kinship } from "../bind/word-fit";
import type { ProseReading } from "../read/read-prose";
import { isRoleAt, kindAt, type NameKind } from "./kinds";
import { mayBeOneName, mentionsIn, namingAt, type Mention, type Naming } from "./mentions";
import { relatedForms } from "./places";
import { isSureName, type Usage } from "./sure-names";
import {
  nearnessOf,
  termsAndNumbersIn,
  wordsAround,
  wordsOfBearer,
  wordsOfMention,
  type NearWord,
} from "./surroundings";
import { NAME_PREPOSITIONS, ROLES } from "./vocabulary";

/** How much of the draft's wording, in rare words beside the name, only the other name must have. */
const LEAD = { slight: 0.8, clear: 1.1, wide: 1.5 } as const;
/** The draft's name keeps its place if the sources give it this share of what they give the other. */
const OWN_SHARE = 0.4;
const MINOR_SHARE = 0.4;
/** A word of this weight is next to the name, or one comma away. */
const BESIDE = 0.9;
const AUXILIARY = /^(?:will|would|can|is|are|was|were|has|have|had|also)$/;

function wordBefore({ sentence: { tokens }, run: { from } }: Naming): string {
  return lowerAt(tokens, from - (lowerAt(tokens, from - 1) === "the" ? 2 : 1));
}

function isSubject(naming: Naming): boolean {
  const [{ tokens }, { to }, before] = [naming.sentence, naming.run, wordBefore(naming)];
  if (NAME_PREPOSITIONS.has(before) || /^(than|and|not)$/.test(before) || tokens[to - 1].possessive) return false;
  const isSetOff = lowerAt(tokens, to) === ",";
  const verb = tokens[isSetOff ? tokens.findIndex(({ lower }, at) => at > to && lower === ",") + 1 || to : to];
  if (!verb || verb.capital) return false;
  const isVerb = (word: string): boolean => isPastVerb(word) || AUXILIARY.test(word);
  // In "Cedar Valley schools used it", the word with an "s" is a noun.
  return isVerb(verb.lower) || (/[^s]s$/.test(verb.lower) && !isVerb(lowerAt(tokens, to + 1)));
}

function kindsOf(namings: readonly Naming[]): NameKind[] {
  return namings.flatMap(({ sentence, run }) => kindAt(sentence.tokens, run) ?? []);
}

const reports = ({ sentence: { tokens }, run: { to } }: Naming): boolean =>
  SPEECH_VERBS.has(lowerAt(tokens, to)) || lowerAt(tokens, to + 1) === "that";

const isFullName = ({ words }: Naming): boolean => words.length === 2 && !words.some(isCommonWord);

/** The name without the titles that the draft puts before it. */
function knownPart(sentence: Sentence, { from, to }: Run, mentions: readonly Mention[]): Naming | undefined {
  return Array.from({ length: to - from }, (_, skipped) => namingAt(sentence, { from: from + skipped, to })).find(
    ({ words }) => words.length && mentions.some((each) => words.every((word) => each.words.includes(word))),
  );
}

/** "Miriam" is a mention of "Osei" too, where a source has "Miriam Osei". */
function mentionsOf({ words }: Naming, mentions: readonly Mention[]): Mention[] {
  const forms = words.length === 1 ? relatedForms(words[0]).flatMap((form) => [form, ...relatedForms(form)]) : [];
  const alike = mentions.filter((each) => mayBeOneName(words, each.words) || forms.includes(each.words[0]));
  const fuller = alike.filter((each) => each.words.length > words.length);
  return mentions.filter(
    (each) => alike.includes(each) || fuller.some((full) => each.words.every((word) => full.words.includes(word))),
  );
}

/** A speaker's label, a job title and a name that the draft gives too are in nobody's place. */
function couldReplace(ours: Naming, theirs: Mention, usage: Usage): boolean {
  const [{ tokens }, { from, to }] = [theirs.sentence, theirs.run];
  const named = ours.sentence.tokens.filter(({ capital }) => capital).map(({ lower }) => lower);
  return (
    lowerAt(tokens, to) !== ":" &&
    !isRoleAt(tokens, to - 1) &&
    isSureName(tokens, theirs.run, usage) &&
    isInCapitals(tokens[from]) === isInCapitals(ours.sentence.tokens[ours.run.from]) &&
    !theirs.words.some((word) => named.includes(word) && !ours.words.includes(word) && !ROLES.has(word)) &&
    WEEKDAYS.has(theirs.words[0]) === WEEKDAYS.has(ours.words[0])
  );
}

/** What the sources say of one name in a draft, beside what they say of others. */
class Contest {
  private readonly words: (NearWord & { worth: number; own: number })[];
  private readonly kinds: NameKind[];

  constructor(
    private readonly ours: Naming,
    own: readonly Mention[],
    private readonly mentions: readonly Mention[],
    readings: readonly ProseReading[],
  ) {
    const said = wordsOfBearer(own, readings);
    const sentences = readings.flatMap(({ document }) => document.sentences).map(termsAndNumbersIn);
    this.words = wordsAround(ours).map((word) => {
      const { term, weight } = word;
      const uses = sentences.filter((terms) => terms.some((each) => each && kinship(term, each))).length;
      const worth = (weight * (term.minor || term.general ? MINOR_SHARE : 1)) / Math.sqrt(uses || 1);
      return { ...word, worth, own: nearnessOf(term, said) };
    });
    const kinds = kindsOf(own);
    this.kinds = kinds.length ? kinds : kindsOf([ours]);
  }

  /** By how much another name fits the draft's words better. Zero unless it also stands as the draft's does. */
  leadOf(theirs: Mention): number {
    const { ours, words } = this;
    const near = wordsOfMention(theirs);
    const total = (share: (word: (typeof words)[number]) => number): number =>
      words.reduce((sum, word) => sum + word.worth * Math.max(0, share(word)), 0);
    const anywhere = ({ term }: NearWord): number => nearnessOf(term, near);
    const onItsSide = ({ term, side }: NearWord): number =>
      nearnessOf(
        term,
        near.filter((each) => each.side === side),
      );
    const lead = total((word) => anywhere(word) - word.own);
    if (lead < LEAD.slight || total(({ own }) => own) > OWN_SHARE * total(anywhere)) return 0;

    const kinds = kindsOf(mentionsOf(theirs, this.mentions));
    const kind = this.kinds.find((each) => kinds.includes(each));
    if (!kind && kinds.length && this.kinds.length) return 0;
    const beside = words.filter(({ weight, own }) => weight >= BESIDE && !own);
    if (kind === "person" && (lead >= LEAD.wide || beside.some((word) => anywhere(word) >= BESIDE))) return lead;

    const leadInOrder = total((word) => onItsSide(word) - word.own);
    const [before, next] = [wordBefore(ours), termsIn(ours.sentence)[ours.run.to]];
    let needed = Infinity;
    if (isSubject(ours) && isSubject(theirs)) {
      const areAlike = !!kind || (isFullName(ours) && isFullName(theirs));
      // A company does what its people do, and what "we" do.
      const mayActFor =
        !areAlike &&
        ((kinds.includes("person") && !isFullName(ours)) ||
          hasWord(theirs.sentence.tokens, FIRST_PERSON, theirs.run.to));
      if (!mayActFor && (reports(ours) || !reports(theirs))) needed = areAlike ? LEAD.slight : LEAD.wide;
    } else if (NAME_PREPOSITIONS.has(before) && before === wordBefore(theirs))
      needed = beside.some((word) => onItsSide(word) >= BESIDE) ? LEAD.slight : LEAD.clear;
    else if (next && next === termsIn(theirs.sentence)[theirs.run.to] && !isSubject(ours)) needed = LEAD.clear;
    return leadInOrder >= needed ? lead : 0;
  }
}

/** The name that the passages give what the draft says, where they say nothing like it of the draft's own. */
export function otherBearer(
  sentence: Sentence,
  run: Run,
  readings: readonly ProseReading[],
  usage: Usage,
): Mention | null {
  const mentions = readings.flatMap((reading) => mentionsIn(reading, usage));
  const ours = knownPart(sentence, run, mentions);
  if (!ours) return null;
  const own = mentionsOf(ours, mentions);
  const rivals = mentions.filter(
    (each) => !own.some(({ sentence }) => sentence === each.sentence) && couldReplace(ours, each, usage),
  );
  if (!rivals.length) return null;
  const contest = new Contest(ours, own, mentions, readings);
  const [best] = rivals.map((rival) => ({ rival, lead: contest.leadOf(rival) })).sort((a, b) => b.lead - a.lead);
  return best.lead ? best.rival : null;
}
