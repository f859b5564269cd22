import type { NameIndex } from "../../facts/name-index";
import { hasWord, lowerAt, spanOf, type Token } from "../../text/token";
import { CERTIFIED_WORDS } from "../../vocabulary/names";
import { phrases, wordSet } from "../../vocabulary/word-table";
import { isCommonWord } from "../../words/terms";
import type { NameClaim } from "../claim";
import { mentionsIn, type Mention } from "./mentions";
import type { Reading, SentenceReader } from "../reading";
import { looseRelation } from "./loose-relations";
import { listsOf, relationOfList } from "./relations";
import { looksLikePerson, titleHeld } from "./staff";

const GREETINGS = wordSet("hi hello dear hey morning attn to cc");
const NOT_HELD = wordSet(
  "not pursuing toward towards working planned planning pending yet isn't aren't don't doesn't haven't no your their need needs require requires required if whether help helps",
);
const HAVING = phrases("we're, we're a, we are, we are a, we have, our, we meet, we passed, we completed, we maintain");
const FOUNDED = wordSet("founded cofounded started launched established");

/** An email's addressee is no claim, unless the whole name is an internal one. */
function isAddressee(tokens: readonly Token[], { from, to, known }: Mention): boolean {
  const isGreeted = from <= 4 && GREETINGS.has(tokens[0].lower) && tokens.length <= to + 2;
  return isGreeted && !known.some(({ fact, words }) => fact.internal && words.length === to - from);
}

/** Whether a standard is said to be held, and not wanted, required or on its way. */
function isHeld(tokens: readonly Token[], { from, to }: Mention, besideOneHeld: boolean): boolean {
  const isStated =
    besideOneHeld ||
    (lowerAt(tokens, to) === "-" && CERTIFIED_WORDS.has(lowerAt(tokens, to + 1))) ||
    hasWord(tokens, CERTIFIED_WORDS) ||
    HAVING.before(tokens, from) !== null;
  return isStated && !hasWord(tokens, NOT_HELD, from - 6, to + 3);
}

export function nameClaims(reading: Reading, reader: SentenceReader, index: NameIndex): NameClaim[] {
  const { sentence, tokens } = reading;
  const mentions = mentionsIn(reading, index);
  const claims: NameClaim[] = [];
  for (const list of listsOf(tokens, mentions.names)) {
    const { stated, implied } = relationOfList(reading, list);
    const areFounders = lowerAt(tokens, list[0].from - 1) === "by" && hasWord(tokens, FOUNDED, 0, list[0].from);
    for (const name of list.filter((each) => !isAddressee(tokens, each))) {
      const { known, meant } = name;
      const onFile = known.at(0) ?? meant;
      const mayBePerson = onFile ? onFile.kind === "person" : looksLikePerson(tokens, name);
      const held = mayBePerson ? titleHeld(reading, name, mentions, reader, index) : null;
      const title = held === "elsewhere" ? null : held;
      const isPlainWord = !onFile && name.to - name.from === 1 && isCommonWord(tokens[name.from].lower);

      let relation: NameClaim["relation"] = held || isPlainWord ? null : (stated ?? (onFile ? null : implied));
      if (!onFile && !held && !name.isCertification && !relation && !isPlainWord)
        relation = looseRelation(reading, name, mayBePerson);
      if (title || (areFounders && mayBePerson)) relation = "staff";
      if (name.isCertification) relation = isHeld(tokens, name, implied !== null) ? "certification" : null;
      if (!onFile && !relation) continue;
      const { start, end } = spanOf(tokens, name);
      claims.push({
        kind: "name",
        sentence,
        start,
        end,
        isPerson: onFile ? mayBePerson : relation === "staff",
        known,
        meant,
        relation,
        title,
      });
    }
  }
  return claims;
}
