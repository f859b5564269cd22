import { termOf } from "../../words/terms";
import type { Role } from "../claim";
import type { Reading, SentenceReader } from "../reading";
import { saysRespectively } from "../timing";
import { WEIGHT, WordBag, type Subject } from "./word-bag";

/** A distance to a goal seldom repeats its subject, and the company's age seldom says "founded". */
export function widened(subject: Subject, role: Role, reading: Reading, reader: SentenceReader): Subject {
  if (role !== "gap" && role !== "share" && role !== "age") return subject;
  const bag = new WordBag();
  const { previous } = reading.sentence;
  for (const word of subject.words)
    bag.put(word, role === "age" || subject.counted ? word.weight : Math.min(word.weight, WEIGHT.clause));
  if (role === "age") bag.put({ term: termOf("founding"), text: "years" }, WEIGHT.leadIn);
  else {
    const named = bag.add(reading, WEIGHT.leadIn);
    if (previous) bag.add(reader.read(previous), named ? WEIGHT.tail : WEIGHT.leadIn);
  }
  return { words: bag.words(), counted: subject.counted, elided: subject.elided, phrase: subject.phrase };
}

/** "NRR and gross margin are 118% and 78%, respectively" pairs each figure with a subject, in order. */
export function respectiveSubject(reading: Reading, index: number): Subject | null {
  const { tokens, terms, figures, times } = reading;
  if (figures.length < 2 || times.length > 1 || !saysRespectively(tokens)) return null;
  const end = figures[0].outer.from;
  const cuts = tokens
    .slice(0, end)
    .flatMap(({ lower }, at) => ((lower === "and" || lower === ",") && terms[at - 1] ? at : []));
  if (cuts.length !== figures.length - 1) return null;
  const bag = new WordBag();
  bag.add(reading, WEIGHT.head, cuts[index - 1] ?? 0, cuts[index] ?? end);
  bag.add(reading, WEIGHT.tail, 0, end);
  const words = bag.words();
  return {
    words,
    counted: null,
    elided: false,
    phrase: words
      .filter(({ weight }) => weight === WEIGHT.head)
      .map(({ text }) => text)
      .join(" "),
  };
}
