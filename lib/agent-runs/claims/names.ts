import { BARE_NAMES, BRANCH_PREFIX, DEFAULT_BRANCHES, looksLikeFile, tidyPath } from "../knowledge/files";
import { wordSet } from "../text/word-list";
import { isLiteral, type Token, wordAt } from "./tokens";

export interface Named {
  name: string;
  /** Its place among the tokens. */
  at: number;
}

const FOLDER_NOUNS = wordSet("directory folder");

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
      (token.text.endsWith("/") || FOLDER_NOUNS.has(wordAt(tokens, at + 1))) &&
      isLiteral(token) &&
      /^[\w./~-]+$/.test(path);
    return looksLikeFile(path) || isFolder ? path : null;
  });
}

export function branchesIn(tokens: readonly Token[]): Named[] {
  return collect(tokens, (token, at) => {
    const { kind, text } = token;
    if (!isLiteral(token)) return null;
    const isNamedSo =
      wordAt(tokens, at - 1) === "branch" ||
      wordAt(tokens, at + 1) === "branch" ||
      (wordAt(tokens, at - 2) === "branch" && /^(called|named|:|,|is)$/.test(tokens[at - 1].word));
    const looksSo = (kind === "code" || text.includes("-")) && BRANCH_PREFIX.test(text);
    if (!(isNamedSo || looksSo) || !/^[\w./-]+$/.test(text) || looksLikeFile(text) || isHash(text)) return null;
    const name = text.replace(/^(origin|upstream)\//, "");
    return DEFAULT_BRANCHES.has(name.toLowerCase()) ? null : name;
  });
}

export function isHash(text: string): boolean {
  return /^(?=[\da-f]{7,64}$)(?=.*\d).*[a-f]/.test(text);
}

const CODED_ID =
  /^#\d+$|^[A-Z]{1,8}-[A-Z\d-]*\d{2,}[A-Z\d-]*$|^[a-z]{1,10}[_-](?=[A-Za-z]*\d)[A-Za-z\d]{4,}$|^(?=.*\d.*\d)(?=.*[A-Z])[A-Z\d]{6,}$|^[\da-f]{8}-[\da-f-]{27}$/;
const STANDARD = /^(UTF|ISO|SHA|RFC|AES|RSA|HS|RS|ES|PEP|FY|GPT|COVID|BASE|X)-?\d/i;
/** After each of these nouns, a number of at least so many digits is a reference. */
const DIGITS_OF_A_REFERENCE = new Map(
  Object.entries({
    id: 3,
    pr: 3,
    ticket: 3,
    invoice: 3,
    commit: 3,
    issue: 3,
    pid: 3,
    order: 5,
    job: 5,
    build: 5,
    run: 5,
    revision: 2,
  }),
);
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
    if (/^\d+$/.test(text))
      return text.length >= (DIGITS_OF_A_REFERENCE.get(wordAt(tokens, at - 1)) ?? Infinity) ? text : null;

    if (!isLiteral(token)) return null;
    const bare = text.replace(/^sha256:|(\.{3}|…)$/g, "");
    if (STANDARD.test(bare)) return null;
    return isHash(bare) || CODED_ID.test(bare) || VERSION.test(bare) ? bare.replace(/^#|^v(?=\d)/, "") : null;
  });
}
