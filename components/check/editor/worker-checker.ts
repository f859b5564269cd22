import type { TruthFile } from "@/lib/engine";
import type { CheckReply, CheckRequest } from "./check.worker";

const BROKEN = "Checking as you type has stopped. Press Check to have the draft checked on the server.";

/** Runs the engine off the main thread, so that no keystroke waits for it. Replies come in the order asked. */
export class WorkerChecker {
  private worker?: Worker;
  private sentTruth?: TruthFile;
  private waiting: ((reply: CheckReply) => void)[] = [];

  /** Loads the worker ahead of need, while there is still a connection to load it by. */
  start(): Worker {
    if (this.worker) return this.worker;
    this.worker = new Worker(new URL("./check.worker.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<CheckReply>) => this.waiting.shift()?.(data);
    this.worker.onerror = () => this.stop();
    return this.worker;
  }

  check({ truth, ...request }: Required<CheckRequest>): Promise<CheckReply> {
    this.start().postMessage(truth === this.sentTruth ? request : { ...request, truth });
    this.sentTruth = truth;
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = this.sentTruth = undefined;
    for (const resolve of this.waiting.splice(0)) resolve({ problem: BROKEN });
  }
}
