import { setImmediate as letOthersRun } from "node:timers/promises";
import { checkDraft, type TruthIndex } from "@/lib/engine";
import { readDocument, type Sentence } from "@/lib/engine/text/document";
import { countLineEnds } from "@/lib/files/sources/passages/passage";
import { Citations, type Citation } from "./citations";
import type { DeferredClaim, JudgeFinding } from "./judgement";
import type { Library } from "./library";
import { askAbout } from "./question";
import { patternOf } from "./search";
import { findSuspects } from "./suspects/find-suspects";
import { isPassingMention } from "./suspects/names";
import { isContradicted, isStatement, type Suspect } from "./suspects/suspect";
import { trace, type Trace } from "./trace";
import { claimOf, subjectTermsOf } from "./wording";

/** A citation that cannot be opened leaves a claim in doubt, but does not show it to be invented. */
const UNOPENED = 0.6;

export interface Doubt {
  suspect: Suspect;
  /** What its question is about, with none of the claim's own specifics. */
  topic: string[];
  finding: Omit<JudgeFinding, "id" | "severity">;
}

export interface Examination {
  doubts: Doubt[];
  deferred: DeferredClaim[];
  grounded: number;
}

/** Looks for each specific of a report in the sources, with no model. */
export async function examine(text: string, library: Library, truth: TruthIndex, asOf: string): Promise<Examination> {
  // An internal source grounds a claim as well as any other. Whether it may be published is not the judge's question.
  const report = checkDraft(text, {
    truth,
    asOf,
    audience: "confidential",
    sources: await library.indexFor(text),
    aboutSources: true,
  });
  const document = readDocument(text);
  const citations = new Citations(document, library.files);
  const suspects = findSuspects(document, report.extractions, truth.file).filter(
    (suspect) => !citations.isPartOfOne(suspect, suspect.sentence),
  );
  const specifics = specificsBySentence(suspects);
  const onFile = JSON.stringify(truth.file);

  const found: Examination = { doubts: [], deferred: [], grounded: 0 };
  const said = new Set<string>();
  let [line, counted] = [1, 0];
  for (const suspect of suspects) {
    line += countLineEnds(text.slice(counted, suspect.start));
    counted = Math.max(counted, suspect.start);
    const neighbours = specifics.get(suspect.sentence) ?? [];
    const place = { claim: claimOf(text, suspect, neighbours), location: `line ${line}` };
    const citation = citations.of(suspect.sentence);
    const standing = standingOf(suspect, citation, onFile);
    const about = suspect.what === "name" ? isPassingMention(suspect) : suspect.claim?.subject;
    const key = [standing, citation?.cites, place.claim.toLowerCase(), about].join();
    if (standing === "no claim" || said.has(key)) continue;
    said.add(key);

    const traced = standing === "open" ? await trace(suspect, library, subjectTermsOf(suspect, place.claim)) : null;
    if (!traced) found.grounded++;
    if (citation && isDeferred(suspect, citation, traced)) {
      found.deferred.push({ ...place, cites: citation.cites, grounded: !traced });
    } else if (traced) {
      const { question, topic } = askAbout(text, suspect, neighbours.filter(isDoubted));
      const evidence = isContradicted(suspect) ? suspect.claim?.evidence : null;
      const attempt = attemptOf(traced, library, isContradicted(suspect) ? null : (citation ?? citedByName(suspect)));
      const finding = { ...place, kind: traced.kind, question, ...attempt, ...(evidence && { evidence }) };
      found.doubts.push({ suspect, topic, finding });
    }
    if (traced) await letOthersRun();
  }
  return found;
}

function specificsBySentence(suspects: readonly Suspect[]): Map<Sentence, Suspect[]> {
  const groups = new Map<Sentence, Suspect[]>();
  for (const suspect of suspects) {
    if (!isStatement(suspect)) groups.set(suspect.sentence, [...(groups.get(suspect.sentence) ?? []), suspect]);
  }
  return groups;
}

function isDoubted({ claim }: Suspect): boolean {
  return claim?.verdict !== "PASS" || claim.match === "safe_pattern";
}

function restsOnCitation({ claim }: Suspect): boolean {
  return claim?.notes.some(({ kind }) => kind === "unopened_citation") ?? false;
}

/** The engine passes a cited figure unread. That is no grounding, and neither is a period that only frames a sentence. */
function standingOf(suspect: Suspect, citation: Citation | null, truth: string): "grounded" | "open" | "no claim" {
  const { claim } = suspect;
  if (!claim) return !isStatement(suspect) && patternOf(suspect.value).test(truth) ? "grounded" : "open";
  if (claim.verdict === "FAIL") return "open";
  if (claim.match !== "safe_pattern") return "grounded";
  return restsOnCitation(suspect) || (citation && claim.type !== "date" && claim.type !== "quantity")
    ? "open"
    : "no claim";
}

/** A link can vouch for a figure about the world, but not for the company's own. */
function isDeferred(suspect: Suspect, { leadsTo }: Citation, traced: Trace | null): boolean {
  const onlyFrames = !traced && (suspect.what === "name" || suspect.claim?.type === "date");
  if (isContradicted(suspect) || onlyFrames) return false;
  return leadsTo === "file" || (leadsTo === "link" && suspect.claim?.match === "safe_pattern");
}

function citedByName(suspect: Suspect): Citation | null {
  return restsOnCitation(suspect) ? { cites: "a source by name", leadsTo: "link" } : null;
}

function attemptOf(
  { terms, result, confidence }: Trace,
  { size }: Library,
  citation: Citation | null,
): Pick<JudgeFinding, "grounding_attempt" | "confidence"> {
  const searched = `searched ${size} ${size === 1 ? "file" : "files"} for ${terms.map((term) => `"${term}"`).join(", ")}; ${result}`;
  if (!citation) return { grounding_attempt: searched, confidence };
  return citation.leadsTo === "link"
    ? {
        grounding_attempt: `${searched}; it cites ${citation.cites}, which was not opened`,
        confidence: Math.min(confidence, UNOPENED),
      }
    : { grounding_attempt: `${searched}; it cites ${citation.cites}, which is not among the files`, confidence };
}
