import { z } from "zod";
import { checkDraft, type CheckOptions, type Extraction } from "@/lib/engine";
import type { Span } from "@/lib/engine/text/token";
import { ModelError, type Model } from "@/lib/model";
import { overlaps } from "@/lib/engine/text/token";
import { companyDetector } from "../about-company";
import { groundingFor } from "../grounding";
import { usableFacts } from "../known-facts";
import { deepCheckPrompt } from "../prompts";
import { findQuote } from "./find-quote";
import type { Reading } from "./reading";
import type { RunRules } from "./run-rules";
import { splitParts } from "./split-parts";
import { opinionOf, statementSchema } from "./weigh-statements";

/** Short enough that the findings of one part fit in one reply. */
const PART_LENGTH = 12_000;
const MAX_ALIAS_LENGTH = 60;

const replySchema = z.object({
  links: z.array(
    z.object({
      claim: z.number().describe("The claim's number in the list"),
      quote: z.string().describe("The words of the draft that hold the claim"),
      fact: z.string().describe("The key of the fact that it is about"),
      wording: z.string().describe('What the draft calls that fact, without the figure: "enterprises"'),
    }),
  ),
  statements: z.array(statementSchema),
});

export interface ReadingOptions {
  model: Model;
  check: CheckOptions;
  runRules?: RunRules;
  signal?: AbortSignal;
}

/** Has the model read the whole draft, and keeps only what can be traced to the draft and the ground truth. */
export async function readWithModel(text: string, options: ReadingOptions): Promise<Reading> {
  const reading: Reading = { model: options.model.names.checking, links: [], opinions: [], dropped: 0, failure: null };
  try {
    await readParts(text, reading, options);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    reading.failure = error.message;
  }
  return reading;
}

async function readParts(text: string, reading: Reading, options: ReadingOptions): Promise<void> {
  const { model, check, runRules = checkDraft, signal } = options;
  const report = await runRules(text, check);
  const grounding = groundingFor(check);
  const masked = grounding.mask(text, report);
  const facts = new Map(usableFacts(check).map((fact) => [fact.key, fact]));
  const factLines = [...facts.values()].map(({ key, name }) => grounding.maskNames(`${key}: ${name}`));
  const setting = {
    speaksOfCompany: companyDetector(check),
    quotesAFact: (evidence: string): boolean =>
      findQuote(grounding.reference, evidence).length > 0 &&
      [...facts.values()].some(({ entry, display }) =>
        [display, entry.value].flat().some((value) => value && evidence.includes(String(value))),
      ),
  };
  const open = report.extractions.filter(
    (claim) =>
      claim.reason === "unverified" && claim.type !== "url" && !masked.hidden.some((span) => overlaps(span, claim)),
  );

  for (const part of splitParts(masked.text, PART_LENGTH)) {
    const draft = masked.text.slice(part.start, part.end);
    const locate = (quote: string): Span[] =>
      findQuote(draft, quote).map(({ start, end }) =>
        masked.unmaskSpan({ start: part.start + start, end: part.start + end }),
      );
    const original = masked.unmaskSpan(part);
    const claims = open.filter(({ start }) => start >= original.start && start < original.end);
    const unverified = claims.map(
      (claim, index) => `${index + 1}. "${claim.value}" in: ${surroundings(claim, masked.hidden, text)}`,
    );

    const prompt = deepCheckPrompt({ reference: grounding.reference, facts: factLines, draft, unverified });
    const { value: reply } = await model.extract({ job: "checking", prompt, schema: replySchema, signal });

    for (const { claim: number, quote, fact, wording } of reply.links) {
      const claim: Extraction | undefined = claims[number - 1];
      const traced = claim && facts.has(fact) && locate(quote).some((span) => overlaps(span, claim));
      if (!traced) reading.dropped++;
      else if (!reading.links.some((link) => link.start === claim.start)) {
        reading.links.push({ start: claim.start, end: claim.end, fact, alias: aliasOf(wording, claim) });
      }
    }
    for (const statement of reply.statements) {
      const spans = locate(statement.quote);
      if (spans.length === 0) reading.dropped++;
      reading.opinions.push(...spans.map((span) => ({ ...span, ...opinionOf(statement, setting) })));
    }
  }
}

const SURROUNDING_LENGTH = 60;

/** The words around a claim, stopping short of anything that is masked. */
function surroundings(claim: Span, hidden: Span[], text: string): string {
  const start = Math.max(claim.start - SURROUNDING_LENGTH, hidden.findLast(({ end }) => end <= claim.start)?.end ?? 0);
  const end = Math.min(
    claim.end + SURROUNDING_LENGTH,
    hidden.find(({ start }) => start >= claim.end)?.start ?? text.length,
  );
  return text
    .slice(start, end)
    .replace(/^[\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function aliasOf(wording: string, claim: Extraction): string | null {
  const alias = wording.trim().toLowerCase();
  const usable = /\p{L}/u.test(alias) && alias.length <= MAX_ALIAS_LENGTH && !alias.includes(claim.value.toLowerCase());
  return usable && claim.context.toLowerCase().includes(alias) ? alias : null;
}
