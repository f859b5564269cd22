import { BARE_NAMES, BRANCH_PREFIX, DEFAULT_BRANCHES, looksLikeFile, tidyPath } from "../knowledge/files";
import { isLiteral, type Token, wordAt } from "./tokens";

export interface Named {
  name: string;
  /** Its place among the tokens. */
  at: number;
}

function collect(tokens: readonly Token[], read: (token: Token, at: number) => string | null): Named[] {
  const found: Named[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    // No name is a plain word in lower case, as most tokens are.
    const name = tokens[at].word === tokens[at].text ? null : read(tokens[at], at);
    if (name) found.push({ name, at });
  }
  return found;
}

export function filesIn(tokens: readonly Token[]): Named[] {
  return collect(tokens, (token, at) => {
    if (token.kind === "mark" || token.kind === "number" || token.kind === "url") return null;
    if (token.kind === "word") return BARE_NAMES.has(token.text) ? token.text : null;
    const path = tidyPath(token.text.replace(/(:\d+(-\d+)?)+$|#L\d+.*$|::.*$/, ""));
    const isFolder =
      isLiteral(token) &&
      /^[\w./~-]+$/.test(path) &&
      (token.text.endsWith("/") || /^(directory|folder)$/.test(tokens[at + 1]?.word ?? ""));
    return looksLikeFile(path) || isFolder ? path : null;
  });
}

export function branchesIn(tokens: readonly Token[]): Named[] {
  return collect(tokens, (token, at) => {
    if (!isLiteral(token) || !/^[\w./-]+$/.test(token.text) || looksLikeFile(token.text) || isHash(token.text))
      return null;
    const isNamedSo =
      [tokens[at - 1], tokens[at + 1]].some((beside) => beside?.word === "branch") ||
      (tokens[at - 2]?.word === "branch" && /^(called|named|:|,|is)$/.test(tokens[at - 1].word));
    const name = token.text.replace(/^(origin|upstream)\//, "");
    const looksSo = BRANCH_PREFIX.test(token.text) && (token.kind === "code" || token.text.includes("-"));
    return (isNamedSo || looksSo) && !DEFAULT_BRANCHES.has(name.toLowerCase()) ? name : null;
  });
}

export function isHash(text: string): boolean {
  return /^(?=.*\d)(?=.*[a-f])[\da-f]{7,64}$/.test(text);
}

const CODED_ID =
  /^#\d+$|^[A-Z]{1,8}-[A-Z\d-]*\d{2,}[A-Z\d-]*$|^[a-z]{1,10}[_-](?=[A-Za-z]*\d)[A-Za-z\d]{4,}$|^(?=.*\d.*\d)(?=.*[A-Z])[A-Z\d]{6,}$|^[\da-f]{8}-[\da-f-]{27}$/;
const STANDARD = /^(UTF|ISO|SHA|RFC|AES|RSA|HS|RS|ES|PEP|FY|GPT|COVID|BASE|X)-?\d/i;
const NUMBERED = /^((id|pr|ticket|invoice|commit|issue|pid) \d{3,}|(order|job|build|run) \d{5,}|revision \d{2,})$/;
const VERSION = /^v?\d+\.\d+\.\d+([-+][\w.]+)?$/;

/** Hashes, reference numbers, versions and links: things that an agent can only know from a tool. */
export function identifiersIn(tokens: readonly Token[]): Named[] {
  return collect(tokens, (token, at) => {
    const { kind, text } = token;
    if (token.word) return null;
    if (kind === "url")
      return /\/(pull|issues|merge_requests|runs|commit|browse)\/\w/.test(text)
        ? text.replace(/^https?:\/\//, "")
        : null;
    if (kind === "number" || /^\d+$/.test(text))
      return NUMBERED.test(`${wordAt(tokens, at - 1)} ${text}`) ? text : null;

    const bare = text.replace(/^sha256:|(\.{3}|…)$/g, "");
    if (!isLiteral(token) || STANDARD.test(bare)) return null;
    return isHash(bare) || CODED_ID.test(bare) || VERSION.test(bare) ? bare.replace(/^#|^v(?=\d)/, "") : null;
  });
}
