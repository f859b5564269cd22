const MAX_REMEMBERED = 4000;
const LONGEST_KEY = 48;

/** Keeps the answers for short texts, as a run repeats its words, tools and commands. Callers must not change them. */
export function remember<Answer extends NonNullable<unknown>>(
  work: (text: string) => Answer,
  longestKey = LONGEST_KEY,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (text.length > longestKey) return work(text);
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size >= MAX_REMEMBERED) answers.clear();
      // A slice keeps the whole of its transcript in memory, and a copy does not.
      const copy = ` ${text}`.slice(1);
      answers.set(copy, (answer = work(copy)));
    }
    return answer;
  };
}
