import type { Sentence } from "@/lib/engine/text/document";
import { FILE_NAME } from "../citations";
import type { Suspect } from "./suspect";

const LINK = /(?:https?:\/\/|www\.)\S+|\]\([^()\s]*\)/g;

const IDENTIFIERS = [
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b[A-Z]{1,10}(?:[-_][A-Z\d]{1,10}){0,3}[-_][A-Z]{0,3}\d{2,12}[A-Z\d]{0,6}\b/g,
  /\b(?=[\da-f]*\d[\da-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b/g,
  /\b[a-z]{2,8}[-_](?=[A-Za-z]*\d[A-Za-z]*\d)[A-Za-z\d]{5,40}\b/g,
  /(?<![\w&])#\d{3,12}\b/g,
  /(?<=\b(?:ticket|incident|order|invoice|case|issue|build|contract|request|transaction|PR|PO|ID)(?: (?:no\.|number|id))?:? #?)[A-Z]{0,4}\d{4,16}\b(?<!\b(?:19|20)\d\d)(?![.,]\d|%| [a-z]+s\b(?<!was|has|is))/gi,
];

/** Names of standards, periods and the like, which have the form of an ID. */
const WELL_KNOWN =
  /^(?:ISO|IEC|RFC|SHA|AES|RSA|UTF|UTC|GMT|COVID|SARS|FIPS|NIST|SP|SOC|PCI|ASC|IFRS|FY|CY|[QH][1-4]|(?:mid|late|early|pre|post|top|sub|under|over)\b)[-_\d]/i;

/** A meeting is at a round time, which nobody invents to seem exact. */
const TIMESTAMP =
  /(?<![\d:])(?:[01]?\d|2[0-3]):(?:[0-5]\d:[0-5]\d|(?!00|15|30|45)[0-5]\d|[0-5]\d(?= ?(?:UTC|GMT|Z)\b))(?![\d:])/g;

/** The IDs and timestamps of a sentence. The engine takes neither for a claim. */
export function exactMarksOf(text: string, sentence: Sentence): Suspect[] {
  const blank = (found: string): string => " ".repeat(found.length);
  let written = text.slice(sentence.start, sentence.end).replace(LINK, blank).replace(FILE_NAME, blank);
  const marks: Suspect[] = [];
  for (const pattern of [...IDENTIFIERS, TIMESTAMP]) {
    for (const { 0: value, index } of written.matchAll(pattern)) {
      if (WELL_KNOWN.test(value)) continue;
      const start = sentence.start + index;
      marks.push({
        what: pattern === TIMESTAMP ? "timestamp" : "identifier",
        value,
        start,
        end: start + value.length,
        sentence,
      });
    }
    written = written.replace(pattern, blank);
  }
  return marks;
}
