const MAX_REMEMBERED = 4000;
const MAX_CHARACTERS = 250_000;
const LONGEST_KEY = 48;

/** Keeps the answers for short texts, as a run repeats its words, tools and commands. Callers must not change them. */
export function remember<Answer extends NonNullable<unknown>>(
  work: (text: string) => Answer,
  longestKey = LONGEST_KEY,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  let characters = 0;
  return (text) => {
    if (text.length > longestKey) return work(text);
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size >= MAX_REMEMBERED || characters > MAX_CHARACTERS) {
        answers.clear();
        characters = 0;
      }
      characters += text.length;
      // A slice keeps the whole of its transcript in memory, and a copy does not.
      const copy = ` ${text}`.slice(1);
      answers.set(copy, (answer = work(copy)));
    }
    return answer;
  };
}

/** V8 hashes a longer string by its length alone, so that many such keys would make a map slow. */
const LONGEST_HASHED = 16_383;

/** Keeps an answer once its text has come twice. It is for large answers, and for the length of one run. */
export function rememberRepeated<Answer extends object>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer | null>();
  return (text) => {
    if (text.length > LONGEST_HASHED) return work(text);
    const known = answers.get(text);
    if (known) return known;
    const answer = work(text);
    answers.set(text, known === null ? answer : null);
    return answer;
  };
}
