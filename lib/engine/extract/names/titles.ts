import { lowerAt, pastHyphen, type Run, type Token } from "../../text/token";
import { FIELD_OF_CHIEF, JOB_JOINS, NOT_A_FIELD, RANKS, SENIOR_RANKS, TITLES } from "../../vocabulary/titles";
import { AKIN, likeness, SYNONYM } from "../../words/likeness";
import { termsOf, type Term } from "../../words/terms";

/** One job: "CEO", or a rank with its field, "VP of Sales". */
export interface Job {
  name: string;
  field: Term[];
}

export interface Title extends Run {
  jobs: Job[];
}

/** Tells the tokens that belong to a name, and so cannot be a title's field. */
type Stop = (at: number) => boolean;

const LONGEST_FIELD = 3;
const LONGEST_FIELD_BEFORE = 2;
const MOST_JOBS = 3;
/** A term of no more letters than this is too short to be matched by its root. */
const SHORT_TERM = 4;

function fieldTerms(tokens: readonly Token[], from: number, to: number): Term[] {
  return termsOf(tokens.slice(from, to)).filter((term): term is Term => term !== null && !NOT_A_FIELD.test(term.id));
}

function isFieldWord(token: Token | undefined, capital: boolean): boolean {
  return token?.kind === "word" && token.capital === capital && termsOf([token])[0] !== null;
}

/** Where a rank would stand, past a field that comes first: "Clinical Director". */
function pastLeadingField(tokens: readonly Token[], from: number, stop: Stop): number {
  const capital = tokens[from]?.capital;
  let at = from;
  for (; at < from + LONGEST_FIELD_BEFORE; at++) {
    if (RANKS.at(tokens, at) || TITLES.at(tokens, at) || !isFieldWord(tokens[at], capital) || stop(at)) break;
  }
  return at;
}

/** The index after a field that follows its rank. Without capitals to mark its end, less is taken. */
function pastTrailingField(tokens: readonly Token[], start: number, isLinked: boolean, stop: Stop): number {
  const capital = tokens[start]?.capital;
  const longestInLowerCase = isLinked ? 2 : 1;
  const limit = start + (capital ? LONGEST_FIELD : longestInLowerCase);
  let to = start;
  while (to < limit && isFieldWord(tokens[to], capital) && !stop(to)) {
    const isVerb = to > start && !capital && /(ed|s)$/.test(tokens[to].lower);
    if (isVerb) break;
    if (RANKS.at(tokens, to)) return to + 1;
    to++;
  }
  return to;
}

function jobAt(tokens: readonly Token[], from: number, stop: Stop): (Run & { job: Job }) | null {
  const fixed = TITLES.at(tokens, from);
  if (fixed) return { from, to: fixed.to, job: { name: fixed.meaning, field: [] } };
  const rankAt = pastLeadingField(tokens, from, stop);
  const rank = RANKS.at(tokens, rankAt);
  if (!rank || stop(rankAt) || TITLES.at(tokens, rankAt)) return null;
  const link = lowerAt(tokens, rank.to);
  const isLinked = link === "of" || link === "for" || (link === "," && rank.meaning === "vp");
  const start = rank.to + Number(isLinked);
  const takesField =
    isLinked || (rankAt === from && (SENIOR_RANKS.has(rank.meaning) || RANKS.at(tokens, start) !== null));
  const to = takesField ? pastTrailingField(tokens, start, isLinked, stop) : start;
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
export function titleAt(tokens: readonly Token[], from: number, stop: Stop = () => false): Title | null {
  const first = from < tokens.length ? jobAt(tokens, from, stop) : null;
  if (!first) return null;
  const title = { from, to: first.to, jobs: [first.job] };
  while (title.jobs.length < MOST_JOBS && JOB_JOINS.has(lowerAt(tokens, title.to))) {
    const next = title.to + 1 < tokens.length ? jobAt(tokens, pastHyphen(tokens, title.to + 1), stop) : null;
    // In "Ines Abara, CEO, and CTO Ravi Nand", the second job is someone else's.
    if (!next || (stop(next.to) && from > 0 && lowerAt(tokens, from - 1) === ",")) break;
    title.to = next.to;
    title.jobs.push(next.job);
  }
  return title;
}

function sameField(a: readonly Term[], b: readonly Term[]): boolean {
  if (!a.length || !b.length) return true;
  return a.some((term) => b.some((other) => likeness(term, other) >= (term.id.length > SHORT_TERM ? AKIN : SYNONYM)));
}

/** A CFO may be called the head of finance, and a managing director a director. */
function mayBeCalled(held: Job, { name, field }: Job): boolean {
  if (held.name === name) return sameField(held.field, field);
  const chiefOf = FIELD_OF_CHIEF[held.name];
  if (chiefOf) return name === "head" && field.some(({ id }) => chiefOf.startsWith(id.slice(0, SHORT_TERM)));
  if (name === "director") return (held.name === "ed" || held.name === "md") && !field.length;
  const leads = SENIOR_RANKS.has(held.name) || held.name === "manager";
  const fitsRank = name === "staff" || (name === "head" && leads);
  return fitsRank && held.field.length > 0 && sameField(held.field, field);
}

/** Whether a job is one that a person holds, in these or other words. */
export function holdsJob(held: readonly Job[], job: Job): boolean {
  return held.some((each) => mayBeCalled(each, job));
}
