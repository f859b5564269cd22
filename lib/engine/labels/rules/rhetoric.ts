import { lowerAt, textOf } from "../../text/token";
import { NO_RIVAL } from "../vocabulary/rhetoric";
import { figuresAt, figuresIn, isSupported, type Rule } from "./rule";

const COMPARISON = "An independent, like-for-like comparison";

export const conclusion: Rule = ({ cues, claims }) => {
  const run = cues.first("conclusion") ?? cues.pair("thus", "likely", 7);
  if (!run) return null;
  return claims.some(({ verdict }) => verdict === "FAIL")
    ? { label: "UNCERTAIN", reason: "A conclusion drawn from a claim that fails the check.", run }
    : { label: "INFERENCE", reason: "A conclusion reasoned from facts, not one that is on file.", run };
};

export const consensus: Rule = (passage) => {
  const run = passage.cues.first("consensus") ?? passage.cues.pair("authority", "agrees", 4);
  if (!run || passage.cues.before(run, "denial", 2)) return null;
  return {
    label: "UNCERTAIN",
    reason: "It claims agreement without saying whose.",
    verifyWith: "A named study, or a systematic review",
    signature: "consensus_fabrication",
    run,
    figures: figuresIn(passage).filter((claim) => !isSupported(claim)),
  };
};

export const superlative: Rule = (passage) => {
  const { tokens, cues } = passage;
  const run = cues.all("superlative").find((each) => !cues.before(each, "denial", 2));
  if (!run) return null;
  const message = `“${textOf(tokens, run)}” is a superlative. Be ready to prove it, or soften it.`;
  return {
    label: "UNCERTAIN",
    reason: "A superlative, which nothing on file proves.",
    verifyWith: COMPARISON,
    run,
    figures: figuresAt(passage, run),
    note: { kind: "superlative", message },
  };
};

export const comparison: Rule = (passage) => {
  const { tokens, cues } = passage;
  const run =
    cues.first("beats") ??
    cues.all("comparative").find(({ to }) => {
      const than = [to, to + 1, to + 2].find((at) => lowerAt(tokens, at) === "than");
      return than !== undefined && (!NO_RIVAL.has(lowerAt(tokens, than + 1)) || cues.first("nobody"));
    });
  return run && figuresIn(passage).length === 0
    ? { label: "UNCERTAIN", reason: "A comparison with no measurement behind it.", verifyWith: COMPARISON, run }
    : null;
};

/** "We will send you a link" promises; it does not predict. */
export const prediction: Rule = (passage) => {
  const { tokens, cues, claims } = passage;
  const will = cues.first("future");
  const isByYear =
    will &&
    claims.some(
      ({ type, start }) =>
        type === "date" &&
        tokens.some(
          (token, at) =>
            token.start === start &&
            token.kind === "number" &&
            lowerAt(tokens, at - 1) === "by" &&
            /^2\d{3}$/.test(token.lower),
        ),
    );
  const run =
    cues.first("forecast") ?? cues.pair("future", "trend", 5) ?? (isByYear || cues.first("horizon") ? will : undefined);
  if (!run || /^(out|you|your)$/.test(lowerAt(tokens, run.to))) return null;
  const figures = figuresIn(passage).filter(({ start }) => start > tokens[run.from].start);
  return {
    label: "OUTSIDE_TRAINING",
    reason: "A prediction, which nobody can know yet.",
    verifyWith: "The forecast behind it, and its assumptions",
    run,
    figures,
  };
};
