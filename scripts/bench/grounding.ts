import { checkDraft, indexSources, indexTruth, parseTruth, type SourceText } from "@/lib/engine";

const MEGABYTE = 2 ** 20;
const THINGS = "pallets parcels drivers vans orders returns suppliers shelves shifts repairs".split(" ");
const SYLLABLES = "tar bel cor dun ash mor vel kin sol bra".split(" ");

const siteName = (i: number): string => `N${[...String(i)].map((digit) => SYLLABLES[Number(digit)]).join("")}`;
const sentence = (i: number): string =>
  `The ${siteName(i % 5003)} depot handled ${((i * 7919) % 9000) + 100} ${THINGS[i % THINGS.length]} that month, and its manager was pleased with the team.`;

const FORMATS: Record<string, (rows: number) => string> = {
  prose: (rows) => Array.from({ length: rows }, (_, i) => sentence(i)).join("\n\n"),
  JSON: (rows) =>
    JSON.stringify(
      Array.from({ length: rows }, (_, i) => ({
        depot: siteName(i),
        ...Object.fromEntries(THINGS.slice(0, 5).map((thing, j) => [thing, ((i * 7919 + j) % 9000) + 100])),
      })),
    ),
};

function timed<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, Math.round((user + system) / 1000)];
}

const truth = indexTruth(parseTruth({}));
const draft = Array.from({ length: 60 }, (_, i) => sentence(i * 31)).join(" ");

function measure(format: string, source: SourceText): object {
  const [sources, indexing] = timed(() => indexSources([source]));
  const check = (): number => timed(() => checkDraft(draft, { truth, sources, asOf: "2026-12-15" }))[1];
  const first = check();
  globalThis.gc?.();
  const heap = Math.round(process.memoryUsage().heapUsed / MEGABYTE);
  const again = Math.min(check(), check());
  return {
    format,
    MB: (source.text.length / MEGABYTE).toFixed(1),
    "index ms": indexing,
    "first check ms": first,
    "next check ms": again,
    "heap MB": heap,
  };
}

console.log("One source, and a draft of 1,000 words. Times are processor time.");
measure("warm-up", { name: "depots", text: FORMATS.prose(2000) });
const results = Object.entries(FORMATS).flatMap(([format, write]) =>
  [25_000, 250_000].map((rows) => measure(format, { name: "depots", text: write(rows) })),
);
console.table(results);
