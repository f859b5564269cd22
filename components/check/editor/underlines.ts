import { type EditorState, type Range, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { type Finding, toneOf, verdictName } from "@/components/report/finding";
import { inlineChips } from "@/components/report/inline-chips";
import type { Extraction } from "@/lib/engine";

const setMarks = StateEffect.define<DecorationSet>();

/** One mark per claim. A mark moves with the text, and goes as soon as its own words are edited. */
export const underlines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    for (const effect of transaction.effects) if (effect.is(setMarks)) return effect.value;
    transaction.changes.iterChangedRanges((start, end) => {
      marks = marks.update({ filterFrom: start, filterTo: end, filter: (from, to) => to <= start || from >= end });
    });
    return marks.map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface Underlined {
  id: string;
  from: number;
  to: number;
}

function spansBetween(state: EditorState, start: number, end: number): Underlined[] {
  const spans: Underlined[] = [];
  state.field(underlines).between(start, end, (from, to, mark) => void spans.push({ id: mark.spec.id, from, to }));
  return spans;
}

/** Where a finding's words are now, unless they have been edited. */
export function spanOf(state: EditorState, id: string): Underlined | undefined {
  return spansBetween(state, 0, state.doc.length).find((span) => span.id === id);
}

/** The narrowest finding at a position. */
export function findingAt(state: EditorState, position: number): string | undefined {
  return spansBetween(state, position, position).sort((a, b) => a.to - a.from - (b.to - b.from))[0]?.id;
}

let lastId = 0;

/**
 * Underlines the claims of a report on the current text. A claim that was already underlined keeps its id, so that
 * its card is neither redrawn nor mistaken for another with the same words.
 */
export function underline(
  state: EditorState,
  claims: readonly Extraction[],
): { findings: Finding[]; transaction: TransactionSpec } {
  const known = new Map(spansBetween(state, 0, state.doc.length).map(({ id, from, to }) => [`${from}:${to}`, id]));
  const marks: Range<Decoration>[] = [];
  const chips = inlineChips(claims);
  const findings = claims.map((claim): Finding => {
    const place = `${claim.start}:${claim.end}`;
    const id = known.get(place) ?? String(++lastId);
    known.delete(place);
    if (claim.start < claim.end) {
      const attributes = { "data-tone": toneOf(claim), title: `${verdictName(claim)}. ${claim.explanation}` };
      marks.push(
        Decoration.mark({ id, chip: chips.get(claim), class: "claim", attributes }).range(claim.start, claim.end),
      );
    }
    return { id, claim };
  });
  return { findings, transaction: { effects: setMarks.of(Decoration.set(marks, true)) } };
}
