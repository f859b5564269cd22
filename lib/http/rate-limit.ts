const WINDOW_MS = 60_000;

/** Counts each key's requests in windows of a minute. A window opens with its first request. */
export class RateLimit {
  private readonly windows = new Map<string, { endsAt: number; used: number }>();

  /** Counts a request and gives 0, or else gives the seconds to wait. A refused request is not counted. */
  take(keyId: string, perMinute: number, now: number): number {
    let window = this.windows.get(keyId);
    if (!window || window.endsAt <= now) this.windows.set(keyId, (window = { endsAt: now + WINDOW_MS, used: 0 }));
    if (window.used >= perMinute) return Math.ceil((window.endsAt - now) / 1000);
    window.used += 1;
    return 0;
  }
}
