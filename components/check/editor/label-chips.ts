import type { Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import type { InlineChip } from "@/components/report/inline-chips";
import { underlines } from "./underlines";

class ChipWidget extends WidgetType {
  constructor(private readonly chip: InlineChip) {
    super();
  }

  eq(other: ChipWidget): boolean {
    return other.chip.title === this.chip.title;
  }

  toDOM(): HTMLElement {
    const element = Object.assign(document.createElement("span"), { className: "claim-label" });
    for (const [name, value] of Object.entries(this.chip)) element.setAttribute(name, value);
    return element;
  }

  /** A click puts the cursor at the claim, which brings up its card. */
  ignoreEvent(): boolean {
    return false;
  }
}

function chipsIn({ state, viewport }: EditorView): DecorationSet {
  const chips: Range<Decoration>[] = [];
  state.field(underlines).between(viewport.from, viewport.to, (_from, to, { spec }) => {
    if (spec.chip) chips.push(Decoration.widget({ widget: new ChipWidget(spec.chip), side: 1 }).range(to));
  });
  return Decoration.set(chips, true);
}

/** Each underlined claim's label, after its words. It is drawn from the underlines, so it moves and goes with them. */
export const labelChips = ViewPlugin.define(
  (view) => ({
    chips: chipsIn(view),
    update(update: ViewUpdate): void {
      if (update.viewportChanged || update.startState.field(underlines) !== update.state.field(underlines))
        this.chips = chipsIn(update.view);
    },
  }),
  { decorations: ({ chips }) => chips },
);
