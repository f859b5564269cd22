import type { NameClaim } from "../extract/claim";
import { nameWords, standardKey, type KnownName } from "../facts/name-index";
import type { Fact, Metric } from "../facts/metric";
import { termsOf } from "../words/terms";
import { tokenize } from "../text/tokenize";
import { leak } from "./internal-only";
import { quotedChoices } from "./choices";
import { judgeTakenTitle, judgeTitle } from "./judge-title";
import { fail, inSentence, mayShow, pass, written, type Judgement, type Setting } from "./judgement";

/** Relations that one company cannot be mistaken to have in place of another. */
const EXCLUSIVE_RELATIONS = new Set(["customer", "investor", "competitor"]);

function withArticle(relation: string | null): string {
  return `${relation === "investor" ? "an" : "a"} ${relation}`;
}

/** "SOC 2" is true of a Type II report; "SOC 2 Type I" is not. */
function claimsOtherGrade(spelled: string, held: readonly KnownName[]): boolean {
  const claimed = standardKey(spelled.split(" "));
  return /\d|type|level|plus/.test(claimed) && !held.some(({ words }) => standardKey(words).startsWith(claimed));
}

/** A customer may also be called a partner, but a competitor may not. */
function isMisplaced({ relation }: NameClaim, names: readonly KnownName[]): boolean {
  if (relation === "partner") return names.every(({ kind }) => kind === "competitor");
  if (!relation || !EXCLUSIVE_RELATIONS.has(relation)) return false;
  return names.every(({ kind }) => kind !== relation && EXCLUSIVE_RELATIONS.has(kind));
}

/** An internal name. For a client's, the fix offers the approved ways to speak of it. */
function judgeHidden(claim: NameClaim, hidden: KnownName, spelled: string, setting: Setting): Judgement {
  const { standIns, internalCustomers } = setting.knowledge.names;
  const judgement = leak(claim, hidden.fact, setting);
  if (!standIns.length || hidden.kind !== "customer") return judgement;
  // With several stand-ins or clients on file, nothing says which one is this client.
  const isCertain = standIns.length === 1 && internalCustomers <= 1 && hidden.words.join(" ") === spelled;
  return {
    ...judgement,
    replacement: isCertain ? standIns[0] : null,
    fix: `${judgement.fix} Approved wording: ${quotedChoices(standIns)}.`,
  };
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
  if (hidden) return judgeHidden(claim, hidden, spelled, setting);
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
  if (isMisplaced(claim, shown))
    return fail(
      "contradicts",
      `${name.text} is on file as ${withArticle(name.kind)}, not as ${withArticle(claim.relation)}.`,
      `Remove "${name.text}" here.`,
      details,
    );
  // Of two people with one name, either may hold the title.
  const wrongTitles = shown.filter(({ title }) => title).map((person) => judgeTitle(claim, person, setting));
  if (wrongTitles.length && !wrongTitles.includes(null)) return wrongTitles[0];
  return pass("ground_truth_direct", `On file under ${inSentence(name.fact)}.`, {
    ...details,
    facts: claim.title && name.title ? [name.fact, name.title.fact] : details.facts,
  });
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
  const fact = claim.isPerson ? null : factNamedFor(text, setting);
  if (fact)
    return mayShow([fact], setting)
      ? pass("ground_truth_direct", `On file under ${inSentence(fact)}.`, { facts: [fact] })
      : leak(claim, fact, setting);
  const taken = judgeTakenTitle(claim, text, setting);
  if (taken) return taken;
  const relation = claim.relation === "staff" ? "one of the company's people" : withArticle(claim.relation);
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
