import type { FigureClaim } from "../extract/claim";
import { claimsOf } from "../extract/claims";
import { NameIndex } from "../facts/name-index";
import { DEFAULT_SETTINGS, type Settings } from "../facts/truth-file";
import { readDocument } from "../text/document";
import { readingRules } from "../values/reading-rules";

export interface SourceText {
  name: string;
  /** Markdown, JSON or CSV. */
  text: string;
  internal?: boolean;
  /** For an excerpt: the line of its document that its first line stands for. */
  firstLine?: number;
}

/** Build it once for a set of documents, and check many drafts against it. */
export class SourceIndex {
  private figures: Map<number, { source: SourceText; claim: FigureClaim }[]> | null = null;

  constructor(
    private readonly sources: readonly SourceText[],
    private readonly settings: Settings,
  ) {}

  holding(value: number, today: number): { source: SourceText; claim: FigureClaim }[] {
    const rules = readingRules(this.settings, today);
    const names = new NameIndex([], rules);
    if (!this.figures) {
      this.figures = new Map();
      for (const source of this.sources)
        for (const claim of claimsOf(readDocument(source.text), rules, names))
          if (claim.kind === "figure" && !this.figures.get(claim.figure.value)?.push({ source, claim }))
            this.figures.set(claim.figure.value, [{ source, claim }]);
    }
    return this.figures.get(value) ?? [];
  }
}

export function indexSources(sources: readonly SourceText[], settings: Settings = DEFAULT_SETTINGS): SourceIndex {
  return new SourceIndex(sources, settings);
}
