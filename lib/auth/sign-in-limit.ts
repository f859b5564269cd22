const WINDOW_MS = 5 * 60_000;

/** The narrowest limit bites first, so that a stranger's guesses elsewhere do not readily lock the owner out. */
const LIMITS = [
  { attempts: 5, key: (email: string, address: string) => `pair ${address} ${email}` },
  { attempts: 25, key: (email: string) => `email ${email}` },
  { attempts: 50, key: (_email: string, address: string) => `address ${address}` },
];

/** Counts failed sign-ins over the last five minutes, by account, by address and by the two together. */
export class SignInLimit {
  private readonly attempts = new Map<string, number[]>();

  constructor(private readonly now: () => number = Date.now) {}

  /**
   * Counts an attempt before its password is checked, so that guesses sent together cannot all slip through.
   * Returns the seconds to wait, or the function that takes the attempt back once it has succeeded.
   */
  admit(email: string, address: string): { waitSeconds: number } | { forgive: () => void } {
    const now = this.now();
    this.forgetBefore(now - WINDOW_MS);
    const counters = LIMITS.map(({ attempts, key }) => {
      const name = key(email, address);
      return { name, most: attempts, times: this.attempts.get(name) ?? [] };
    });

    const full = counters.filter(({ most, times }) => times.length >= most);
    if (full.length > 0) {
      return { waitSeconds: Math.ceil((Math.max(...full.map(({ times }) => times[0])) + WINDOW_MS - now) / 1000) };
    }

    for (const { name, times } of counters) this.attempts.set(name, [...times, now]);
    return {
      forgive: () => {
        const [pair, ...wider] = counters;
        this.attempts.delete(pair.name);
        for (const { name } of wider) this.attempts.get(name)?.pop();
      },
    };
  }

  private forgetBefore(cutoff: number): void {
    for (const [name, times] of this.attempts) {
      while (times.length > 0 && times[0] <= cutoff) times.shift();
      if (times.length === 0) this.attempts.delete(name);
    }
  }
}
