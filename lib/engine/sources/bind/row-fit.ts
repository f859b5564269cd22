import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { SYNONYM, type Term } from "../../words/terms";
import type { Label } from "../read/label";
import type { RowReading } from "../read/read-row";
import type { Question } from "./candidate";
import { OWNER } from "./owners";

import { columnKinship, isInitialsIn } from "./short-forms";
import { headsOf, isMeasure, worthOf } from "./word-fit";

/** How well a draft's figure fits a row's label or a column's heading. */
export interface LabelFit {
  /** How much of the label is said near the figure, from 0 to 1. */
  coverage: number;
  /** Grows with each word that is said, and falls with each that is not. */
  score: number;
  /** The words of the draft that say it. */
  said: SubjectWord[];
  /** The draft has it as a name. */
  isName: boolean;
}

export interface RowFit {
  /** The draft says enough to tell the row from the others of its table. */
  isNamed: boolean;
  /** The draft says the whole of a label that names the row. */
  isFullyNamed: boolean;
  byName: boolean;
  score: number;
  said: SubjectWord[];
  /** The words of the draft that the table's caption says. */
  saidAbove: SubjectWord[];
}

const UNSAID_COST = 0.25;
const importance = ({ minor }: Term): number => (minor ? 0.4 : 1);

/** Compares one figure of a draft with the labels of tables. Rows share their columns, so each is compared once. */
export class RowMatcher {
  private readonly fits = new Map<Label, LabelFit>();
  /** The words that follow the figure, where initials may be spelled out. */
  private readonly following: string[];

  /** The figure's head words, other than the names of its owners. */
  readonly heads: SubjectWord[];

  constructor(private readonly question: Question) {
    const { words, owners } = question;
    this.heads = headsOf(words).filter(({ text }) => !owners.some((owner) => owner.words.includes(text.toLowerCase())));
    const { figure, sentence } = question.claim;
    const after = sentence.tokens.slice(figure.to, figure.to + 4).filter(({ lower }) => lower !== "-");
    const end = after.findIndex(({ kind, lower }) => kind !== "word" || /^(and|in|on|to|for|with|at|as)$/.test(lower));
    this.following = after.slice(0, end < 0 ? undefined : end).map(({ lower }) => lower);
  }

  ofWords(label: Label): LabelFit {
    let fit = this.fits.get(label);
    if (fit) return fit;
    fit = { coverage: 0, score: 0, said: [], isName: false };
    let all = 0;
    for (const term of label.terms) {
      let [best, saidBy]: [number, SubjectWord | null] = [0, null];
      for (const word of this.question.words) {
        const sure = word.weight > best ? word.weight * columnKinship(term, word) : 0;
        if (sure > best) [best, saidBy] = [sure, word];
      }
      if (best < SYNONYM && isInitialsIn(term, this.following)) {
        best = SYNONYM;
        fit.said.push(
          ...this.question.words.filter(({ text }) => this.following.includes(text.toLowerCase().split(" ")[0])),
        );
      } else if (saidBy) fit.said.push(saidBy);
      all += importance(term);
      fit.coverage += importance(term) * Math.min(1, best / (WEIGHT.leadIn * SYNONYM));
      fit.score += importance(term) * (best || -UNSAID_COST);
    }
    // "Revenue" does not name "Cost of revenue".
    const [first] = label.terms;
    const lacksMeasure =
      label.terms.length > 1 && isMeasure(first) && !this.question.words.some((word) => columnKinship(first, word));
    fit.coverage = all ? (lacksMeasure ? 0.5 : 1) * (fit.coverage / all) : 0;
    this.fits.set(label, fit);
    return fit;
  }

  /** A name counts only if the figure belongs to it, however near it stands. */
  private ofLabel(label: Label, row: RowReading): LabelFit {
    const { owners, words } = this.question;
    const mentions = owners.filter((owner) => owner.words.some((word) => label.words.includes(word)));
    if (!mentions.length || !label.tokens.some(({ capital }) => capital)) return this.ofWords(label);
    const isOfRow = (word: string): boolean => row.labels.some(({ content }) => content.words.includes(word));
    // "Dana Okell" is not Tom Okell, though "Captain Okell" may be.
    const isSame = ({ words: name }: { words: string[] }): boolean =>
      name.every(isOfRow) || label.words.every((word) => name.includes(word));
    const best = mentions.filter(isSame).sort((a, b) => b.weight - a.weight)[0];
    if (!best) return { coverage: 0, score: 0, said: [], isName: true };
    const share = label.words.filter((word) => best.words.includes(word)).length / label.words.length;
    const isPhrase = label.tokens.some(({ kind, capital, lower }) => kind === "word" && !capital && lower.length > 3);
    if (isPhrase && share < 1) return this.ofWords(label);
    return {
      coverage: best.weight > OWNER.bystander ? 1 : 0,
      score: best.weight * (2 + 0.2 * share),
      said: words.filter(({ text }) => label.words.includes(text.toLowerCase())),
      isName: true,
    };
  }

  ofRow(row: RowReading): RowFit {
    const fits = row.labels.map(({ content, isKey }) => ({ ...this.ofLabel(content, row), isKey }));
    const [section, caption] = [this.ofWords(row.section), this.ofWords(row.caption)];
    const keys = fits.filter(({ isKey }) => isKey);
    const named = keys.filter(({ coverage }) => coverage >= 0.5);
    const others = fits.filter(({ isKey, coverage, isName }) => !isKey && (coverage > 0.9 || isName));
    const [key] = (named.length ? named : keys).sort((a, b) => b.score - a.score);
    const context = (fit: LabelFit, share: number): number =>
      share * fit.said.reduce((sum, word) => sum + worthOf(word), 0);
    return {
      isNamed: !keys.length || named.length > 0 || others.filter(({ coverage }) => coverage > 0.9).length > 1,
      isFullyNamed: !keys.length || named.some(({ coverage }) => coverage > 0.9),
      byName: named.some(({ isName }) => isName),
      score:
        (key?.score ?? 0) +
        [...named.filter((fit) => fit !== key), ...others].reduce(
          (sum, { score }) => sum + 0.3 * Math.max(0, score),
          0,
        ) +
        context(section, 0.4) +
        context(caption, 0.2),
      said: [...named, ...others, section].flatMap(({ said }) => said),
      saidAbove: caption.said,
    };
  }
}
