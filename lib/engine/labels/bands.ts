import type { Domain } from "./domain";

/** The kinds of claim that have a band, with their plain names. */
export const BAND_KINDS = {
  general: "General concepts",
  technical: "Versions and API signatures",
  niche: "Small companies, niche products and local figures",
} as const;
export type BandKind = keyof typeof BAND_KINDS;

/** In percent. A convention for how far to trust a kind of claim, not a measured probability. */
export interface Band {
  min: number;
  max: number;
}

export const DEFAULT_BANDS: Record<BandKind, Band> = {
  general: { min: 90, max: 100 },
  technical: { min: 70, max: 85 },
  niche: { min: 40, max: 60 },
};

/** The bands that differ from the defaults, by domain. */
export type Bands = Partial<Record<Domain, Partial<Record<BandKind, Band>>>>;

export interface Confidence extends Band {
  /** Null when the band is high enough to need no flag. */
  flag: string | null;
}

export function confidenceOf(kind: BandKind, domain: Domain, bands: Bands = {}): Confidence {
  const { min, max } = bands[domain]?.[kind] ?? DEFAULT_BANDS[kind];
  if (min >= DEFAULT_BANDS.general.min) return { min, max, flag: null };
  return { min, max, flag: min >= DEFAULT_BANDS.technical.min ? "Check the official docs" : "Treat as uncertain" };
}
