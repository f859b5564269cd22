import { SourceFeed } from "@/components/sources/source-feed";
import type { Extraction, Report, SourceText, TruthFile } from "@/lib/engine";
import type { CheckRequest, WorkerReply, WorkerRequest } from "./check.worker";
import { applyPatch } from "./report-patch";

export type CheckReply = { report: Report } | { problem: string } | "overtaken";

const BROKEN = "Checking as you type has stopped. Press Check to have the draft checked on the server.";

/** Runs the engine off the main thread, so that no keystroke waits for it. Ask for one check at a time. */
export class WorkerChecker {
  private worker?: Worker;
  private sentTruth?: TruthFile;
  private sentSources?: SourceText[];
  private lastClaims: readonly Extraction[] = [];
  private readonly feed = new SourceFeed();
  private waiting?: (reply: CheckReply) => void;

  /** Loads the worker ahead of need, while there is still a connection to load it by. */
  start(): Worker {
    if (this.worker) return this.worker;
    this.worker = new Worker(new URL("./check.worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => this.receive(data);
    this.worker.onerror = () => this.stop();
    return this.worker;
  }

  /** Waits for the sources first, so that it never fails a claim that the server would find in one. */
  async check({ truth, ...request }: Required<Omit<CheckRequest, "sources">>): Promise<CheckReply> {
    const worker = this.start();
    const sources = await this.feed.forText(request.text);
    if (worker !== this.worker) return { problem: BROKEN };
    const news = truth !== this.sentTruth ? { truth, sources } : sources !== this.sentSources && { sources };
    worker.postMessage({ ...request, ...news });
    [this.sentTruth, this.sentSources] = [truth, sources];
    return new Promise((resolve) => (this.waiting = resolve));
  }

  /** Gives up the check under way, which frees its core for the typing that overtook it. */
  overtake(): void {
    if (this.waiting) this.worker?.postMessage("overtaken" satisfies WorkerRequest);
  }

  private reply(reply: CheckReply): void {
    this.waiting?.(reply);
    this.waiting = undefined;
  }

  private receive(reply: WorkerReply): void {
    if (reply === "overtaken" || "problem" in reply) return this.reply(reply);
    const report = applyPatch(reply, this.lastClaims);
    this.lastClaims = report.extractions;
    this.reply({ report });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = this.sentTruth = undefined;
    this.reply({ problem: BROKEN });
  }
}
