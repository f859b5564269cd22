import { readFileSync } from "node:fs";
import { parseTruth, type FactEntry, type TruthFile } from "@/lib/engine";

export const AS_OF = "2026-12-15";

// One invented company of the test corpus: 40 facts, and drafts with a claim in every ten words or so.
const [head, ...drafts] = readFileSync(
  new URL("../../../lib/engine/testing/corpus/haulvane.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const prose: string = drafts.map(({ text }) => text.replace(/⟦([^¦]*)¦\w+⟧/g, "$1")).join("\n\n") + "\n\n";

export const truth: TruthFile = parseTruth(head.truth);

export function wordsOfProse(count: number): string {
  const pieces = prose.repeat(Math.ceil(count / 1000)).split(/(?<=\s)(?=\S)/);
  return pieces.slice(0, count).join("");
}

/** Whole repeats of a piece, up to a size in bytes. */
export function repeated(piece: string, bytes: number): string {
  return piece.repeat(Math.floor(bytes / Buffer.byteLength(piece)));
}

export const bytesOfProse = (bytes: number): string => repeated(prose, bytes);

const MEASURES = [
  "gmv",
  "net_revenue",
  "loads_delivered",
  "loads_posted",
  "fill_rate",
  "active_carriers",
  "active_shippers",
  "headcount",
  "on_time_delivery",
  "nps",
];
const SEGMENTS = [
  "reefer",
  "flatbed",
  "dry_van",
  "tanker",
  "drayage",
  "spot",
  "contract",
  "enterprise",
  "midmarket",
  "export",
];

/** The same company with its measures broken down by place and segment, so that the added facts share the drafts' words. */
export function withFacts(total: number): TruthFile {
  const dynamic: Record<string, FactEntry> = { ...truth.dynamic };
  for (let i = 0; Object.keys(truth.static).length + Object.keys(truth.dynamic).length + i < total; i++) {
    const place = `${"bcdfghjklm"[Math.floor(i / 100) % 10]}a${"nprstvwxyz"[Math.floor(i / 1000)]}ford`;
    dynamic[`${place}_${SEGMENTS[Math.floor(i / 10) % 10]}_${MEASURES[i % 10]}`] = {
      value: MEASURES[i % 10].match(/rate|on_time/) ? `${50 + (i % 491) / 10}%` : 17 + i * 13,
    };
  }
  return { ...truth, dynamic };
}
