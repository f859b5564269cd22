import { Worker } from "node:worker_threads";
import type { CheckOptions, TruthFile } from "@/lib/engine";
import type { Elsewhere, Outcome } from "@/lib/services/check/check-apart";
import type { Job, Reply } from "./check.worker";

/** Drafts have a thread to themselves, because one may be checked while a transaction holds up every other write. */
export function threadsOf(script: string): Elsewhere {
  const [drafts, tasks] = [new Thread(script), new Thread(script)];
  return {
    check(text: string, { truth, sources, ...options }: CheckOptions) {
      const newTruth = drafts.truth === truth.file ? undefined : truth.file;
      const outcome = drafts.send({ name: "checkDraft", text, options, newTruth, documents: sources?.documents });
      drafts.truth = truth.file;
      return outcome;
    },
    perform: (task) => tasks.send(task),
  };
}

/** It starts at its first job, and again if it dies. A job that waits for a model holds up no other. */
class Thread {
  /** The ground truth that the running worker was last sent. */
  truth?: TruthFile;
  private worker?: Worker;
  private lastId = 0;
  private readonly waiting = new Map<number, { resolve(outcome: Outcome): void; reject(error: Error): void }>();

  constructor(private readonly script: string) {}

  send(job: Job): Promise<Outcome> {
    const id = ++this.lastId;
    (this.worker ??= this.start()).postMessage({ id, job });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private start(): Worker {
    const worker = new Worker(this.script);
    worker.on("message", (json: string) => {
      const reply: Reply = JSON.parse(json);
      const caller = this.waiting.get(reply.id);
      this.waiting.delete(reply.id);
      if ("fault" in reply) caller?.reject(new Error(reply.fault));
      else caller?.resolve(reply.outcome);
    });
    worker.on("error", (error: Error) => {
      this.worker = this.truth = undefined;
      for (const { reject } of this.waiting.values()) reject(error);
      this.waiting.clear();
    });
    return worker;
  }
}
