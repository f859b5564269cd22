import type { ApprovedQuote, FactEntry } from "@/lib/engine";

export const ITEM_KINDS = ["fact", "anti_fact", "quote"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const SECTIONS = ["static", "dynamic"] as const;
export type Section = (typeof SECTIONS)[number];

export interface FactContent {
  kind: "fact";
  section: Section;
  entry: FactEntry;
}

export interface AntiFactContent {
  kind: "anti_fact";
  values: (string | number)[];
}

export interface QuoteContent extends ApprovedQuote {
  kind: "quote";
}

/** Facts, anti-facts and quotes are versioned, restored and imported alike, so they are stored alike. */
export type Content = FactContent | AntiFactContent | QuoteContent;

/** A quote's key is a random id. */
export interface ItemId {
  kind: ItemKind;
  key: string;
}

export interface Item<Kept extends Content | null = Content | null> extends ItemId {
  /** Null once deleted. */
  content: Kept;
  version: number;
  updatedAt: string;
  updatedBy: string;
}

/** What an item is to become. Null deletes it. */
export interface Change extends ItemId {
  content: Content | null;
}

export function slotOf({ kind, key }: ItemId): string {
  return `${kind}:${key}`;
}
