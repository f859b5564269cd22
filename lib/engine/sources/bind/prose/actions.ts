import type { FigureClaim } from "../../../extract/claim";
import { WEIGHT } from "../../../extract/subject";
import { lowerAt } from "../../../text/token";
import { DIRECTIONS } from "../../../vocabulary/cues";
import { isPastVerb } from "../../../words/stem";
import type { Term } from "../../../words/terms";
import { termsIn } from "../context";
import { isBroad, kinship } from "../word-fit";

const LONGEST_PHRASE = 7;
const LONGEST_SUBJECT = 3;

/** The verb before a figure, and the things that it is said of. */
interface Action {
  verb: Term;
  objects: Term[];
}

function actionOf({ sentence, figure, subject }: FigureClaim): Action | null {
  const [{ tokens }, terms] = [sentence, termsIn(sentence)];
  const { from } = figure.outer;
  const action = (at: number, nouns: readonly (Term | null)[]): Action | null => {
    const verb = terms[at];
    const objects = nouns.filter((term): term is Term => term !== null && term !== verb && !isBroad(term));
    return verb && objects.length ? { verb, objects } : null;
  };
  const at = tokens.findLastIndex(({ lower }, i) => i < from && (DIRECTIONS.has(lower) || isPastVerb(lower)));
  // "Cut picking errors by 40%".
  if (lowerAt(tokens, from - 1) === "by")
    return from - at > LONGEST_PHRASE ? null : action(at, terms.slice(at + 1, from));
  // "Saved $2M on overtime".
  if (at === from - 1 && /^(on|in)$/.test(lowerAt(tokens, figure.to)))
    return action(
      at,
      subject.words.map(({ term, weight }) => (weight === WEIGHT.head ? term : null)),
    );
  // "Setup took a week".
  if (figure.kind !== "quantity" || from > LONGEST_SUBJECT + 1) return null;
  return action(
    from - 1,
    terms.slice(0, from).filter((term) => term?.synonyms.length),
  );
}

/** "Cut costs by 40%" for "cut errors by 40%": the same is done, but to something that the sentence does not name. */
export function actOnOtherThings(ours: FigureClaim, theirs: FigureClaim): boolean {
  const [a, b] = [actionOf(ours), actionOf(theirs)];
  const isIn = (term: Term, { sentence }: FigureClaim): boolean =>
    termsIn(sentence).some((other) => other && kinship(term, other) > 0);
  return (
    a !== null &&
    b !== null &&
    kinship(a.verb, b.verb) > 0 &&
    !a.objects.some((term) => isIn(term, theirs)) &&
    !b.objects.some((term) => isIn(term, ours))
  );
}
