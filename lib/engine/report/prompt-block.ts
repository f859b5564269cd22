import { describeFact, type FactDescription } from "../facts/describe-fact";
import type { Entry } from "../facts/read-fact";
import type { Knowledge, TruthIndex } from "../facts/truth-index";
import { plainName } from "../facts/key-words";
import { readToday } from "../values/reading-rules";
import type { Audience } from "./report";

const RULES = [
  "Use only the figures, dates, names and quotes listed here, each for the thing that it is listed under.",
  "Never estimate, extrapolate or round up. Where you need one that is missing, write [DATA NEEDED].",
  "A goal is not a result: never state one as reached.",
  "Quote people word for word, and only from the approved quotes.",
];
const MOST_EARLIER_VALUES = 5;

/** A value cannot start a new line of the block. */
const oneLine = (text: string): string => text.replace(/\s+/g, " ");

function lineOf({ name, display, when, stale, daysAway, points, internal }: FactDescription): string {
  const earlier = points
    .filter((point) => point.when !== when)
    .slice(-MOST_EARLIER_VALUES)
    .map((point) => `${point.display} (${point.when})`);
  const remarks = [
    when && (/^\d{4}-/.test(when) ? `as of ${when}` : when),
    daysAway !== null && `${daysAway} days from today`,
    stale && "out of date: state it only with its date",
    internal && "internal",
  ].filter(Boolean);
  return oneLine(
    `- ${name}: ${display}${remarks.length ? ` (${remarks.join("; ")})` : ""}${earlier.length ? `. Earlier: ${earlier.join(", ")}` : ""}`,
  );
}

/** Anti-facts about an internal fact would hint at its value. */
function internalAntiFacts({ metrics }: Knowledge): Set<string> {
  const hidden = metrics.all.filter(
    ({ fact, targets }) => fact.internal || targets.some((target) => target.fact.internal),
  );
  return new Set(hidden.flatMap(({ antiFacts }) => antiFacts.map(({ fact }) => fact.key)));
}

/** The block of current values that grounds a model's prompt. An external one holds no internal value. */
export function promptBlock(truth: TruthIndex, { audience, asOf }: { audience: Audience; asOf: string }): string {
  const knowledge = truth.on(readToday(asOf));
  const isExternal = audience === "external";
  const textsOf = ({ entry: { value } }: Entry): string[] =>
    [value]
      .flat()
      .filter((item) => typeof item === "string")
      .map((item) => item.toLowerCase());
  const secrets = isExternal
    ? knowledge.entries
        .filter(({ fact }) => fact.internal)
        .flatMap(textsOf)
        .filter((text) => /\p{L}{3}/u.test(text))
    : [];
  const described = knowledge.entries
    .filter(({ fact }) => !(isExternal && fact.internal))
    .map(({ fact, entry }) => describeFact(fact.key, entry, knowledge.settings, asOf));
  const valued = described.filter(({ display }) => display !== null);
  const hidden = isExternal ? internalAntiFacts(knowledge) : new Set<string>();
  const sections: [string, string[]][] = [
    ["Rules", RULES.map((rule) => `- ${rule}`)],
    ["Facts", valued.filter(({ target, banned }) => !target && !banned).map(lineOf)],
    ["Goals (not yet reached)", valued.filter(({ target }) => target).map(lineOf)],
    [
      "No value yet (write [DATA NEEDED])",
      described.filter(({ display }) => display === null).map(({ name }) => oneLine(`- ${name}`)),
    ],
    [
      "Never state as reached",
      Object.entries(truth.file.anti_facts)
        .filter(([key]) => !hidden.has(key) && !(isExternal && key.includes("internal_only")))
        .map(([key, values]) => oneLine(`- ${plainName(key)}: ${values.join(", ")}`)),
    ],
    ["Banned terms", valued.filter(({ banned }) => banned).map(({ display }) => oneLine(`- ${display}`))],
    ["Approved quotes", truth.file.quotes.map(({ speaker, text }) => oneLine(`- ${speaker}: "${text}"`))],
  ];
  const body = sections
    .map(
      ([title, lines]) =>
        [title, lines.filter((line) => !secrets.some((secret) => line.toLowerCase().includes(secret)))] as const,
    )
    .filter(([, lines]) => lines.length)
    .map(([title, lines]) => `## ${title}\n${lines.join("\n")}`);
  return [`# Ground truth, as of ${asOf}`, ...body].join("\n\n");
}
