import type { Audience, Report } from "@/lib/engine";
import type { Judgement } from "@/lib/judge";

/** A ground truth and its sources, as MCP reaches them: files over stdio, and the dashboard's own over HTTP. */
export interface Records {
  check(draft: { text: string; audience: Audience }): Promise<Report>;
  judge(report: { text: string; name: string }): Promise<Judgement>;
  /** The ground-truth file, with no internal value. */
  groundTruth(): Promise<object>;
  /** With no internal value. */
  promptBlock(): Promise<string>;
}
