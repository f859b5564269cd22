import type { Setting } from "../../assess/judgement";
import type { Claim, DateClaim, FigureClaim } from "../../extract/claim";
import type { Sentence } from "../../text/document";
import type { Span } from "../../text/token";
import type { ReadingRules } from "../../values/amount";
import { termOf } from "../../words/terms";
import { isMeasure } from "../bind/word-fit";
import { Owners, type NumberTest, type Owner } from "../bind/owners";
import { keysOfSynonyms, keysOfText, keysOfWord, numberKeys } from "../find/keys";
import type { PassageReading, Shelf } from "../find/shelf";
import type { SourceText } from "../cut/passage";
import type { RowReading } from "../read/read-row";
import { Sheet } from "../table/sheet";
import { isStranger } from "../names/name-trace";
import { isSureName } from "../names/sure-names";
import { weigh, type Weighing } from "./weighing";

const SENTENCE_WEIGHT = 0.2;
const SYNONYM_SHARE = 0.4;

/** One draft's search of one shelf. */
export class Inquiry {
  readonly draftOwners: Owners;
  readonly sourceOwners: Owners;
  private readonly sheets = new Map<SourceText, Sheet>();
  private readonly weighings = new Map<FigureClaim, Weighing>();
  private readonly isNumbered: NumberTest = (word, number) => this.shelf.hasInCell(`${word.text} ${number.text}`);

  constructor(
    readonly shelf: Shelf,
    readonly setting: Setting,
    /** How the sources are read. */
    readonly rules: ReadingRules,
    /** The text is about the sources, so what they do not hold has no other footing. */
    readonly isAboutSources: boolean,
    private readonly claimsIn: ReadonlyMap<Sentence, readonly Claim[]>,
  ) {
    this.sourceOwners = new Owners((tokens, run) => isSureName(tokens, run, shelf), this.isNumbered);
    this.draftOwners = new Owners(
      (tokens, run) =>
        isSureName(tokens, run, shelf) ||
        tokens.slice(run.from, run.to).some(({ text, lower }) => shelf.hasInCell(text) && !isMeasure(termOf(lower))),
      this.isNumbered,
    );
  }

  /** The figures of a sentence ask about each other, so theirs are kept until the next sentence's turn. */
  weighingOf(claim: FigureClaim): Weighing {
    const [first] = this.weighings.keys();
    if (first?.sentence !== claim.sentence) this.weighings.clear();
    let weighing = this.weighings.get(claim);
    if (!weighing) this.weighings.set(claim, (weighing = weigh(claim, this)));
    return weighing;
  }

  /** The tables of the document that the first of these rows is in, or just these rows of it if it is long. */
  sheetOf(found: readonly RowReading[]): Sheet {
    const [{ source }] = found;
    let sheet = this.sheets.get(source);
    if (sheet) return sheet;
    const whole = this.shelf.rowsOf(source, this.rules);
    const rows = whole ?? found.filter((row) => row.source === source);
    sheet = new Sheet(rows, (tokens, run) => isStranger(tokens, run, this.shelf), this.isNumbered);
    if (whole) this.sheets.set(source, sheet);
    return sheet;
  }

  figuresIn(sentence: Sentence): FigureClaim[] {
    return this.claimsIn.get(sentence)!.filter((claim) => claim.kind === "figure");
  }

  datesIn(sentence: Sentence): DateClaim[] {
    return this.claimsIn.get(sentence)!.filter((claim) => claim.kind === "date");
  }

  hasQuoteIn(sentence: Sentence): boolean {
    return this.claimsIn.get(sentence)!.some(({ kind }) => kind === "quote");
  }

  /** Where a figure's time is written, if that is in its own sentence. */
  dateOf({ sentence, timing }: FigureClaim): Span | undefined {
    return this.datesIn(sentence).find(({ time }) => time === timing.time);
  }

  ownersOf(claim: Extract<Claim, { kind: "figure" | "date" }>): Owner[] {
    const figures = this.figuresIn(claim.sentence).map(({ figure }) => figure);
    if (claim.kind === "figure") return this.draftOwners.of(claim, figures);
    return this.draftOwners.of(
      { sentence: claim.sentence, figure: claim.time },
      [...figures, claim.time].sort((a, b) => a.from - b.from),
    );
  }

  /** The passages most likely to bear on a figure or a date. */
  passagesFor(claim: Extract<Claim, { kind: "figure" | "date" }>, owners: readonly Owner[]): PassageReading[] {
    const query = new Map<string, number>();
    const ask = (keys: readonly string[], weight: number): void => {
      for (const key of keys) query.set(key, Math.max(weight, query.get(key) ?? 0));
    };
    for (const { kind, text } of claim.sentence.tokens) if (kind !== "mark") ask(keysOfWord(text), SENTENCE_WEIGHT);
    for (const { term, text, weight } of claim.subject.words) {
      ask(keysOfText(text), weight);
      if (weight >= 0.5) ask(keysOfSynonyms(term), SYNONYM_SHARE * weight);
    }
    for (const { words, weight } of owners) ask(words.flatMap(keysOfWord), 1.5 * weight);
    ask(keysOfText(this.setting.text.slice(claim.start, claim.end)), 0.5);
    const value = claim.kind === "figure" ? numberKeys(claim.figure.value).slice(-1) : [];
    ask(value, 1);
    return this.shelf.search(query, this.rules, { value: value[0] });
  }
}
