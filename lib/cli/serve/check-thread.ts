import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { RecordedRun } from "@/lib/agent-runs/record-run";
import type { CheckOptions, Report, TruthFile } from "@/lib/engine";
import type { Elsewhere, Refusal } from "@/lib/services/check/check-apart";
import type { Job } from "./check.worker";

interface Running {
  worker: Worker;
  truth?: TruthFile;
}

/** Checks drafts and transcripts one at a time in a thread, which starts at the first and starts again if it dies. */
export class CheckThread implements Elsewhere {
  private running?: Running;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly script: string) {}

  check(text: string, { truth, sources, ...options }: CheckOptions): Promise<Report> {
    return this.inTurn((running) => {
      const newTruth = running.truth === truth.file ? undefined : truth.file;
      running.truth = truth.file;
      return { text, options, newTruth, documents: sources?.documents };
    });
  }

  recordRun(transcript: string): Promise<RecordedRun | Refusal> {
    return this.inTurn(() => ({ transcript }));
  }

  private inTurn<Reply>(jobFor: (running: Running) => Job): Promise<Reply> {
    const reply = this.queue.then(async () => {
      const running = (this.running ??= { worker: new Worker(this.script) });
      const { worker } = running;
      worker.ref();
      worker.postMessage(jobFor(running));
      const [json] = await once(worker, "message");
      worker.unref();
      return JSON.parse(json);
    });
    this.queue = reply.then(
      () => undefined,
      () => (this.running = undefined),
    );
    return reply;
  }
}
