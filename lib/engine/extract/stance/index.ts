import type { Token } from "../../text/token";
import type { Figure } from "../../values/amount";
import type { FigureClaim, Timing } from "../claim";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";
import { answersWithGoal, isAnsweredNo, isListedAsGoal, isTakenBack, liesAhead } from "./context";
import { cuesBefore, cuesNameGoal, isPresupposed, stanceOfCues } from "./cues-before";
import { followsGoalOf, goalNounAfter, headsGoals, isGoalMet } from "./goal-label";

/** Whether a figure is stated as true, hoped for or denied. `header` holds the words of its table row and column. */
export function stanceOf(
  reading: Reading,
  figure: Figure,
  stretch: Stretch,
  header: readonly Token[],
  timing: Timing,
  today: number,
): Pick<FigureClaim, "stance" | "namesGoal"> {
  const { tokens, sentence } = reading;
  const noun = goalNounAfter(reading, figure, stretch);
  const labelled = noun !== null || followsGoalOf(tokens, figure, stretch) || headsGoals(reading, header);
  const cues = cuesBefore(reading, figure, stretch);
  const nearest = cues.at(-1);
  const isCued = labelled || (nearest !== undefined && !isPresupposed(tokens, nearest, figure, stretch));
  const namesGoal = labelled || (isCued && cuesNameGoal(tokens, cues, figure));
  const stance = isCued ? stanceOfCues(tokens, cues, figure, labelled) : null;
  if (stance === "goal" && namesGoal && isGoalMet(tokens, figure, stretch, noun))
    return { stance: "actual", namesGoal };
  if (stance) return { stance, namesGoal };
  if (isAnsweredNo(sentence)) return { stance: "denied", namesGoal };
  const isAhead =
    isTakenBack(sentence, figure, stretch) ||
    isListedAsGoal(sentence) ||
    answersWithGoal(sentence) ||
    liesAhead(timing, today, tokens);
  return { stance: isAhead ? "future" : "actual", namesGoal };
}
