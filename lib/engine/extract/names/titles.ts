import { lowerAt, pastHyphen, type Run, type Token } from "../../text/token";
import { RANKS, TITLES } from "../../vocabulary/names";
import { likeness, SYNONYM, termsOf, type Term } from "../../words/terms";

/** One job: "CEO", or a rank with its field, "VP of Sales". */
export interface Job {
  name: string;
  field: Term[];
}

export interface Title extends Run {
  jobs: Job[];
}

const LONGEST_FIELD = 3;
/** Ranks that people use for one another. */
const SENIOR_RANKS = new Set(["vp", "head", "director", "chief"]);
const FIELD_OF_CHIEF: Readonly<Record<string, string>> = {
  cto: "technology",
  cfo: "finance",
  coo: "operations",
  cmo: "marketing",
  cro: "revenue",
  cpo: "product",
  ciso: "security",
  cio: "information",
  cco: "commercial",
};

function fieldTerms(tokens: readonly Token[], from: number, to: number): Term[] {
  return termsOf(tokens.slice(from, to)).filter(
    (term): term is Term => term !== null && !/^(senior|interim|group|global|new)/.test(term.id),
  );
}

function isFieldWord(token: Token | undefined, capital: boolean): boolean {
  return token?.kind === "word" && token.capital === capital && termsOf([token])[0] !== null;
}

/** `stop` tells the tokens that belong to a name, and so cannot be a title's field. */
function jobAt(tokens: readonly Token[], from: number, stop: (at: number) => boolean): (Run & { job: Job }) | null {
  const fixed = TITLES.at(tokens, from);
  if (fixed) return { from, to: fixed.to, job: { name: fixed.meaning, field: [] } };
  const capital = tokens[from]?.capital;
  let rankAt = from;
  while (
    !RANKS.at(tokens, rankAt) &&
    rankAt < from + 2 &&
    isFieldWord(tokens[rankAt], capital) &&
    !stop(rankAt) &&
    !TITLES.at(tokens, rankAt)
  )
    rankAt++;
  const rank = RANKS.at(tokens, rankAt);
  if (!rank || stop(rankAt) || TITLES.at(tokens, rankAt)) return null;
  const linked =
    /^(of|for)$/.test(lowerAt(tokens, rank.to)) || (rank.meaning === "vp" && lowerAt(tokens, rank.to) === ",");
  const start = rank.to + Number(linked);
  const takesField =
    linked || (rankAt === from && (SENIOR_RANKS.has(rank.meaning) || RANKS.at(tokens, start) !== null));
  let to = start;
  while (
    takesField &&
    to < start + (tokens[start]?.capital ? LONGEST_FIELD : linked ? 2 : 1) &&
    isFieldWord(tokens[to], tokens[start]?.capital) &&
    !stop(to) &&
    !/(ed|s)$/.test(to > start && !tokens[to].capital ? tokens[to].lower : "")
  ) {
    if (RANKS.at(tokens, to++)) break;
  }
  const field = [
    ...fieldTerms(tokens, from, rankAt),
    ...fieldTerms(tokens, rank.meaning === "staff" ? rankAt : start, Math.max(to, rank.to)),
  ].filter(({ id }) => id !== "officer");
  // "Lead" and "head" alone are more often verbs.
  if (!field.length && !/^(vp|director)$/.test(rank.meaning)) return null;
  // A "design chief" heads design, whatever the rank.
  const name = tokens[rankAt].lower === "chief" && rankAt > from && to === start ? "head" : rank.meaning;
  return { from, to: to > start ? to : rank.to, job: { name, field } };
}

/** Reads a title of one or more jobs: "Co-founder and Chief Executive Officer". */
export function titleAt(
  tokens: readonly Token[],
  from: number,
  stop: (at: number) => boolean = () => false,
): Title | null {
  const first = from < tokens.length ? jobAt(tokens, from, stop) : null;
  if (!first) return null;
  const title = { from, to: first.to, jobs: [first.job] };
  while (title.jobs.length < 3 && /^(and|&|\/|,|-)$/.test(lowerAt(tokens, title.to))) {
    const next = title.to + 1 < tokens.length ? jobAt(tokens, pastHyphen(tokens, title.to + 1), stop) : null;
    // In "Ines Abara, CEO, and CTO Ravi Nand", the second job is someone else's.
    if (!next || (stop(next.to) && from > 0 && lowerAt(tokens, from - 1) === ",")) break;
    title.to = next.to;
    title.jobs.push(next.job);
  }
  return title;
}

function sameField(a: readonly Term[], b: readonly Term[]): boolean {
  return (
    !a.length ||
    !b.length ||
    a.some((term) => b.some((other) => likeness(term, other) >= (term.id.length > 4 ? 0.55 : SYNONYM)))
  );
}

/** Whether a job is one that a person holds, in these or other words. */
export function holdsJob(held: readonly Job[], { name, field }: Job): boolean {
  return held.some((job) => {
    if (job.name === name) return sameField(job.field, field);
    const chiefOf = FIELD_OF_CHIEF[job.name];
    if (chiefOf) return name === "head" && field.some(({ id }) => chiefOf.startsWith(id.slice(0, 4)));
    const loosely = (job.name === "ed" || job.name === "md") && name === "director" && !field.length;
    return (
      loosely ||
      (name === "staff" && job.field.length > 0 && sameField(job.field, field)) ||
      (name === "head" &&
        (SENIOR_RANKS.has(job.name) || job.name === "manager") &&
        job.field.length > 0 &&
        sameField(job.field, field))
    );
  });
}
