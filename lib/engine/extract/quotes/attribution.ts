import type { NameIndex } from "../../facts/name-index";
import { isInCapitals } from "../../text/capitals";
import type { Sentence } from "../../text/document";
import { hasWord, lowerAt, spanOf, textOf, type Token } from "../../text/token";
import { SPEECH_VERBS } from "../../vocabulary/names";
import {
  BEFORE_A_CREDIT,
  BEFORE_A_SPEAKER,
  CREDIT_DASHES,
  FORBIDDING,
  NOT_SPEAKERS,
  SPEAKER_PRONOUNS,
  SPEAKING_ROLES,
} from "../../vocabulary/quotes";
import { TITLES } from "../../vocabulary/titles";
import type { QuoteClaim } from "../claim";
import { mentionsIn } from "../names/mentions";
import type { SentenceReader } from "../reading";

type Speaker = NonNullable<QuoteClaim["speaker"]>;

/** A quote may be credited to somebody who has no name: "one customer told us". */
export interface Credit {
  speaker: Speaker | null;
}

// Lengths are in tokens.
export const LONGEST_TAG = 24;
const FARTHEST_VERB = 12;
const LONGEST_BRACKET = 12;
const LONGEST_DESCRIPTION = 5;

const isSpeechVerb = ({ lower }: Token): boolean => SPEECH_VERBS.has(lower);

function tokensBetween({ tokens }: Sentence, start: number, end: number): Token[] {
  return tokens.filter((token) => token.start >= start && token.end <= end);
}

function isForbidden(tag: readonly Token[], verb: number): boolean {
  return hasWord(tag, FORBIDDING, verb - 3, verb);
}

/** "She said", "a customer wrote". */
function hasUnnamedSpeaker(tag: readonly Token[], verb: number): boolean {
  return hasWord(tag, SPEAKER_PRONOUNS, verb - 2, verb + 2) || hasWord(tag, SPEAKING_ROLES);
}

/** "…," says the grocer's finance chief; "…," the bride told us. */
function describesSomeone(tag: readonly Token[], verb: number): boolean {
  const subject = verb === 0 ? 1 : 0;
  return (
    verb <= LONGEST_DESCRIPTION &&
    BEFORE_A_SPEAKER.has(lowerAt(tag, subject)) &&
    !hasWord(tag, NOT_SPEAKERS, subject, subject + 4)
  );
}

function isSpokenBefore(tag: readonly Token[], speaker: Speaker | null): boolean {
  const verb = tag.findLastIndex(isSpeechVerb);
  if (verb < 0 || tag.length - verb > FARTHEST_VERB || isForbidden(tag, verb)) return false;
  return speaker !== null || hasUnnamedSpeaker(tag, verb);
}

function isSpokenAfter(tag: readonly Token[], speaker: Speaker | null): boolean {
  const verb = tag.findIndex(isSpeechVerb);
  if (verb < 0 || verb > FARTHEST_VERB || isForbidden(tag, verb)) return false;
  return speaker !== null || hasUnnamedSpeaker(tag, verb) || describesSomeone(tag, verb);
}

/** Ines Abara: "…"; Ines believes that "…". */
function isIntroduced(tag: readonly Token[], speaker: Speaker | null): boolean {
  if (!speaker) return false;
  const last = tag.at(-1)!.lower;
  if (speaker.known) return last === ":" || last === "that";
  return last === ":" && speaker.end === tag.at(-2)?.end && speaker.text.includes(" ");
}

/** "…" (Ines Abara, CEO). */
function isBracketed(tag: readonly Token[], speaker: Speaker | null): boolean {
  return tag[0].lower === "(" && speaker?.start === tag[1]?.start && tag.length <= LONGEST_BRACKET;
}

/** Finds who a quote is credited to. A tag is the words that do so: "she said". */
export class Attribution {
  constructor(
    private readonly reader: SentenceReader,
    private readonly index: NameIndex,
  ) {}

  /** The person named between two offsets of a sentence; the last one, for a tag that comes before its quote. */
  nameIn(sentence: Sentence, start: number, end: number, last: boolean): Speaker | null {
    const { tokens } = sentence;
    const names = mentionsIn(this.reader.read(sentence), this.index).names.filter(
      ({ from, to }) => tokens[from].start >= start && tokens[to - 1].end <= end,
    );
    const people = names.filter(({ known, meant }) => (known[0] ?? meant)?.kind === "person");
    const choice = (people.length ? people : names.filter(({ known }) => !known.length)).at(last ? -1 : 0);
    return choice
      ? {
          ...spanOf(tokens, choice),
          text: textOf(tokens, choice),
          known: choice.known.find(({ kind }) => kind === "person") ?? choice.meant,
        }
      : null;
  }

  /** The credit in a stretch of a sentence that leads up to a quote. */
  before(sentence: Sentence, start: number, end: number): Credit | null {
    const tag = tokensBetween(sentence, start, end).slice(-LONGEST_TAG);
    if (!tag.length) return null;
    const speaker = this.nameIn(sentence, tag[0].start, tag.at(-1)!.end, true);
    const credits = isIntroduced(tag, speaker) || isSpokenBefore(tag, speaker);
    return credits ? { speaker: speaker ?? this.byTitle(tag) } : null;
  }

  /** The credit in a stretch of a sentence that follows a quote. */
  after(sentence: Sentence, start: number, end: number): Credit | null {
    const tag = tokensBetween(sentence, start, end).slice(0, LONGEST_TAG);
    if (!tag.length) return null;
    const speaker = this.nameIn(sentence, tag[0].start, tag.at(-1)!.end, false);
    const credits = this.isSigned(tag, speaker) || isSpokenAfter(tag, speaker) || isBracketed(tag, speaker);
    return credits ? { speaker: speaker ?? this.byTitle(tag) } : null;
  }

  /** "…" — Ines Abara; "…" — a happy customer. */
  private isSigned(tag: readonly Token[], speaker: Speaker | null): boolean {
    if (!CREDIT_DASHES.has(tag[0].lower) || !(tag[1]?.capital || BEFORE_A_CREDIT.has(lowerAt(tag, 1)))) return false;
    return speaker !== null || hasWord(tag, SPEAKING_ROLES) || this.index.at(tag, 1)?.meaning[0].kind === "customer";
  }

  /** "Our CTO" is whoever holds that title, if only one person does. */
  private byTitle(tag: readonly Token[]): Speaker | null {
    const at = tag.findIndex(
      ({ lower }, i) => lower === "our" && TITLES.at(tag, i + 1)?.to === i + 2 && isInCapitals(tag[i + 1]),
    );
    if (at < 0) return null;
    const holders = this.index.people.filter(({ title }) => title!.text.includes(tag[at + 1].text));
    if (holders.length !== 1) return null;
    return { ...spanOf(tag, { from: at, to: at + 2 }), text: holders[0].text, known: holders[0] };
  }
}
