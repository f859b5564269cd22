import { InputError } from "@/lib/engine";
import { columnName, type Row } from "../sheet";

export interface Question {
  id: string;
  text: string;
  options: { value: string; label: string }[];
  answer: string | null;
}

export type Answers = Readonly<Record<string, string>>;

const PROBLEMS_SHOWN = 5;
const NOTES_SHOWN = 8;

/** What reading a spreadsheet has to say to its owner: questions, problems, and notes on what was left out. */
export class Interview {
  readonly questions: Question[] = [];
  private readonly problems: string[] = [];
  private readonly remarks: string[] = [];

  constructor(
    private readonly fileName: string,
    private readonly answers: Answers,
  ) {}

  /** Until it is answered, the first option stands in, so that one reading finds every question. */
  ask<Value extends string>(id: string, text: string, options: { value: Value; label: string }[]): Value {
    const answer = options.find(({ value }) => value === this.answers[id])?.value ?? null;
    if (!this.questions.some((question) => question.id === id)) this.questions.push({ id, text, options, answer });
    return answer ?? options[0].value;
  }

  get isWaiting(): boolean {
    return this.questions.some(({ answer }) => answer === null);
  }

  problem(place: string, cause: string): void {
    this.problems.push(`${this.fileName}, ${place}: ${cause}`);
  }

  note(text: string): void {
    if (this.remarks.at(-1) !== text) this.remarks.push(text);
  }

  get notes(): string[] {
    return abridged(this.remarks, NOTES_SHOWN);
  }

  /** One problem stops the whole import. */
  assertNoProblems(): void {
    if (this.problems.length > 0)
      throw new InputError(abridged([...new Set(this.problems)], PROBLEMS_SHOWN).join("\n"));
  }
}

function abridged(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `…and ${lines.length - most} more.`] : lines;
}

export function placeOf(row: Row, column?: number): string {
  return column === undefined ? `row ${row.number}` : `row ${row.number}, column ${columnName(column)}`;
}

export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}
