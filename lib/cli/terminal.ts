export interface View {
  /** What to call the input: its path, or "<stdin>". */
  name: string;
  colour: boolean;
}

const TONES = { error: 31, fixed: 32, warning: 33, note: 36 } as const;
export type Tone = keyof typeof TONES;

export function viewOn(output: { isTTY?: boolean }, name: string): View {
  return { name, colour: Boolean(output.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}

export function paint(text: string, tone: Tone, { colour }: View): string {
  return colour ? `\x1b[1;${TONES[tone]}m${text}\x1b[0m` : text;
}

/** Keeps a draft's control characters from moving the cursor or colouring the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, " ");
}
