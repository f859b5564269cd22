import type { NameIndex } from "../../facts/name-index";
import { hasWord, lowerAt, spanOf, type Token } from "../../text/token";
import { FOUNDING_VERBS, GREETINGS } from "../../vocabulary/name-cues";
import { isCommonWord } from "../../words/terms";
import type { NameClaim } from "../claim";
import type { Reading, SentenceReader } from "../reading";
import { isHeld } from "./certifications";
import { listsOf } from "./lists";
import { looseRelation } from "./loose-relations";
import type { Mention } from "./mention";
import { mentionsIn } from "./mentions";
import { relationOfList, type ListRelation } from "./relations";
import { looksLikePerson, titleHeld } from "./staff";

const LONGEST_GREETING = 4;

/** An email's addressee is no claim, unless the whole name is an internal one. */
function isAddressee(tokens: readonly Token[], { from, to, known }: Mention): boolean {
  const isGreeted = from <= LONGEST_GREETING && GREETINGS.has(tokens[0].lower) && tokens.length <= to + 2;
  return isGreeted && !known.some(({ fact, words }) => fact.internal && words.length === to - from);
}

/** The relation of a name that is neither a standard nor given a title. */
function plainRelation(
  reading: Reading,
  name: Mention,
  { stated, implied }: ListRelation,
  mayBePerson: boolean,
): NameClaim["relation"] {
  if (name.known.length || name.meant) return stated;
  const isPlainWord = name.to - name.from === 1 && isCommonWord(reading.tokens[name.from].lower);
  return isPlainWord ? null : (stated ?? implied ?? looseRelation(reading, name, mayBePerson));
}

export function nameClaims(reading: Reading, reader: SentenceReader, index: NameIndex): NameClaim[] {
  const { sentence, tokens } = reading;
  const mentions = mentionsIn(reading, index);
  const claims: NameClaim[] = [];
  for (const list of listsOf(tokens, mentions.names)) {
    const ofList = relationOfList(reading, list);
    const areFounders = lowerAt(tokens, list[0].from - 1) === "by" && hasWord(tokens, FOUNDING_VERBS, 0, list[0].from);
    for (const name of list) {
      if (isAddressee(tokens, name)) continue;
      const { known, meant } = name;
      const onFile = known.at(0) ?? meant;
      const mayBePerson = onFile ? onFile.kind === "person" : looksLikePerson(tokens, name);
      const held = mayBePerson ? titleHeld(reading, name, mentions, reader, index) : null;
      const title = held === "elsewhere" ? null : held;

      let relation: NameClaim["relation"] = null;
      if (name.isCertification) relation = isHeld(tokens, name, ofList.implied !== null) ? "certification" : null;
      else if (title || (areFounders && mayBePerson)) relation = "staff";
      else if (!held) relation = plainRelation(reading, name, ofList, mayBePerson);
      if (!onFile && !relation) continue;

      const { start, end } = spanOf(tokens, name);
      const isPerson = onFile ? mayBePerson : relation === "staff";
      claims.push({ kind: "name", sentence, start, end, isPerson, known, meant, relation, title });
    }
  }
  return claims;
}
