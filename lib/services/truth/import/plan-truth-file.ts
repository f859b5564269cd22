import { randomUUID } from "node:crypto";
import { DEFAULT_SETTINGS, type ApprovedQuote, type Settings, type TruthFile } from "@/lib/engine";
import { itemsOf, type Truth } from "../load-truth";
import { SECTIONS, slotOf, type Change } from "../store/item";
import type { ImportPlan } from "./import-plan";

export const IMPORT_MODES = ["replace", "merge"] as const;
export type ImportMode = (typeof IMPORT_MODES)[number];

/** To replace is to become exactly the file. To merge is to keep every item, and setting, that it leaves out. */
export function planTruthFile(truth: Truth, file: TruthFile, mode: ImportMode): ImportPlan {
  const changes: Change[] = [
    ...SECTIONS.flatMap((section) =>
      Object.entries(file[section]).map(([key, entry]): Change => ({
        kind: "fact",
        key,
        content: { kind: "fact", section, entry },
      })),
    ),
    ...Object.entries(file.anti_facts).map(([key, values]): Change => ({
      kind: "anti_fact",
      key,
      content: { kind: "anti_fact", values },
    })),
    ...quoteChanges(truth, file.quotes),
  ];
  if (mode === "merge") {
    const stated = Object.entries(file.settings).filter(
      ([name, value]) => value !== DEFAULT_SETTINGS[name as keyof Settings],
    );
    return { changes, settings: Object.fromEntries(stated) };
  }
  const inFile = new Set(changes.map(slotOf));
  const removals = [...truth.items.values()]
    .filter((item) => item.content && !inFile.has(slotOf(item)))
    .map(({ kind, key }) => ({ kind, key, content: null }));
  return { changes: [...changes, ...removals], settings: file.settings, whole: true };
}

/** A file gives a quote no key, so one that is already kept is known by its words. */
function quoteChanges(truth: Truth, quotes: ApprovedQuote[]): Change[] {
  const wordsOf = ({ speaker, text }: ApprovedQuote): string => JSON.stringify([speaker, text]);
  const keys = new Map<string, string[]>();
  for (const { key, content } of itemsOf(truth, "quote"))
    keys.set(wordsOf(content), [...(keys.get(wordsOf(content)) ?? []), key]);
  return quotes.map((quote) => ({
    kind: "quote",
    key: keys.get(wordsOf(quote))?.shift() ?? randomUUID(),
    content: { kind: "quote", ...quote },
  }));
}
