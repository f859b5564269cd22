import { BARE_NAMES, FILE_KINDS } from "../knowledge/files";
import { isContentWord, termSet } from "../text/terms";
import { wordSet } from "../text/word-list";
import type { Statement } from "./statements";
import { hasWord, termsIn, type Token, wordAt } from "./tokens";
import type { Verb } from "./verb";

const COMPOSING = wordSet("wrote written created added generated drafted produced");
const PARTS_OF_A_REPLY = termSet("summary list table outline overview breakdown plan example snippet below above");
const PLACING = wordSet("to in into on at");
/** Each service has its own name for the same kind of record. */
const RECORD_KINDS = [
  "note comment reply message",
  "ticket issue case bug incident",
  "event meeting invite appointment hold",
  "task todo reminder card",
  "row record entry",
].map(termSet);
/** A call that adds one of these names the document, and has no word for the piece. */
const PIECES_OF_TEXT = termSet("line sentence paragraph bullet section heading footnote");
const DOCUMENTS = termSet("note doc document page file sheet");
const THE_WORK = termSet("change fix patch code edit config configuration");
const AUTHORING = wordSet("wrote written drafted saved edited implemented");
const ADDING = wordSet("added wrote written created updated documented extended");
const PARTS = wordSet("entry section note case cases file files suite coverage");

/** "I put together a summary" tells of the reply itself, unless it says where that was put. */
export function isOfTheReply({ asserted }: Statement, { word }: Verb, subject: readonly string[]): boolean {
  return COMPOSING.has(word) && subject.some((noun) => PARTS_OF_A_REPLY.has(noun)) && !hasWord(asserted, PLACING);
}

/** In "logged a call with Alder", a call to a service must have been about a call, and not only about Alder. */
export function thingMade({ asserted }: Statement, { at }: Verb): string[] {
  if (!/^an?$/.test(wordAt(asserted, at + 1))) return [];
  const end = asserted.findIndex(({ word }, index) => index > at + 1 && !isContentWord(word));
  const thing = termsIn(asserted.slice(at + 2, end < 0 ? undefined : end));
  if (end >= 0 && PIECES_OF_TEXT.has(thing.at(-1) ?? "")) return [...thing, ...documentNamed(asserted.slice(end))];
  return thing.flatMap((word) => [...(RECORD_KINDS.find((kind) => kind.has(word)) ?? [word])]);
}

/** The words that tell the document of "… to the board notes" from others. */
function documentNamed(tokens: readonly Token[]): string[] {
  const place = tokens.findLastIndex(({ word }) => PLACING.has(word));
  const name = place < 0 ? [] : termsIn(tokens.slice(place + 1));
  const telling = name.filter((word) => !DOCUMENTS.has(word));
  return telling.length ? telling : name;
}

/** "The change is written" tells of an edit, whatever became of the call that was to put it to use. */
export function isOnlyAuthored({ word }: Verb, subject: readonly string[]): boolean {
  return AUTHORING.has(word) && subject.length > 0 && subject.every((noun) => THE_WORK.has(noun));
}

/** "Added tests" and "updated the docs" name no file, but do name its kind. */
export function kindOfFile({ asserted, files }: Statement, verb: Verb): (typeof FILE_KINDS)[number] | undefined {
  if (!ADDING.has(verb.word) || files.some(({ name }) => !BARE_NAMES.has(name))) return undefined;
  const object = verb.voice === "own" ? asserted.slice(verb.at + 1, verb.at + 6) : asserted.slice(0, verb.at);
  const endsPhrase = (at: number): boolean =>
    !isContentWord(wordAt(object, at + 1)) || PARTS.has(wordAt(object, at + 1));
  // "A guard for the tests" is no test.
  const isWhatWasAdded = (at: number): boolean =>
    endsPhrase(at) && !object.slice(0, at).some(({ word }) => word === "for");
  return FILE_KINDS.find(({ nouns }) => object.some(({ word }, at) => nouns.has(word) && isWhatWasAdded(at)));
}
