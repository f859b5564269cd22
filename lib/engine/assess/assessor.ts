import { amended } from "../amended";
import { agreesWith, bindDate, dateBindingsTo, eventPoint, type DateBinding } from "../bind/bind-date";
import { bindingTo } from "../bind/bind-figure";
import type { Binding } from "../bind/binding";
import type { Fit } from "../bind/fit";
import type { Claim, DateClaim, FigureClaim } from "../extract/claim";
import type { Metric } from "../facts/metric";
import type { Span } from "../text/token";
import { oneDay } from "../values/calendar";
import type { Time } from "../values/time";
import { judgeDate } from "./judge-date";
import { judgeFigure, judgeLinkedFigure } from "./judge-figure";
import { judgeName } from "./judge-name";
import { judgeQuote } from "./judge-quote";
import { judgePlaceholder, judgeTerm } from "./judge-wording";
import type { Judgement, Setting } from "./judgement";

/** Says which fact the claim at a span is about. */
export interface Link extends Span {
  fact: string;
}

export interface Assessment {
  claim: Claim;
  judgement: Judgement;
  /** How the claim's words met its fact's. */
  fit: Fit | null;
}

/** Judges a draft's claims in order. It remembers what the last figure was about, for one that leaves its subject out. */
export class Assessor {
  private recent: Metric[] = [];
  private approvedQuotes: Span[] = [];
  /** Times that only pick out the period of a figure. */
  private readonly frames = new WeakSet<Time>();
  private readonly misdated = new WeakMap<Time, DateBinding>();
  private readonly links: Map<number, Link>;

  constructor(
    private readonly setting: Setting,
    links: readonly Link[],
  ) {
    this.links = new Map(links.map((link) => [link.start, link]));
  }

  *assessAll(claims: Iterable<Claim>): Generator<Assessment> {
    for (const claim of claims) {
      const assessment = this.assess(claim);
      if (assessment) yield assessment;
    }
  }

  /** Null for what turns out to be no claim. */
  assess(claim: Claim): Assessment | null {
    const assessment = this.judge(claim);
    if (!assessment) return null;
    const { reason } = assessment.judgement;
    if (claim.kind === "quote" && !reason) this.approvedQuotes = [...this.approvedQuotes.slice(-20), claim];
    // The words of an approved quote need no other support, but may still leak.
    const isQuoted =
      claim.kind !== "quote" && this.approvedQuotes.some(({ start, end }) => start <= claim.start && claim.end <= end);
    return isQuoted && reason !== "internal_only" && reason !== "off_limits" ? null : assessment;
  }

  private judge(claim: Claim): Assessment | null {
    if (claim.kind === "figure") return this.judgeFigure(claim);
    if (claim.kind === "date") return this.judgeDate(claim);
    const { setting } = this;
    const judgement =
      claim.kind === "name"
        ? judgeName(claim, setting)
        : claim.kind === "quote"
          ? judgeQuote(claim, setting)
          : claim.kind === "term"
            ? judgeTerm(claim, setting)
            : judgePlaceholder(claim, setting);
    return judgement && { claim, judgement, fit: null };
  }

  private linkedMetrics(claim: Claim, judgement: Judgement | null): readonly Metric[] {
    const link = judgement?.reason === "unverified" ? this.links.get(claim.start) : undefined;
    return (link?.end === claim.end ? this.setting.knowledge.byKey.get(link.fact) : undefined) ?? [];
  }

  private judgeFigure(claim: FigureClaim): Assessment | null {
    const own = judgeFigure(claim, this.setting, this.recent);
    if (!own) return null;
    const linked = judgeLinkedFigure(claim, this.linkedMetrics(claim, own.judgement), this.setting);
    const judged = linked ?? (own.binding && this.withEventDate(own.claim, own.binding)) ?? own;
    if (judged.binding) this.recent = [judged.binding.metric, ...this.recent.slice(0, 2)];
    if (judged.binding?.dated && claim.timing.time && !claim.timing.loose) this.frames.add(claim.timing.time);
    return { claim: judged.claim, judgement: judged.judgement, fit: linked ? null : (judged.binding?.fit ?? null) };
  }

  /** In "raised $14M in March", with the round on file for June, it is the date that is wrong. */
  private withEventDate(claim: FigureClaim, { metric, fit }: Binding): ReturnType<typeof judgeLinkedFigure> {
    const { time, loose } = claim.timing;
    const point = eventPoint(metric);
    if (!point || !time || loose || (time.kind !== "named" && time.kind !== "ago")) return null;
    const undated = amended(claim, { timing: amended(claim.timing, { time: null }) });
    if (!bindingTo(undated, metric, this.setting.knowledge)) return null;
    const date = oneDay(point.asOf!);
    this.misdated.set(time, {
      metric,
      point,
      date,
      fit,
      agrees: agreesWith(time, date, this.setting.knowledge.rules.today),
    });
    return judgeLinkedFigure(undated, [metric], this.setting);
  }

  private judgeDate(claim: DateClaim): Assessment | null {
    const { setting } = this;
    const binding =
      this.misdated.get(claim.time) ?? (this.frames.has(claim.time) ? null : bindDate(claim, setting.knowledge));
    const own = judgeDate(claim, binding, setting);
    const [linked] = this.linkedMetrics(claim, own).flatMap((metric) =>
      dateBindingsTo(claim, metric, setting.knowledge),
    );
    const judgement = linked ? judgeDate(claim, linked, setting) : own;
    return judgement && { claim, judgement, fit: null };
  }
}
