import type { Token } from "../../text/token";
import type { FigureClaim } from "../claim";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";
import { changeOf, continuedChange } from "./change";
import { movementOf } from "./direction";
import { distanceRole } from "./distance";
import { durationRole } from "./duration";

/** Whether a figure is a level, a change, a distance to a goal or an age. `header` holds the words of its table row and column. */
export function roleOf(
  reading: Reading,
  index: number,
  stretch: Stretch,
  header: readonly Token[],
  previous: FigureClaim | undefined,
): Pick<FigureClaim, "role" | "addition" | "direction" | "movement"> {
  const figure = reading.figures[index];
  const duration = durationRole(reading.tokens, figure);
  const distance = duration ? null : distanceRole(reading, figure, stretch, header);
  if (distance) return { role: distance, direction: null, addition: false, movement: null };
  const change = changeOf(reading, figure, stretch, header) ?? continuedChange(reading, figure, stretch, previous);
  if (change) return { role: "change", direction: change.direction, addition: change.addition, movement: null };
  const { direction, movement } = movementOf(reading, index, stretch);
  return { role: duration ?? "level", direction, addition: false, movement };
}
