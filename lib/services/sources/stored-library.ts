import { eq } from "drizzle-orm";
import { sourcePassages, sources } from "@/db/schema/sources";
import { indexSources, type CheckOptions } from "@/lib/engine";
import { copyTest } from "@/lib/files/sources/copy-test";
import { joinPassages } from "@/lib/files/sources/passages/passage";
import { libraryOf, type Library } from "@/lib/judge";
import { stemOf } from "@/lib/judge/search";
import { type Database, phrase } from "../core";
import { editionOf, readWhole } from "./load-sources";
import { exactWord } from "./search/figure-words";
import { matchingIds, readPassages } from "./search/find-passages";
import { retrieve } from "./search/retrieve";
import { allOf, anyOf } from "./search/search-query";
import { sourceNamed } from "./source";

const CANDIDATES_AT_A_TIME = 200;
const MOST_CANDIDATES = 20_000;
const OPENING_WORDS = 10;

/** The dashboard's sources as the judge searches them, less any that is a copy of the report. */
export async function storedLibrary(db: Database, report: string, options: CheckOptions): Promise<Library> {
  const { settings } = options.truth.file;
  if ((await editionOf(db)) !== null) return libraryOf(report, await readWhole(db), settings);

  const files = new Set((await db.select({ name: sources.name }).from(sources)).map(({ name }) => name));
  for (const name of await copiesOf(db, report)) files.delete(name);
  return {
    size: files.size,
    files: [...files],
    indexFor: async (text) =>
      indexSources(
        (await retrieve(db, text, options)).filter(({ name }) => files.has(name)),
        settings,
      ),
    async *candidates(terms) {
      const ids = await matchingIds(db, allOf(terms.map(queryFor)), MOST_CANDIDATES);
      while (ids.length > 0) {
        for (const passage of await readPassages(db, ids.splice(0, CANDIDATES_AT_A_TIME))) {
          if (files.has(passage.name))
            yield { name: passage.name, internal: passage.internal, ...joinPassages([passage]) };
        }
      }
    },
  };
}

/** Only a source that opens with the report's first words, and is about as long, is read to see. */
async function copiesOf(db: Database, report: string): Promise<string[]> {
  const opening = phrase(report.split(/\s+/, OPENING_WORDS).join(" "));
  const isCopy = copyTest(report);
  const copies = [];
  for (const { name, position } of await readPassages(db, await matchingIds(db, opening, CANDIDATES_AT_A_TIME))) {
    const source = position === 0 ? await sourceNamed(db, name) : undefined;
    if (!source || source.textLength > 2 * report.length) continue;
    const passages = await db
      .select()
      .from(sourcePassages)
      .where(eq(sourcePassages.contentId, source.contentId))
      .orderBy(sourcePassages.position);
    if (isCopy(passages.map(({ body }) => body).join(""))) copies.push(name);
  }
  return copies;
}

function queryFor(term: string): string {
  const value = Number(term.replaceAll(",", ""));
  if (/^\d/.test(term) && Number.isFinite(value)) return anyOf([`figures: ${exactWord(value)}`, phrase(term)]);
  // The index reads "2026-03-14T14:32:07Z" as words of which only the middle one is the time's own.
  if (/^\d{1,2}:\d\d/.test(term)) return allOf(term.split(":").map((part) => `figures: ${exactWord(Number(part))}`));
  return anyOf([phrase(term), `${phrase(stemOf(term))}*`]);
}
