import { isJoined, lowerAt, type Run, type Token } from "../../text/token";
import { AUTHORITY } from "../domain";
import { figuresAt, type Passage, type Rule } from "./rule";

const CODE = /^`(?:.*[(._=]|--|[a-z]+[A-Z])/;
const CAMEL_CASE = /^[a-z]{3,}[A-Z][a-z]/;

function versionsIn({ tokens, cues }: Passage): Run[] {
  const introduced = [...cues.all("library"), ...cues.all("version")].flatMap(({ from, to }) =>
    tokens[to]?.kind === "number" && !/^20\d\d$/.test(tokens[to].lower) && lowerAt(tokens, to + 1) !== "%"
      ? [{ from, to: to + 1 }]
      : [],
  );
  tokens.forEach(({ lower, kind }, from) => {
    if (kind === "word" && lower[0] === "v" && /^v\d+$/.test(lower)) introduced.push({ from, to: from + 1 });
  });
  return introduced;
}

function isCode(tokens: readonly Token[], at: number): boolean {
  const { kind, text } = tokens[at];
  if (kind === "opaque") return CODE.test(text);
  if (text === "-")
    return (
      tokens[at].spaced && lowerAt(tokens, at + 1) === "-" && isJoined(tokens, at + 2) && tokens[at + 2].kind === "word"
    );
  return (
    kind === "word" && lowerAt(tokens, at + 1) === "(" && isJoined(tokens, at + 1) && lowerAt(tokens, at + 2) !== "s"
  );
}

export const versionOrApi: Rule = (passage) => {
  const { tokens, cues } = passage;
  const versions = versionsIn(passage);
  const isOfSoftware = cues.first("library", "api");
  const code = tokens.findIndex((token, at) => isCode(tokens, at) || (isOfSoftware && CAMEL_CASE.test(token.text)));
  const named = code >= 0 ? { from: code, to: code + 1 } : undefined;
  const run =
    (cues.first("library", "api", "behaviour") && versions[0]) ??
    named ??
    cues.pair("library", "behaviour", 3) ??
    cues.pair("interface", "behaviour", 2) ??
    (cues.first("behaviour") && cues.pair("library", "api", 3));
  if (!run) return null;
  return {
    label: "UNCERTAIN",
    domain: "software",
    reason:
      versions.length > 0
        ? "A version detail, and versions are easily mixed up."
        : "An API detail, which may differ between versions.",
    verifyWith: AUTHORITY.software,
    signature: named || versions.length === 0 ? "api_fabrication" : "version_conflation",
    run,
    figures: versions.flatMap((version) => figuresAt(passage, version)),
    scoped: versions.length > 0,
  };
};
