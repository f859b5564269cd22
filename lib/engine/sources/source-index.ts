import { DEFAULT_SETTINGS, type Settings } from "../facts/truth-file";
import type { SourceText } from "./cut/passage";
import { Shelf } from "./find/shelf";

export type { SourceText };

/** Build it once for a set of documents, and check many drafts against it. */
export class SourceIndex {
  /** Internal documents are kept apart, so that nothing in them can colour what an external report says. */
  readonly open: Shelf;
  readonly internal: Shelf;

  constructor(
    readonly documents: readonly SourceText[],
    readonly settings: Settings,
  ) {
    this.open = new Shelf(documents.filter(({ internal }) => !internal));
    this.internal = new Shelf(documents.filter(({ internal }) => internal));
  }
}

export function indexSources(sources: readonly SourceText[], settings: Settings = DEFAULT_SETTINGS): SourceIndex {
  return new SourceIndex(sources, settings);
}
