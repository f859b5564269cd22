import type { NameClaim } from "../extract/claim";
import { holdsJob, titleAt, type Job } from "../extract/names/titles";
import { nameWords, standardKey, type KnownName } from "../facts/name-index";
import type { Fact, Metric } from "../facts/metric";
import { likeness, termsOf } from "../words/terms";
import { tokenize } from "../text/tokenize";
import { leak } from "./internal-only";
import { fail, inSentence, mayShow, pass, written, type Judgement, type Setting } from "./judgement";

/** Relations that one company cannot be mistaken to have in place of another. */
const OUTSIDE_RELATIONS = new Set(["customer", "investor", "competitor"]);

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

function judgeTitle(claim: NameClaim, person: KnownName, setting: Setting): Judgement | null {
  const { title } = claim;
  if (!title || !person.title) return null;
  const held = jobsIn(person.title.text);
  if (person.fact.key.toLowerCase().includes("founder")) held.push({ name: "founder", field: [] });
  if (
    (!held.length &&
      (sharesWord(person.title.text, title.text) ||
        jobsIn(title.text).every(({ name }) => name === "head" || name === "staff"))) ||
    person.title.text.toLowerCase().includes(title.text.toLowerCase()) ||
    jobsIn(title.text).every((job) => holdsJob(held, job))
  )
    return null;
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

/** "SOC 2" is true of a Type II report; "SOC 2 Type I" is not. */
function claimsOtherGrade(spelled: string, held: readonly KnownName[]): boolean {
  const claimed = standardKey(spelled.split(" "));
  return /\d|type|level|plus/.test(claimed) && !held.some(({ words }) => standardKey(words).startsWith(claimed));
}

function judgeKnown(claim: NameClaim, setting: Setting): Judgement | null {
  const shown = claim.known.filter(({ fact }) => mayShow([fact], setting));
  const spelled = nameWords(
    claim.sentence.tokens.filter(({ start, end }) => start >= claim.start && end <= claim.end),
  ).join(" ");
  // A name on the internal list stays internal, even if an approved quote has it as its speaker.
  const hidden = claim.known.find(
    (name) => !shown.includes(name) && (!shown.length || name.words.join(" ") === spelled),
  );
  if (hidden) {
    const [standIn, ...others] = setting.knowledge.names.standIns;
    const judgement = leak(claim, hidden.fact, setting);
    return standIn && hidden.kind === "customer"
      ? {
          ...judgement,
          // With several stand-ins on file, nothing says which one is this client.
          replacement:
            others.length || setting.knowledge.names.internalCustomers > 1 || hidden.words.join(" ") !== spelled
              ? null
              : standIn,
          fix: `${judgement.fix} Approved wording: ${[standIn, ...others]
            .slice(0, 3)
            .map((each) => `"${each}"`)
            .join(", ")}.`,
        }
      : judgement;
  }
  const name = shown.find(({ title }) => title) ?? shown.find(({ kind }) => kind === claim.relation) ?? shown[0];
  if (name.kind === "company" || (name.kind === "other" && !/\p{Lu}/u.test(name.text))) return null;
  const details = {
    facts: [name.fact],
    says: name.title && mayShow([name.title.fact], setting) ? `${name.text}, ${name.title.text}` : name.text,
  };
  if (claim.relation === "certification" && claimsOtherGrade(spelled, shown)) {
    return fail(
      "contradicts",
      `The certification on file is ${name.text}.`,
      `Change "${written(claim, setting)}" to "${name.text}".`,
      { ...details, replacement: name.text },
    );
  }
  const isMisplaced =
    claim.relation !== null &&
    (OUTSIDE_RELATIONS.has(claim.relation) || claim.relation === "partner") &&
    shown.every(
      ({ kind }) =>
        kind !== claim.relation &&
        OUTSIDE_RELATIONS.has(kind) &&
        (claim.relation !== "partner" || kind === "competitor"),
    );
  if (isMisplaced)
    return fail(
      "contradicts",
      `${name.text} is on file as ${name.kind === "investor" ? "an" : "a"} ${name.kind}, not as ${claim.relation === "investor" ? "an" : "a"} ${claim.relation}.`,
      `Remove "${name.text}" here.`,
      details,
    );
  const titles = shown.filter(({ title }) => title).map((person) => judgeTitle(claim, person, setting));
  return (
    (titles.includes(null) ? null : titles[0]) ??
    pass("ground_truth_direct", `On file under ${inSentence(name.fact)}.`, {
      ...details,
      facts: claim.title && name.title ? [name.fact, name.title.fact] : details.facts,
    })
  );
}

/** `family_plan_price` shows that there is a Family plan. */
function factNamedFor(name: string, { knowledge }: Setting): Fact | null {
  const terms = termsOf(tokenize(name)).filter((term) => term !== null);
  const holds = (metric: Metric): boolean => terms.every(({ id }) => metric.terms.some((term) => term.id === id));
  const facts = [...knowledge.metrics.near(terms)].filter(holds).map(({ fact }) => fact);
  return facts.find(({ internal }) => !internal) ?? facts[0] ?? null;
}

function judgeUnknown(claim: NameClaim, setting: Setting): Judgement {
  const text = written(claim, setting);
  const { names } = setting.knowledge;
  const fact = claim.isPerson ? null : factNamedFor(text, setting);
  if (fact)
    return mayShow([fact], setting)
      ? pass("ground_truth_direct", `On file under ${inSentence(fact)}.`, { facts: [fact] })
      : leak(claim, fact, setting);
  const holder = claim.title
    ? names.people.find(
        ({ title, fact }) =>
          title &&
          mayShow([fact, title.fact], setting) &&
          jobsIn(claim.title!.text).some(
            (job) =>
              job.name !== "founder" &&
              !job.field.length &&
              job.name !== "director" &&
              holdsJob(jobsIn(title.text), job),
          ),
      )
    : undefined;
  if (holder)
    return fail("contradicts", `The ${claim.title!.text} is ${holder.text}.`, `Change "${text}" to "${holder.text}".`, {
      facts: [holder.fact],
      says: `${holder.text}, ${holder.title!.text}`,
      replacement: holder.text,
    });
  const relation =
    claim.relation === "staff"
      ? "one of the company's people"
      : `${claim.relation === "investor" ? "an" : "a"} ${claim.relation}`;
  return fail(
    "unverified",
    `${text} is presented as ${relation}, but is not in the ground truth.`,
    `Remove "${text}", or have the name added to the ground truth.`,
  );
}

/** Null when the name turns out to be no claim. */
export function judgeName(claim: NameClaim, setting: Setting): Judgement | null {
  if (claim.known.length) return judgeKnown(claim, setting);
  const { meant } = claim;
  if (!meant) return judgeUnknown(claim, setting);
  if (!mayShow([meant.fact], setting)) return leak(claim, meant.fact, setting);
  const text = written(claim, setting);
  const replacement = meant.text.replace(/^(Dr|Prof)\.? /, "");
  return fail(
    "contradicts",
    `This looks like a misspelling of ${meant.text}.`,
    `Change "${text}" to "${replacement}".`,
    { facts: [meant.fact], says: meant.text, replacement },
  );
}
