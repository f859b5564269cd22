import { properNames } from "../../extract/names/proper-names";
import { hasWord, lowerAt, textOf, type Run } from "../../text/token";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import { figuresIn, isSupported, knownNameIn, type Passage, type Rule } from "./rule";

function citedName(passage: Passage): Run | undefined {
  const { tokens, cues } = passage;
  const outsiders = properNames(tokens).filter(({ from, to }) => {
    const known = knownNameIn(passage, { from, to });
    return !/^(company|person|product)$/.test(known?.kind ?? "") && !hasWord(tokens, FIRST_PERSON, from - 2, from);
  });
  const cited = cues.first("citation");
  if (cited)
    return outsiders.find(({ to }) => to === cited.from) ?? outsiders.find(({ to }) => to > cited.from) ?? cited;
  return outsiders.find((name) => {
    if (cues.before(name, "attribution", 3)) return true;
    const isDated = lowerAt(tokens, name.to) === "(" && /^(19|20)\d\d$/.test(lowerAt(tokens, name.to + 1));
    const isAuthor = cues.before(name, "work", 3) && /^(by|from|in)$/.test(lowerAt(tokens, name.from - 1));
    const isPublisher = (name.from > 0 || tokens[name.to - 1].possessive) && cues.after(name, "work", 3);
    return (isDated || isAuthor || isPublisher) && cues.after(name, "finds", 8);
  });
}

export const citedWork: Rule = (passage) => {
  const { tokens, cues, claims } = passage;
  if (!cues.first("citation", "attribution", "finds") || claims.some(({ type }) => type === "quote")) return null;
  const run = citedName(passage);
  const figures = figuresIn(passage);
  if (!run || (figures.length > 0 && figures.every(isSupported))) return null;
  return {
    label: "UNCERTAIN",
    reason: "It cites a work that was not opened.",
    verifyWith: "The cited work itself, found through its publisher or a library",
    signature: "confident_citation",
    run,
    figures: figures.filter((claim) => !isSupported(claim)),
    cites: run,
    note: {
      kind: "unopened_citation",
      message: `The source (${textOf(tokens, run)}) was not opened. Check that it says this.`,
    },
  };
};
