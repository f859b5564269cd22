import type { NameIndex } from "../../facts/name-index";
import { spokenWords } from "../../facts/quote-index";
import type { Paragraph, Sentence } from "../../text/document";
import { hasWord, isJoined, lowerAt, spanOf, textOf, type Run, type Token } from "../../text/token";
import { SPEECH_VERBS, TITLES } from "../../vocabulary/names";
import { wordSet } from "../../vocabulary/word-table";
import type { QuoteClaim } from "../claim";
import { mentionsIn } from "../names/mentions";
import type { SentenceReader } from "../reading";

type Speaker = NonNullable<QuoteClaim["speaker"]>;

const DASHES = wordSet("– — - ~");
const PRONOUNS = wordSet("he she they");
const SPEAKING_ROLES = wordSet(
  "customer client user patient guest member student donor volunteer ceo cto cfo coo founder director chair president spokesperson reviewer parent graduate investor partner analyst manager owner",
);
const DETERMINERS = wordSet("the a an one our their its another");
const NOT_SPEAKERS = wordSet(
  "sign label saying proverb adage cliche button screen message email sticker poster headline note",
);
const FORBIDDING = wordSet("don't not never avoid stop can't cannot shouldn't instead");
const FEWEST_WORDS = 3;
const LONGEST_TAG = 24;

/** The runs between pairs of quotation marks. */
function quotedRuns(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [];
  let open = -1;
  tokens.forEach(({ lower, text, spaced }, i) => {
    if (lower !== '"' && lower !== "'") return;
    const opens = text !== "”" && text !== "’" && isJoined(tokens, i + 1) && (spaced || tokens[i - 1].kind === "mark");
    if (
      open >= 0 &&
      lower === tokens[open].lower &&
      !(spaced && opens) &&
      (lower === '"' ||
        tokens[i - 1].kind === "mark" ||
        tokens[i + 1]?.kind !== "word" ||
        !tokens[i - 1].lower.endsWith("s"))
    ) {
      if (i > open + 1) runs.push({ from: open + 1, to: i });
      open = -1;
    } else if (
      (opens || text === "“" || text === "«") &&
      (open < 0 || lower === tokens[open].lower || tokens[open].lower === "'")
    )
      open = i;
  });
  return runs;
}

/** Splits at marked omissions, and leaves out words added in brackets. */
function unbrokenRuns(tokens: readonly Token[]): string[][] {
  const runs: Token[][] = [[]];
  let bracketed = false;
  tokens.forEach((token, i) => {
    const omits = token.lower === "…" || (token.lower === "." && lowerAt(tokens, i + 1) === ".") || token.lower === "[";
    if (omits) runs.push([]);
    if (token.lower === "[" || token.lower === "]") bracketed = token.lower === "[";
    else if (!bracketed) runs.at(-1)!.push(token);
  });
  return runs.map(spokenWords).filter((words) => words.length);
}

/** "…," says the grocer's finance chief; "…," the bride told us. */
function namesSomeone(tag: readonly Token[], verb: number): boolean {
  const subject = verb === 0 ? 1 : 0;
  return verb <= 5 && DETERMINERS.has(lowerAt(tag, subject)) && !hasWord(tag, NOT_SPEAKERS, subject, subject + 4);
}

class Attribution {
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

  /** "Our CTO" is whoever holds that title, if only one person does. */
  private byTitle(tag: readonly Token[]): Speaker | null {
    const at = tag.findIndex(
      ({ lower }, i) =>
        lower === "our" && TITLES.at(tag, i + 1)?.to === i + 2 && tag[i + 1].text === tag[i + 1].text.toUpperCase(),
    );
    const holders = at < 0 ? [] : this.index.people.filter(({ title }) => title!.text.includes(tag[at + 1].text));
    return holders.length === 1
      ? { ...spanOf(tag, { from: at, to: at + 2 }), text: holders[0].text, known: holders[0] }
      : null;
  }

  /** Whether a stretch of a sentence attributes a quote, and to whom. */
  of(sentence: Sentence, start: number, end: number, precedes: boolean): { speaker: Speaker | null } | null {
    const tag = sentence.tokens.filter((token) => token.start >= start && token.end <= end);
    const near = precedes ? tag.slice(-LONGEST_TAG) : tag.slice(0, LONGEST_TAG);
    if (!near.length) return null;
    const speaker = this.nameIn(sentence, near[0].start, near.at(-1)!.end, precedes);
    const marked = precedes
      ? near.at(-1)!.lower === ":" &&
        speaker !== null &&
        (speaker.known !== null || (speaker.end === near.at(-2)?.end && speaker.text.includes(" ")))
      : DASHES.has(near[0].lower) &&
        (speaker !== null || hasWord(near, SPEAKING_ROLES) || this.index.at(near, 1)?.meaning[0].kind === "customer") &&
        (near[1]?.capital || /^(a|an|our|one)$/.test(near[1]?.lower ?? ""));
    const verb = precedes
      ? near.findLastIndex(({ lower }) => SPEECH_VERBS.has(lower))
      : near.findIndex(({ lower }) => SPEECH_VERBS.has(lower));
    const isSpoken =
      verb >= 0 &&
      !hasWord(near, FORBIDDING, verb - 3, verb) &&
      (precedes ? near.length - verb <= 12 : verb <= 12) &&
      (speaker !== null ||
        hasWord(near, PRONOUNS, verb - 2, verb + 2) ||
        hasWord(near, SPEAKING_ROLES) ||
        (!precedes && namesSomeone(near, verb)));
    const isBracketed = !precedes && near[0].lower === "(" && speaker?.start === near[1]?.start && near.length <= 12;
    const isIntroduced = precedes && !!speaker?.known && near.at(-1)!.lower === "that";
    return marked || isSpoken || isBracketed || isIntroduced ? { speaker: speaker ?? this.byTitle(near) } : null;
  }
}

/** The quotes of a paragraph. One with no speaker is no claim, and comes back with `attributed` false. */
export function quoteClaims(
  paragraph: Paragraph,
  reader: SentenceReader,
  index: NameIndex,
): { claim: QuoteClaim; attributed: boolean }[] {
  const { tokens, sentences } = paragraph;
  let runs = quotedRuns(tokens);
  if (!runs.length && paragraph.kind === "blockquote" && !DASHES.has(tokens[0].lower)) {
    const dash = tokens.findLastIndex(({ lower, spaced }, i) => DASHES.has(lower) && spaced && tokens[i + 1]?.capital);
    runs = [{ from: 0, to: dash > 0 ? dash : tokens.length }];
  }
  if (!runs.length) return [];
  const attribution = new Attribution(reader, index);
  let cursor = 0;
  const sentenceAt = (offset: number): Sentence => {
    while (cursor < sentences.length - 1 && sentences[cursor].end < offset) cursor++;
    return sentences[cursor];
  };
  let carried: { speaker: Speaker | null; end: number } | null = null;
  return runs.flatMap((run, i) => {
    const whole = spanOf(tokens, run);
    const [sentence, closing] = [sentenceAt(whole.start + 1), sentenceAt(whole.end)];
    const words = unbrokenRuns(tokens.slice(run.from, run.to));
    if (words.flat().length < FEWEST_WORDS) return [];
    const opensAt = tokens[run.from - 1]?.start ?? whole.start;
    const closesAt =
      lowerAt(tokens, run.to) === '"' || lowerAt(tokens, run.to) === "'" ? tokens[run.to].end : whole.end;
    const [earlier, later] = [
      i ? tokens[runs[i - 1].to].end : 0,
      runs[i + 1] ? tokens[runs[i + 1].from - 1].start : Infinity,
    ];
    const following = closing.end > closesAt ? closing : closing.next;
    const isTagLine =
      following !== null &&
      (following === closing ||
        DASHES.has(following.tokens[0].lower) ||
        (following.paragraph === paragraph && following.tokens.length < 8));
    const preceding =
      sentence.start < opensAt ? sentence : sentence.previous?.tokens.at(-1)?.lower === ":" ? sentence.previous : null;
    const found =
      (isTagLine ? attribution.of(following, closesAt, later, false) : null) ??
      (preceding && attribution.of(preceding, earlier, opensAt, true));
    // A quote split around "she said" has one speaker.
    const continued =
      carried && run.from - carried.end <= LONGEST_TAG + 2 && (sentence.start >= opensAt || found) ? carried : null;
    const previous =
      found && !found.speaker && sentence.previous && hasWord(closing.tokens, PRONOUNS)
        ? attribution.nameIn(sentence.previous, 0, Infinity, true)
        : null;
    const speaker = found?.speaker ?? continued?.speaker ?? (previous?.known ? previous : null);
    carried = found || continued ? { speaker, end: run.to } : null;
    const end = /^[,.]$/.test(tokens[run.to - 1].lower) ? tokens[run.to - 2].end : whole.end;
    return [
      {
        claim: { kind: "quote", sentence, start: whole.start, end, runs: words, speaker },
        attributed: carried !== null,
      },
    ];
  });
}
