import type { NameClaim } from "../extract/claim";
import { holdsJob, titleAt, type Job } from "../extract/names/titles";
import type { KnownName } from "../facts/name-index";
import { tokenize } from "../text/tokenize";
import { likeness } from "../words/likeness";
import { termsOf } from "../words/terms";
import { fail, mayShow, type Judgement, type Setting } from "./judgement";

function jobsIn(title: string): Job[] {
  const tokens = tokenize(title);
  const jobs: Job[] = [];
  for (let at = 0; at < tokens.length;) {
    const found = titleAt(tokens, at);
    jobs.push(...(found?.jobs ?? []));
    at = found?.to ?? at + 1;
  }
  return jobs;
}

function sharesWord(one: string, other: string): boolean {
  const [ours, theirs] = [one, other].map((text) => termsOf(tokenize(text)).filter((term) => term !== null));
  return ours.some((term) => theirs.some((each) => likeness(term, each) > 0));
}

/** Whether a title is the one on file, in these or other words. */
function fitsTitle(claimed: string, onFile: string, isFounder: boolean): boolean {
  if (onFile.toLowerCase().includes(claimed.toLowerCase())) return true;
  const jobs = jobsIn(claimed);
  const held = jobsIn(onFile);
  if (isFounder) held.push({ name: "founder", field: [] });
  if (held.length) return jobs.every((job) => holdsJob(held, job));
  // A title on file that names no known job can be contradicted only by a definite and unrelated one.
  return sharesWord(onFile, claimed) || jobs.every(({ name }) => name === "head" || name === "staff");
}

/** Null unless the person is given a title that is not theirs. */
export function judgeTitle(claim: NameClaim, person: KnownName, setting: Setting): Judgement | null {
  const { title } = claim;
  const isFounder = person.fact.key.toLowerCase().includes("founder");
  if (!title || !person.title || fitsTitle(title.text, person.title.text, isFounder)) return null;
  const facts = [person.title.fact, person.fact];
  const span = { start: Math.min(claim.start, title.start), end: Math.max(claim.end, title.end) };
  if (!mayShow(facts, setting))
    return fail("contradicts", `That is not ${person.text}'s title.`, "Remove the title.", { facts, span });
  const replacement =
    setting.text.slice(span.start, title.start) + person.title.text + setting.text.slice(title.end, span.end);
  return fail(
    "contradicts",
    `${person.text} is ${person.title.text}, not ${title.text}.`,
    `Change "${title.text}" to "${person.title.text}".`,
    { facts, span, replacement, says: `${person.text}, ${person.title.text}` },
  );
}

/** A company has one CEO, but may have several founders and directors. */
function hasOneHolder({ name, field }: Job): boolean {
  return !field.length && name !== "founder" && name !== "director";
}

/** Null unless an unknown person is given a title that is somebody else's. */
export function judgeTakenTitle({ title }: NameClaim, name: string, setting: Setting): Judgement | null {
  if (!title) return null;
  const jobs = jobsIn(title.text).filter(hasOneHolder);
  const holder = setting.knowledge.names.people.find(
    ({ title: held, fact }) =>
      held && mayShow([fact, held.fact], setting) && jobs.some((job) => holdsJob(jobsIn(held.text), job)),
  );
  if (!holder) return null;
  return fail("contradicts", `The ${title.text} is ${holder.text}.`, `Change "${name}" to "${holder.text}".`, {
    facts: [holder.fact],
    says: `${holder.text}, ${holder.title!.text}`,
    replacement: holder.text,
  });
}
