import { catchFailure, type ActionResult } from "./request";

export type Streamed<Progress, Data> = ReadableStream<Progress | { step: "done"; result: ActionResult<Data> }>;

/** Lets an action answer at once with a stream of its progress, which leaves the page free to call other actions. */
export function streamed<Progress, Data>(
  work: (onProgress: (progress: Progress) => void) => Promise<Data>,
): Streamed<Progress, Data> {
  let listening = true;
  return new ReadableStream({
    async start(controller) {
      const result = await catchFailure(async () => ({
        ok: true,
        data: await work((progress) => listening && controller.enqueue(progress)),
      }));
      if (!listening) return;
      controller.enqueue({ step: "done", result });
      controller.close();
    },
    cancel() {
      listening = false;
    },
  });
}
