import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { openDatabase } from "@/db/client";
import { migrateDatabase } from "@/db/migrate";
import { createContext, OPERATOR, type Context } from "@/lib/services/core";
import { checkToday } from "@/lib/services/drafts/checker";
import { uploadSource } from "@/lib/services/sources/upload-source";
import { compare, reportRatio } from "../timing";

const DOCUMENT_BYTES = 25_000;
const [FEW, MANY] = [200, 2000];
const MOST_MEMORY_MB = 512;

// Every document uses the same few measures, so that a search for a measure or a figure alone matches thousands.
const SYLLABLES = "al bren cor dun el far gal hol in kes lan mor nor oak pen quin ros sel tor wen".split(" ");
const THINGS = "drivers vans pallets parcels forklifts suppliers routes trailers lockers mechanics".split(" ");
const COSTS = "fuel insurance repairs rent packaging training overtime tolls heating cleaning".split(" ");
const RATES = "damage return absence delay utilisation complaint".split(" ");
const PROSE = [
  "The team reviewed the rota and agreed to look at it again after the holidays.",
  "Several people raised the state of the loading bay, which floods in heavy rain.",
  "Nobody objected to the change, although it had been discussed at some length.",
  "A short note on safety was read out before the meeting turned to other business.",
];

let seed = 6;
function random(below: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}

function pick(words: string[]): string {
  return words[random(words.length)];
}

function depotNamed(number: number): string {
  const name = [number % 20, Math.floor(number / 20) % 20, Math.floor(number / 400) % 20]
    .map((at) => SYLLABLES[at])
    .join("");
  return `${name[0].toUpperCase()}${name.slice(1)}`;
}

/** A depot's notes, and the claims that they support. Each measure is given once for each of its yards. */
function notesOf(number: number): { text: string; claims: string[] } {
  const claims: string[] = [];
  let text = `# Notes from ${depotNamed(number)}\n\n`;
  for (let yard = 1; text.length < DOCUMENT_BYTES; yard++) {
    const name = `${depotNamed(number)}${SYLLABLES[yard % 20]}${yard < 20 ? "by" : yard < 40 ? "ton" : "wick"}`;
    const own = [
      `The ${name} yard has ${20 + random(900)} ${pick(THINGS)}.`,
      `The ${name} yard spent $${(11 + random(88)) / 10}M on ${pick(COSTS)}.`,
      `The ${pick(RATES)} rate at the ${name} yard is ${(11 + random(800)) / 10}%.`,
    ];
    claims.push(...own);
    const rows = COSTS.slice(0, 5).map((cost) => `| ${cost} | ${100 + random(900)} | ${100 + random(900)} |`);
    text += `## ${name}\n\n${own.map((claim) => `${claim} ${pick(PROSE)}`).join("\n\n")}\n\n`;
    text += `Budget, in thousands of dollars\n\n| Item | 2024 | 2025 |\n| - | - | - |\n${rows.join("\n")}\n\n`;
  }
  return { text, claims };
}

const folder = mkdtempSync(path.join(tmpdir(), "hallucination-guard-"));

async function emptyLibrary(name: string): Promise<Context> {
  const db = openDatabase(path.join(folder, `${name}.db`));
  await migrateDatabase(db);
  return createContext(OPERATOR, db);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function reportLimit(what: string, measured: number, atMost: number, unit: string): void {
  console.log(`${measured <= atMost ? "ok  " : "MISS"}  ${what}: ${measured.toFixed(0)} ${unit} (at most ${atMost})`);
  if (measured > atMost) process.exitCode = 1;
}

try {
  const [small, large] = [await emptyLibrary("small"), await emptyLibrary("large")];
  const oldest = Array.from({ length: FEW }, (_, number) => notesOf(number));
  const add = async (library: Context, from: number, to: number): Promise<void> => {
    for (let number = from; number < to; number++) {
      await uploadSource(library, { name: `notes-${number}.md`, content: (oldest[number] ?? notesOf(number)).text });
    }
  };
  // In turns, so that a noisy machine slows both alike.
  const [few, many] = [
    { median: 0, p95: 0 },
    { median: 0, p95: 0 },
  ];
  for (let turn = 0; turn < FEW; turn++) {
    few.median += await timed(() => add(small, turn, turn + 1));
    many.median += await timed(() => add(large, (turn * MANY) / FEW, ((turn + 1) * MANY) / FEW));
  }
  reportRatio(`indexing ${MANY} documents (50 MB) against ${FEW}`, many, few, 13);

  // The claims come from the oldest documents, which a search that stops early is the likeliest to miss.
  const sentences: string[] = [];
  while (sentences.join(" ").split(" ").length < 1000)
    sentences.push(`${pick(oldest[random(FEW)].claims)} ${pick(PROSE)}`);
  const draft = { text: sentences.join("\n\n"), audience: "external" } as const;
  const checks = await compare(
    { small: () => checkToday(small, draft), large: () => checkToday(large, draft) },
    { rounds: 11 },
  );
  reportRatio(`checking 1,000 words with ${MANY} documents against ${FEW}`, checks.large, checks.small, 2);

  for (const [size, library] of [
    [FEW, small],
    [MANY, large],
  ] as const) {
    const { extractions } = (await checkToday(library, draft)).report;
    const found = extractions.filter(({ type, match }) => type !== "entity" && match === "source").length;
    reportLimit(
      `true figures not found, of ${sentences.length}, with ${size} documents`,
      sentences.length - found,
      0,
      "figures",
    );
  }
  reportLimit("peak memory of all the above", process.resourceUsage().maxRSS / 1024, MOST_MEMORY_MB, "MB");

  const content = Array.from({ length: FEW }, (_, number) => oldest[number].text).join("");
  const pauses = monitorEventLoopDelay();
  pauses.enable();
  await uploadSource(large, { name: "everything.md", content });
  reportLimit("longest pause of the server while one 5 MB document is indexed", pauses.max / 1e6, 250, "ms");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
