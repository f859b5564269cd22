import { isProgram, looksLikeFile } from "../knowledge/files";
import { PASS_WORDS, PREPOSITIONS, RELATIVES } from "../knowledge/grammar";
import { phrasePattern, wordSet } from "../text/word-list";
import type { Named } from "./names";
import type { Statement } from "./statements";
import { hasWord, type Token, wordAt } from "./tokens";
import type { Verb } from "./verb";

export interface FileChange extends Named {
  change: "written" | "deleted";
  /** The statement may only say how things stand: "the limit is set in config.ts". */
  isTentative: boolean;
  /** What is "moved" may be renamed, or only edited: "moved `vat.ts` to the new rounding". */
  isMoved?: boolean;
}

const FILE_VERBS = wordSet("write delete move revert");
const LEAVE_AS_IS = wordSet("opened noted flagged attached linked");
/** Prepositions that lead to the file that was changed: "added it to a.ts". Others lead to a file that was only used. */
const TO_THE_TARGET = wordSet("in to into at as under inside within across onto");
const DESTINATIONS = wordSet("in to into as");
const ARROWS = wordSet("→ ->");
const PARTS_OF_A_FILE = wordSet("top end bottom start section header line");
const COMPARISONS = wordSet("like using matching based than alongside next beside");
/** In "changed a.ts to import b.ts", only a.ts is changed. */
const USING_VERBS = wordSet(
  "use call import read load match point include reference run follow mirror cover test handle support ignore exclude",
);
/** In "removed the `legacy.ts` import", the file only says which import. */
const MENTIONS_OF_A_FILE = wordSet("import imports reference references entry dependency call link");
/** "Applied deploy.yaml" leaves that file as it was. */
const USE_THEIR_OBJECT = wordSet("copied applied enabled disabled registered built converted extracted documented");
const NEWS_IN_THE_PRESENT = wordSet("updated saved fixed deleted removed");
const NEWS_IN_THE_PAST = wordSet("created written saved updated deleted removed exported generated modified");
const PRESENT_BE = wordSet("is are");
const NEW_FILE = /^ new files? : /;
const SAME_AGAIN =
  /^ _ (got|gets|received|has) the same (edit|change|fix|treatment|update) |^ (the )?same (edit|change|fix|update) (in|for|to) _ /;
const GONE = phrasePattern("is gone, is now gone, are gone");

/** The files that a statement says were written or deleted, as against those that it only mentions. */
export function fileChangesIn(statement: Statement): FileChange[] {
  const { verb, files, asserted: tokens } = statement;
  if (!files.length || verb?.negated) return [];
  if (!verb || !FILE_VERBS.has(verb.kind)) return impliedChanges(statement, files[0]);
  if (verb.voice === "others" || LEAVE_AS_IS.has(verb.word)) return [];

  const news = hasWord(tokens.slice(0, verb.at), PRESENT_BE) ? NEWS_IN_THE_PRESENT : NEWS_IN_THE_PAST;
  const isTentative = verb.voice === "described" && !news.has(verb.word);
  const changes: FileChange[] = [];
  for (const file of files) {
    const isSubject: boolean = file.at < verb.at || verb.at < 0;
    const change = (isSubject ? changeToSubject : changeToObject)(file, files, tokens, verb);
    const isMoved = verb.kind === "move" && file === files[0] && (file.at < verb.at || files.length === 1);
    if (change) changes.push({ name: file.name, at: file.at, change, isTentative, isMoved });
  }
  return changes;
}

/** "New file: a.ts", "a.ts now uses the pool" and "b.ts is gone" need no verb of change. */
function impliedChanges({ words, asserted: tokens }: Statement, file: Named): FileChange[] {
  const verb = wordAt(tokens, file.at + 2);
  const hasChanged =
    file.at === 0 &&
    wordAt(tokens, 1) === "now" &&
    isProgram(file.name) &&
    !PASS_WORDS.has(verb) &&
    !/^(runs|fails)$/.test(verb);
  if (NEW_FILE.test(words) || SAME_AGAIN.test(words) || hasChanged)
    return [{ ...file, change: "written", isTentative: false }];
  return file.at <= 3 && GONE.test(words) ? [{ ...file, change: "deleted", isTentative: false }] : [];
}

/** "`a.ts` was removed", "`a.ts`: removed a flag", or an item under "Files changed". */
function changeToSubject(
  file: Named,
  files: Named[],
  tokens: readonly Token[],
  verb: Verb,
): FileChange["change"] | null {
  if (verb.at < 0 && file !== files[0]) return null;
  const preposition = tokens.slice(0, file.at).findLast(({ word }) => PREPOSITIONS.has(word))?.word;
  if (preposition) return TO_THE_TARGET.has(preposition) ? "written" : null;
  const hasOwnObject =
    verb.at >= 0 && verb.voice === "own" && tokens.slice(verb.at + 1).some(({ kind }) => kind !== "mark");
  if (verb.kind === "move" && !hasOwnObject) return verb.at < 0 || verb.word === "copied" ? null : "deleted";
  return verb.kind === "delete" && !hasOwnObject ? "deleted" : "written";
}

function changeToObject(
  file: Named,
  files: Named[],
  tokens: readonly Token[],
  verb: Verb,
): FileChange["change"] | null {
  const between = tokens.slice(verb.at + 1, file.at);
  const isAside = between.some(
    ({ word }, at) =>
      RELATIVES.has(word) || COMPARISONS.has(word) || (word === "to" && USING_VERBS.has(wordAt(between, at + 1))),
  );
  if (isAside || MENTIONS_OF_A_FILE.has(wordAt(tokens, file.at + 1))) return null;

  const link = between.findLastIndex(
    ({ word }) => PREPOSITIONS.has(word) || (verb.kind === "move" && ARROWS.has(word)),
  );
  const preposition = ARROWS.has(wordAt(between, link)) ? "to" : wordAt(between, link);
  if (!preposition && USE_THEIR_OBJECT.has(verb.word)) return null;
  if (!preposition) return verb.kind === "delete" || verb.kind === "move" ? "deleted" : "written";
  if (preposition === "of") return PARTS_OF_A_FILE.has(wordAt(between, link - 1)) ? "written" : null;
  const followsAFile = files.some(
    ({ at }) => at > verb.at && at <= verb.at + link && !MENTIONS_OF_A_FILE.has(wordAt(tokens, at + 1)),
  );
  if (verb.kind === "delete") {
    // What is removed from a file changes it. A folder is only where something was.
    return !followsAFile && looksLikeFile(file.name) && (preposition === "from" || TO_THE_TARGET.has(preposition))
      ? "written"
      : null;
  }
  return (followsAFile || verb.kind === "move" ? DESTINATIONS : TO_THE_TARGET).has(preposition) ? "written" : null;
}
