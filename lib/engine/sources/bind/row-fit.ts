import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { ORDINALS } from "../../vocabulary/numbers";
import { SYNONYM } from "../../words/likeness";
import { termOf, type Term } from "../../words/terms";
import type { Table } from "../cut/passage";
import type { Label } from "../read/label";
import type { RowReading } from "../read/read-row";
import { PLACE_WORDS } from "../vocabulary";
import type { Question } from "./candidate";
import { contextOf } from "./context";
import { OWNER } from "./owners";
import { columnKinship, isInitialsIn, isUnderstood } from "./short-forms";
import { headsOf, isMeasure, worthOf } from "./word-fit";

/** How well a draft's figure fits a row's label or a column's heading. */
export interface LabelFit {
  /** How much of the label is said near the figure, from 0 to 1. */
  coverage: number;
  /** Grows with each word that is said, and falls if a plain word is not. */
  score: number;
  /** The words of the draft that say it. */
  said: SubjectWord[];
  /** Where the draft has it as a name: how surely the figure belongs to that name. */
  ownership: number;
}

export interface RowFit {
  /** The draft says enough to tell the row from the others of its table. */
  isNamed: boolean;
  /** The draft says the whole of a label that names the row. */
  isFullyNamed: boolean;
  ownership: number;
  score: number;
  said: SubjectWord[];
  /** The words of the draft that the table's caption says. */
  saidAbove: SubjectWord[];
}

const UNSAID_COST = 0.25;
export const NUMBERED_PART = /(?:^|[\s-])(?:[qph]|qtr|quarter|period|half) ?(\d)$/i;
const ORDINAL_REACH = 4;
const importance = ({ minor }: Term): number => (minor ? 0.4 : 1);

/** Compares one figure of a draft with the labels of tables. Rows share their columns, so each is compared once. */
export class RowMatcher {
  /** The figure's head words, other than the names of its owners. */
  readonly heads: SubjectWord[];
  private readonly words: SubjectWord[];
  /** A column may be headed by a name too. */
  private readonly names: SubjectWord[];
  /** The words that follow the figure, where initials may be spelled out. */
  private readonly following: string[];
  /** "In the third" says the column of a third quarter or period. */
  private readonly ordinals = new Map<number, SubjectWord>();
  /** For each table, how surely the figure belongs to the likeliest of its rows. */
  private readonly likeliest = new Map<Table, number>();
  private readonly labelFits = new Map<Label, LabelFit>();
  private readonly rowFits = new Map<RowReading, RowFit>();

  constructor(
    private readonly question: Question,
    rows: readonly RowReading[],
  ) {
    const { words, owners, claim, neighbours } = question;
    const rest = contextOf(claim, neighbours).words.filter(({ term }) => !words.some((word) => word.term === term));
    this.words = [...words, ...rest];
    this.names = owners.flatMap(({ words, weight }) => words.map((text) => ({ term: termOf(text), weight, text })));
    this.heads = headsOf(words).filter(({ text }) => !this.names.some((name) => name.text === text.toLowerCase()));
    const { figure, sentence } = claim;
    const after = sentence.tokens.slice(figure.to, figure.to + 4).filter(({ lower }) => lower !== "-");
    const end = after.findIndex(({ kind, lower }) => kind !== "word" || /^(and|in|on|to|for|with|at|as)$/.test(lower));
    this.following = after.slice(0, end < 0 ? undefined : end).map(({ lower }) => lower);
    for (const { lower, text } of sentence.tokens.slice(figure.to, figure.to + ORDINAL_REACH)) {
      const place = ORDINALS.get(lower);
      if (place && !this.ordinals.size) this.ordinals.set(place, { term: termOf(lower), weight: WEIGHT.subject, text });
    }
    for (const row of rows)
      for (const { content } of row.labels.filter(({ isKey }) => isKey))
        this.likeliest.set(row.table, Math.max(this.likeliestIn(row.table), this.ofName(content, row)?.ownership ?? 0));
  }

  likeliestIn(table: Table): number {
    return this.likeliest.get(table) ?? 0;
  }

  private isName({ text }: SubjectWord): boolean {
    return /^\p{Lu}\p{Ll}/u.test(text) && this.names.some((name) => name.text === text.toLowerCase());
  }

  /** The word that says a term best. A name says only itself: the "Lowell High Yield" fund names no `yld` column. */
  private saying(term: Term): [sureness: number, word: SubjectWord | null] {
    let found: [number, SubjectWord | null] = [0, null];
    for (const word of this.words) {
      const sure = word.weight > found[0] ? word.weight * columnKinship(term, word) : 0;
      if (sure > found[0] && (word.term === term || !this.isName(word))) found = [sure, word];
    }
    const name = this.names.find((each) => each.term === term && each.weight > found[0]);
    return name ? [name.weight, name] : found;
  }

  ofWords(label: Label): LabelFit {
    let fit = this.labelFits.get(label);
    if (fit) return fit;
    fit = { coverage: 0, score: 0, said: [], ownership: 0 };
    let [all, lacksWord, lacksMeasure] = [0, false, false];
    for (const [i, term] of label.terms.entries()) {
      const [sureness, word] = this.saying(term);
      const isSpelledOut = sureness < SYNONYM && isInitialsIn(term, this.following);
      const best = isSpelledOut ? SYNONYM : sureness;
      if (isSpelledOut)
        fit.said.push(...this.words.filter(({ text }) => this.following.includes(text.toLowerCase().split(" ")[0])));
      else if (word) fit.said.push(word);
      all += importance(term);
      fit.coverage += importance(term) * Math.min(1, best / (WEIGHT.leadIn * SYNONYM));
      // Squared, so that the words of a neighbouring figure count for next to nothing.
      fit.score += importance(term) * best ** 2;
      lacksWord ||= !best && !term.minor && isUnderstood(term);
      // "Revenue" does not name "Cost of revenue".
      lacksMeasure ||= !best && i === 0 && isMeasure(term);
    }
    fit.coverage = all ? (lacksMeasure ? 0.5 : 1) * (fit.coverage / all) : 0;
    const part = this.ordinals.get(Number(NUMBERED_PART.exec(label.text)?.[1]));
    if (part) fit.said.push(part);
    fit.score += part ? part.weight : lacksWord ? -UNSAID_COST : 0;
    this.labelFits.set(label, fit);
    return fit;
  }

  /** Null unless the draft has the label as a name. A name counts by whose the figure is, however near it stands. */
  private ofName(label: Label, row: RowReading): LabelFit | null {
    const { owners, words } = this.question;
    const mentions = owners.filter((owner) => owner.words.some((word) => label.words.includes(word)));
    if (!mentions.length || !label.tokens.some(({ capital }) => capital)) return null;
    const isOfRow = (word: string): boolean => row.labels.some(({ content }) => content.words.includes(word));
    // "Dana Okell" is not Tom Okell, though "Captain Okell" may be.
    const isSame = ({ words: name }: { words: string[] }): boolean =>
      name.every((word, i) => isOfRow(word) || (i > 0 && PLACE_WORDS.has(word))) ||
      label.words.every((word) => name.includes(word));
    const best = mentions.filter(isSame).sort((a, b) => b.weight - a.weight)[0];
    if (!best) return { coverage: 0, score: 0, said: [], ownership: 0 };
    const share = label.words.filter((word) => best.words.includes(word)).length / label.words.length;
    const isPhrase = label.tokens.some(({ kind, capital, lower }) => kind === "word" && !capital && lower.length > 3);
    if (isPhrase && share < 1) return null;
    return {
      coverage: 1,
      score: best.weight * (2 + 0.2 * share),
      said: words.filter(({ text }) => label.words.includes(text.toLowerCase())),
      ownership: best.weight,
    };
  }

  /** A name that is only mentioned nearby counts if no other row has a better claim, and no stranger has. */
  private ofLabel(label: Label, row: RowReading): LabelFit {
    const fit = this.ofName(label, row);
    if (!fit || fit.ownership > OWNER.bystander) return fit ?? this.ofWords(label);
    const isLikeliest = fit.ownership >= this.likeliestIn(row.table) && !this.question.hasStrangeOwner;
    return isLikeliest ? fit : { ...fit, coverage: 0 };
  }

  ofRow(row: RowReading): RowFit {
    let fit = this.rowFits.get(row);
    if (fit) return fit;
    const fits = row.labels.map(({ content, isKey }) => ({ ...this.ofLabel(content, row), isKey }));
    const [section, caption] = [this.ofWords(row.section), this.ofWords(row.caption)];
    const keys = fits.filter(({ isKey }) => isKey);
    const named = keys.filter(({ coverage }) => coverage >= 0.5);
    const others = fits.filter(({ isKey, coverage, ownership }) => !isKey && (coverage > 0.9 || ownership));
    const [key] = (named.length ? named : keys).sort((a, b) => b.score - a.score);
    const context = ({ said }: LabelFit): number => said.reduce((sum, word) => sum + worthOf(word), 0);
    const further = [...named, ...others].filter((each) => each !== key).map(({ score }) => Math.max(0, score));
    fit = {
      isNamed: !keys.length || named.length > 0 || others.filter(({ coverage }) => coverage > 0.9).length > 1,
      isFullyNamed: !keys.length || named.some(({ coverage }) => coverage > 0.9),
      ownership: Math.max(0, ...named.map(({ ownership }) => ownership)),
      score:
        (key?.score ?? 0) + 0.3 * further.reduce((a, b) => a + b, 0) + 0.4 * context(section) + 0.2 * context(caption),
      said: [...named, ...others, section].flatMap(({ said }) => said),
      saidAbove: caption.said,
    };
    this.rowFits.set(row, fit);
    return fit;
  }
}
