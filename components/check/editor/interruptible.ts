const SLICE_MS = 4;

/** Lets waiting messages in. A timer would idle for 4 ms each time. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs the steps to their result, a few milliseconds at a time. Null if it was no longer wanted after some pause. */
export async function whileWanted<Result>(
  steps: Iterator<void, Result>,
  isWanted: () => boolean,
): Promise<Result | null> {
  while (isWanted()) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    await nextTask();
  }
  return null;
}
