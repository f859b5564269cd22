import type { FigureClaim } from "../../../extract/claim";
import type { Paragraph, Sentence } from "../../../text/document";
import { likeness } from "../../../words/likeness";
import { termOf, type Term } from "../../../words/terms";
import { areComparable } from "../agreement";
import { termsIn } from "../context";
import { kinship } from "../word-fit";
import { clauseOf, type Noun } from "./clause";

/**
 * Where one text has a noun of the other's clause, nearest first. `sibling` is the clause of another such figure in the
 * same sentence, and `rival` that of one elsewhere. `related` is no word for it, but one on its topic in the clause.
 */
export type Where = "clause" | "sibling" | "sentence" | "before" | "rival" | "passage" | "related" | "nowhere";

export interface Found extends Noun {
  where: Where;
}

const AWAY: readonly Where[] = ["sibling", "rival", "passage", "nowhere"];

/** The other text does not say it of its figure. */
export const isAway = ({ where }: Found): boolean => AWAY.includes(where);

/** A source's passage, or a draft's sentence. */
export interface Stretch {
  sentences: readonly Sentence[];
  figures: readonly FigureClaim[];
  /** In a transcript, who speaks each paragraph. */
  speakers?: ReadonlyMap<Paragraph, string>;
}

const says = (terms: readonly (Term | null)[], term: Term): boolean =>
  terms.some((other) => other !== null && kinship(term, other) > 0);

/** Whether the initials of one text stand for a noun of the other: "RPO" for "remaining performance obligations". */
function standFor(initials: string | null, { tokens }: Sentence, at?: number): boolean {
  const from = initials
    ? tokens
        .map(({ lower }) => lower[0])
        .join("")
        .indexOf(initials)
    : -1;
  return from >= 0 && (at === undefined || (from <= at && at < from + initials!.length));
}

/** Looks for the words of other texts in one stretch, and keeps what it has found. */
export class Whereabouts {
  private readonly sentencesWith = new Map<Term, Sentence[]>();

  constructor(private readonly stretch: Stretch) {}

  /** Where each noun of the sentence `own` stands, as seen from one figure of the stretch. */
  of(nouns: readonly Noun[], own: Sentence, from: FigureClaim): Found[] {
    const short = clauseOf(from, this.stretch.figures).nouns.filter(({ initials }) => initials);
    const isAbbreviated = (noun: Noun): boolean =>
      standFor(noun.initials, from.sentence) || short.some(({ initials }) => standFor(initials, own, noun.at));
    return nouns.map((noun) => ({ ...noun, where: isAbbreviated(noun) ? "clause" : this.whereIs(noun.term, from) }));
  }

  shareOf(terms: readonly Term[]): number {
    return terms.length ? terms.filter((term) => this.holding(term).length).length / terms.length : 1;
  }

  private holding(term: Term): Sentence[] {
    let found = this.sentencesWith.get(term);
    if (!found)
      this.sentencesWith.set(term, (found = this.stretch.sentences.filter((each) => says(termsIn(each), term))));
    return found;
  }

  private whereIs(term: Term, from: FigureClaim): Where {
    const { figures } = this.stretch;
    const [{ sentence }, own, holding] = [from, clauseOf(from, figures), this.holding(term)];
    const isAnothers = (place: Sentence): boolean =>
      figures.some(
        (other) =>
          areComparable(other.figure, from.figure) &&
          (other.sentence === place
            ? says(clauseOf(other, figures).terms, term)
            : other.sentence.heading === place && place !== sentence.heading),
      );
    const speaker = this.stretch.speakers?.get(sentence.paragraph);
    if (speaker?.split(" ").some((word) => termOf(word.toLowerCase()).id === term.id)) return "clause";
    if (holding.includes(sentence))
      return says(own.terms, term) ? "clause" : isAnothers(sentence) ? "sibling" : "sentence";
    const isOwnHeading = holding.some((each) => each === sentence.heading);
    const headsAnother = figures.some(
      (other) => other.sentence.heading !== sentence.heading && areComparable(other.figure, from.figure),
    );
    // Of several sections, each heading is part of what its figures are.
    if (isOwnHeading && headsAnother) return "clause";
    const leading = [sentence.previous, sentence.lead, sentence.heading, sentence.paragraph.sentences[0]];
    if (holding.some((each) => leading.includes(each) && !isAnothers(each))) return "before";
    if (holding.length) return holding.some(isAnothers) ? "rival" : "passage";
    return own.terms.some((other) => likeness(term, other) + likeness(other, term) > 0) ? "related" : "nowhere";
  }
}
