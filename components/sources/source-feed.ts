import type { ActionResult } from "@/lib/auth/request";
import type { SourceText } from "@/lib/engine";
import type { WritingSources } from "@/lib/services/sources/get-writing-sources";

const PATIENCE_MS = 8000;
/** A whole library serves any text, so it is asked after only this often. */
const FRESH_FOR_MS = 5000;

/** Fetches the sources that the server would check a text against. Without a connection, it gives the last that it had. */
export class SourceFeed {
  private sources: SourceText[] = [];
  private edition: string | null = null;
  private askedAt = -Infinity;

  async forText(text: string): Promise<SourceText[]> {
    if (this.edition !== null && performance.now() - this.askedAt < FRESH_FOR_MS) return this.sources;
    try {
      const address = `/sources/for-draft?known=${this.edition ?? ""}`;
      const response = await fetch(address, { method: "POST", body: text, signal: AbortSignal.timeout(PATIENCE_MS) });
      const result = (await response.json()) as ActionResult<WritingSources>;
      if (result.ok) {
        this.edition = result.data.edition;
        this.sources = result.data.sources ?? this.sources;
      }
    } catch {
      // The autosave tells the writer of a lost connection.
    }
    this.askedAt = performance.now();
    return this.sources;
  }
}
