import { SourceFeed } from "@/components/sources/source-feed";
import type { Extraction, Report, SourceText, TruthFile } from "@/lib/engine";
import type { CheckRequest, WorkerReply } from "./check.worker";
import { applyPatch } from "./report-patch";

export type CheckReply = { report: Report } | { problem: string };

const BROKEN = "Checking as you type has stopped. Press Check to have the draft checked on the server.";

/** Runs the engine off the main thread, so that no keystroke waits for it. Replies come in the order asked. */
export class WorkerChecker {
  private worker?: Worker;
  private sentTruth?: TruthFile;
  private sentSources?: SourceText[];
  private lastClaims: readonly Extraction[] = [];
  private readonly feed = new SourceFeed();
  private waiting: ((reply: CheckReply) => void)[] = [];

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
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private receive(reply: WorkerReply): void {
    if ("problem" in reply) return this.waiting.shift()?.(reply);
    const report = applyPatch(reply, this.lastClaims);
    this.lastClaims = report.extractions;
    this.waiting.shift()?.({ report });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = this.sentTruth = undefined;
    for (const resolve of this.waiting.splice(0)) resolve({ problem: BROKEN });
  }
}
