import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { CheckOptions, Report, TruthFile } from "@/lib/engine";
import type { Elsewhere } from "@/lib/services/check/check-apart";
import type { CheckJob } from "./check.worker";

/** Checks drafts one at a time in a thread, which starts at the first and starts again if it dies. */
export class CheckThread implements Elsewhere {
  private running?: { worker: Worker; truth?: TruthFile };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly script: string) {}

  check(text: string, options: CheckOptions): Promise<Report> {
    const report = this.queue.then(() => this.run(text, options));
    this.queue = report.then(
      () => undefined,
      () => (this.running = undefined),
    );
    return report;
  }

  private async run(text: string, { truth, sources, ...options }: CheckOptions): Promise<Report> {
    const running = (this.running ??= { worker: new Worker(this.script) });
    const { worker } = running;
    const newTruth = running.truth === truth.file ? undefined : truth.file;
    running.truth = truth.file;
    worker.ref();
    worker.postMessage({ text, options, newTruth, documents: sources?.documents } satisfies CheckJob);
    const [json] = await once(worker, "message");
    worker.unref();
    return JSON.parse(json);
  }
}
