import type { Assessment } from "../../assess/assessor";
import { fail, written, type Judgement, type Setting } from "../../assess/judgement";
import type { Claim, NameClaim } from "../../extract/claim";
import type { Sentence } from "../../text/document";
import { readingRules } from "../../values/reading-rules";
import { searchedFor } from "../search-terms";
import type { SourceIndex } from "../source-index";
import { citesNothing, needsNoSource } from "./about-sources";
import { Inquiry } from "./inquiry";
import { judgeDate } from "./judge-date";
import { judgeFigure } from "./judge-figure";
import { judgeName } from "../names/judge-name";
import { judgeQuote } from "./judge-quote";

function ask(claim: Claim, inquiry: Inquiry): Judgement | null {
  if (inquiry.shelf.isEmpty) return null;
  if (claim.kind === "figure") return judgeFigure(claim, inquiry);
  if (claim.kind === "date") return judgeDate(claim, inquiry);
  if (claim.kind === "quote") return judgeQuote(claim, inquiry);
  return claim.kind === "name" ? judgeName(claim, inquiry) : null;
}

/** What an internal source shows, told with nothing of that source in it. */
function concealed(claim: Claim, { match }: Judgement, setting: Setting): Judgement {
  const remove = `Remove "${written(claim, setting)}"`;
  return match
    ? fail(
        "internal_only",
        "This rests only on an internal source, and must not go outside the company.",
        `${remove}, or change the audience.`,
      )
    : fail(
        "contradicts",
        "This does not match an internal source.",
        `${remove}: what is right cannot go outside the company.`,
      );
}

function untraced(claim: Claim, setting: Setting): Judgement {
  const nowhere = setting.knowledge.entries.length ? "Neither the ground truth nor any source" : "No source";
  if (claim.kind === "quote")
    return fail(
      "unverified",
      `${nowhere} has these words.`,
      "Quote the speaker word for word, or drop the quotation marks.",
    );
  const text = written(claim, setting);
  const lack = claim.kind === "name" ? `names ${text}` : `gives this ${claim.kind} for this subject`;
  return fail("unverified", `${nowhere} ${lack}.`, `Remove "${text}", or add a source or a fact that states it.`);
}

/** The `source` row of the verdict table, for one draft. Each method gives null for what turns out to be no claim. */
export class Grounding {
  private readonly open: Inquiry;
  private readonly internal: Inquiry;

  constructor(
    sources: SourceIndex,
    private readonly setting: Setting,
    private readonly isAboutSources: boolean,
    claimsIn: ReadonlyMap<Sentence, readonly Claim[]>,
  ) {
    const rules = readingRules(sources.settings, setting.knowledge.rules.today);
    this.open = new Inquiry(sources.open, setting, rules, isAboutSources, claimsIn);
    this.internal = new Inquiry(sources.internal, setting, rules, isAboutSources, claimsIn);
  }

  /** The ground truth outranks any source, so only what it leaves open is searched for. */
  reassess(assessment: Assessment): Assessment | null {
    const { claim, judgement: standing } = assessment;
    if (standing.reason !== "unverified" && standing.match !== "safe_pattern") return assessment;
    const isSafe = standing.match === "safe_pattern" && !(this.isAboutSources && citesNothing(claim, this.open));
    const found = this.search(claim, isSafe ? standing : null);
    if (this.isAboutSources && !found?.match && needsNoSource(claim, found, this.open)) return null;
    const isExplained =
      isSafe ||
      standing.facts?.length ||
      (claim.kind === "figure" && (claim.own || Number.isNaN(claim.figure.value)) && !standing.match);
    return this.searched(claim, found ?? (isExplained ? standing : untraced(claim, this.setting)));
  }

  assessName(claim: NameClaim): Assessment | null {
    return this.reassess({ claim, judgement: untraced(claim, this.setting), fit: null });
  }

  /** "A 20-minute call" is no claim, unless the text is about a source that gives another length for it. */
  assessExcused(claim: Claim): Assessment | null {
    const found = this.isAboutSources && claim.kind === "figure" ? ask(claim, this.open) : null;
    return found?.reason === "contradicts" ? this.searched(claim, found) : null;
  }

  private searched(claim: Claim, judgement: Judgement): Assessment {
    return { claim, judgement: { ...judgement, searched: searchedFor(claim, this.setting.text) }, fit: null };
  }

  /** `safe` is the verdict that the claim keeps as a safe pattern. */
  private search(claim: Claim, safe: Judgement | null): Judgement | null {
    const open = ask(claim, this.open);
    const internal = open?.match ? null : ask(claim, this.internal);
    if (!internal || (open && !internal.match)) return open;
    if (this.setting.audience !== "external") return internal;
    // A year, or a cited figure about the world, is no secret for being in an internal source too.
    if (internal.match && safe) return safe;
    return internal.reason === "unverified" ? open : concealed(claim, internal, this.setting);
  }
}
