import type { Assessment, Assessor } from "../assess/assessor";
import { fail, written, type Judgement, type Setting } from "../assess/judgement";
import type { Claim } from "../extract/claim";
import type { Document, Sentence } from "../text/document";
import type { Span } from "../text/token";
import { readingRules } from "../values/reading-rules";
import { citesNothing, needsNoSource } from "./judge/about-sources";
import { Inquiry } from "./judge/inquiry";
import { judgeDate } from "./judge/judge-date";
import { judgeFigure } from "./judge/judge-figure";
import { judgeName } from "./judge/judge-name";
import { judgeQuote } from "./judge/judge-quote";
import { properNameClaims } from "./judge/proper-name-claims";
import { searchedFor } from "./search-terms";
import type { SourceIndex } from "./source-index";

export interface SourceSetting extends Setting {
  document: Document;
  sources: SourceIndex;
  aboutSources?: boolean;
}

function ask(claim: Claim, inquiry: Inquiry): Judgement | null {
  if (inquiry.shelf.isEmpty) return null;
  if (claim.kind === "figure") return judgeFigure(claim, inquiry);
  if (claim.kind === "date") return judgeDate(claim, inquiry);
  if (claim.kind === "quote") return judgeQuote(claim, inquiry);
  return claim.kind === "name" ? judgeName(claim, inquiry) : null;
}

/** What an internal source shows, told to outsiders with nothing of the source in it. */
function concealed(claim: Claim, { reason }: Judgement, setting: Setting): Judgement | null {
  const text = written(claim, setting);
  if (reason === "unverified") return null;
  return reason
    ? fail(
        "contradicts",
        "This does not match an internal source.",
        `Remove "${text}": what is right cannot go outside the company.`,
      )
    : fail(
        "internal_only",
        "This rests only on an internal source, and must not go outside the company.",
        `Remove "${text}", or change the audience.`,
      );
}

function untraced(claim: Claim, setting: Setting): Judgement {
  const nowhere = setting.knowledge.entries.length ? "Neither the ground truth nor any source" : "No source";
  const text = written(claim, setting);
  if (claim.kind === "quote")
    return fail(
      "unverified",
      `${nowhere} has these words.`,
      "Quote the speaker word for word, or drop the quotation marks.",
    );
  const lack = claim.kind === "name" ? `names ${text}` : `gives this ${claim.kind} for this subject`;
  return fail("unverified", `${nowhere} ${lack}.`, `Remove "${text}", or add a source or a fact that states it.`);
}

/** The `source` row of the verdict table, for one draft. */
class Grounding {
  readonly isAboutSources: boolean;
  private readonly open: Inquiry;
  private readonly internal: Inquiry;

  constructor(
    private readonly setting: SourceSetting,
    claimsIn: ReadonlyMap<Sentence, readonly Claim[]>,
  ) {
    const { sources, knowledge, aboutSources } = setting;
    const rules = readingRules(sources.settings, knowledge.rules.today);
    this.isAboutSources = aboutSources ?? !knowledge.entries.length;
    this.open = new Inquiry(sources.open, setting, rules, this.isAboutSources, claimsIn);
    this.internal = new Inquiry(sources.internal, setting, rules, this.isAboutSources, claimsIn);
  }

  /** "A 20-minute call" is no claim, unless the text is about a source that gives another length for it. */
  contradiction(claim: Claim): Assessment | null {
    const judgement = this.isAboutSources ? ask(claim, this.open) : null;
    return judgement?.reason === "contradicts"
      ? { claim, judgement: { ...judgement, searched: searchedFor(claim, this.setting.text) }, fit: null }
      : null;
  }

  /** `standing` is the verdict so far. The ground truth outranks any source, so only what it leaves open is searched. */
  judge(claim: Claim, standing: Judgement): Judgement | null {
    if (standing.reason !== "unverified" && standing.match !== "safe_pattern") return standing;
    const isSafe = standing.match === "safe_pattern" && !(this.isAboutSources && citesNothing(claim));
    const open = ask(claim, this.open);
    let internal = open?.match ? null : ask(claim, this.internal);
    // A year, or a cited figure about the world, is no secret for being in an internal source too.
    if (internal && this.setting.audience === "external")
      internal = isSafe && internal.match ? standing : concealed(claim, internal, this.setting);
    const supports = internal?.match || internal?.reason === "internal_only";
    const found =
      supports && open?.reason !== "contradicts"
        ? internal
        : internal?.match === "source"
          ? internal
          : (open ?? internal);
    if (this.isAboutSources && !found?.match && needsNoSource(claim, found, this.open)) return null;
    const isExplained =
      isSafe || standing.facts?.length || (claim.kind === "figure" && Number.isNaN(claim.figure.value));
    return {
      ...(found ?? (isExplained ? standing : untraced(claim, this.setting))),
      searched: searchedFor(claim, this.setting.text),
    };
  }
}

const holds = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Assesses a draft's claims against the ground truth, and then what that leaves open against the sources. */
export function groundInSources(found: Iterable<Claim>, assessor: Assessor, setting: SourceSetting): Assessment[] {
  const bySentence = new Map<Sentence, Claim[]>(setting.document.sentences.map((sentence) => [sentence, []]));
  const claims = [...found];
  for (const claim of claims) bySentence.get(claim.sentence)!.push(claim);
  const grounding = new Grounding(setting, bySentence);
  const pending = [...assessor.assessAll(claims)];
  if (grounding.isAboutSources)
    for (const [sentence, own] of bySentence)
      for (const claim of properNameClaims(
        sentence,
        own.filter(({ kind }) => kind !== "quote"),
        setting.sources.open,
      ))
        pending.push({ claim, judgement: untraced(claim, setting), fit: null });
  const assessed = new Set<Span>(
    pending.map(({ claim }) => (claim.kind === "figure" ? claim.sentence.tokens[claim.figure.from] : claim)),
  );
  const excused = claims.filter(
    (claim) => claim.kind === "figure" && !assessed.has(claim.sentence.tokens[claim.figure.from]),
  );
  const judged = pending
    .flatMap((each) => {
      const judgement = grounding.judge(each.claim, each.judgement);
      return judgement ? { ...each, judgement } : [];
    })
    .concat(excused.flatMap((claim) => grounding.contradiction(claim) ?? []))
    .sort(
      (a, b) =>
        (a.judgement.span ?? a.claim).start - (b.judgement.span ?? b.claim).start ||
        Number(b.claim.kind === "quote") - Number(a.claim.kind === "quote") ||
        Number(b.claim.kind === "figure") - Number(a.claim.kind === "figure"),
    );
  let [quote, figure]: (Span | undefined)[] = [];
  return judged.filter(({ claim, judgement }) => {
    if (claim.kind === "quote" && !judgement.reason) quote = claim;
    if (claim.kind === "figure" && figure && holds(figure, claim)) return false;
    if (claim.kind === "figure" && judgement.searched && judgement.span) figure = judgement.span;
    // A figure given for the wrong period is one finding, which takes in that period.
    if (claim.kind === "date" && figure && holds(figure, claim)) return false;
    // The words of a true quote need no other support, but the ground truth still outranks them.
    return claim.kind === "quote" || !quote || !holds(quote, claim) || !judgement.searched;
  });
}
