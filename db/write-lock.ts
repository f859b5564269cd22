const LONGEST_WAIT_MS = 60_000;

/** Lets one writer of this process through at a time, in the order of arrival. */
export class WriteLock {
  private held = false;
  private readonly waiting = new Set<() => void>();

  /** Resolves to the function that releases the lock. Calling that twice is harmless. */
  async acquire(): Promise<() => void> {
    if (this.held) await this.waitForTurn();
    this.held = true;
    let released = false;
    return () => {
      if (released) return;
      released = true;
      // The client is synchronous underneath, so without this pause a queue of writes would starve the event loop.
      setImmediate(() => this.handOver());
    };
  }

  private waitForTurn(): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.waiting.delete(takeTurn);
        reject(new Error("Gave up waiting to write. Inside a transaction, write only through that transaction."));
      }, LONGEST_WAIT_MS);
      const takeTurn = (): void => {
        clearTimeout(timer);
        resolve();
      };
      this.waiting.add(takeTurn);
    });
  }

  private handOver(): void {
    const [next] = this.waiting;
    if (!next) {
      this.held = false;
      return;
    }
    this.waiting.delete(next);
    next();
  }
}
