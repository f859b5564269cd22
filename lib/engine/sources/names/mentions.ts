import { properNames } from "../../extract/names/proper-names";
import { nameWords } from "../../facts/name-index";
import type { Sentence } from "../../text/document";
import type { Run } from "../../text/token";
import { HONORIFICS } from "../../vocabulary/names";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import { isCommonWord } from "../../words/terms";
import type { ProseReading } from "../read/read-prose";
import { CALENDAR_WORDS, NEEDS_NO_TRACE } from "../vocabulary";
import { isOrdinary, isSureName, opensSentence, type Usage } from "./sure-names";

/** A name where it stands. */
export interface Naming {
  sentence: Sentence;
  run: Run;
  /** Those that tell it from other names, in lower case. */
  words: string[];
}

/** A name in a source's prose. */
export interface Mention extends Naming {
  reading: ProseReading;
}

const mentions = new WeakMap<ProseReading, Mention[]>();

export function namingAt(sentence: Sentence, run: Run): Naming {
  const all = nameWords(sentence.tokens.slice(run.from, run.to));
  return { sentence, run, words: all.filter((word) => !NEEDS_NO_TRACE.has(word) && !HONORIFICS.has(word)) };
}

function namingsIn(sentence: Sentence, usage: Usage): Naming[] {
  const { tokens } = sentence;
  return properNames(tokens)
    .map(({ from, to }) => {
      const opensWithWord = to > from + 1 && opensSentence(tokens, from) && usage.hasInLowerCase(tokens[from].lower);
      return namingAt(sentence, { from: from + Number(opensWithWord), to });
    })
    .filter(({ run }) => isSureName(tokens, run, usage) || !isOrdinary(tokens[run.from], usage))
    .filter(({ words }) => words.length && !words.some((word) => CALENDAR_WORDS.has(word) && !WEEKDAYS.has(word)));
}

export function mentionsIn(reading: ProseReading, usage: Usage): Mention[] {
  let found = mentions.get(reading);
  if (!found) {
    found = reading.document.sentences.flatMap((each) => namingsIn(each, usage)).map((each) => ({ ...each, reading }));
    mentions.set(reading, found);
  }
  return found;
}

/** "Osei", "Miriam Osei" and "Governor Osei" may be one person. "Aria Plus" and "Aria Basic" are two things. */
export function mayBeOneName(a: readonly string[], b: readonly string[]): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  const shared = shorter.filter((word) => longer.includes(word));
  const telling = shared.filter((word) => !isCommonWord(word));
  return shared.length === shorter.length || telling.length > (a.at(-1) === b.at(-1) ? 0 : 1);
}
