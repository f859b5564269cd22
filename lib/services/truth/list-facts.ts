import { z } from "zod";
import { defineVerb, listInput, type Page } from "../core";
import { viewOf, type FactView } from "./fact-view";
import { matches, sortedPage } from "./list-in-memory";
import { itemsOf, loadTruth } from "./load-truth";
import { SECTIONS } from "./store/item";

const SHOWS = {
  stale: (fact: FactView) => fact.stale,
  goals: (fact: FactView) => fact.target,
  internal: (fact: FactView) => fact.internal,
  empty: (fact: FactView) => fact.entry !== null && fact.display === null,
};

const TREND_POINTS = 12;

export interface FactPage extends Page<FactView> {
  /** How many facts of the other section match the search. */
  elsewhere: number;
}

export const listFacts = defineVerb({
  permission: "facts.read",
  input: listInput({
    sorts: ["name", "age", "updated"],
    dir: "asc",
    filters: { section: z.enum(SECTIONS), show: z.enum(["stale", "goals", "internal", "empty"]) },
  }),
  async run(context, query): Promise<FactPage> {
    const truth = await loadTruth(context);
    const found = itemsOf(truth, "fact")
      .map((item) => viewOf(context, truth, item))
      .filter((fact) => !query.show || SHOWS[query.show](fact))
      .filter(({ name, key, display, entry }) => matches(query.q, name, key, display, ...(entry?.aliases ?? [])));
    const here = found.filter(({ section }) => section === (query.section ?? section));
    const page = sortedPage(here, query, {
      name: ({ name }) => name,
      age: ({ ageDays }) => Math.max(0, ageDays ?? Number.MAX_SAFE_INTEGER),
      updated: ({ updatedAt }) => updatedAt,
    });
    return { ...page, rows: page.rows.map(abridged), elsewhere: query.q ? found.length - here.length : 0 };
  },
});

/** A row needs only the end of a history that may run to thousands of snapshots. */
function abridged(fact: FactView): FactView {
  const entry = fact.entry && { ...fact.entry, history: fact.entry.history?.slice(-1) };
  return { ...fact, entry, points: fact.points.slice(-TREND_POINTS) };
}
