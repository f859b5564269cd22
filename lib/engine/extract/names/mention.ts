import type { KnownName } from "../../facts/name-index";
import type { Run } from "../../text/token";

/** A name in a sentence, known or not. */
export interface Mention extends Run {
  known: KnownName[];
  /** A known name that it misspells. */
  meant: KnownName | null;
  isCertification: boolean;
}

export function mention({ from, to }: Run, known: KnownName[] = [], meant: KnownName | null = null): Mention {
  return { from, to, known, meant, isCertification: false };
}

export function isOurCompany({ known }: Mention): boolean {
  return known[0]?.kind === "company";
}

/** The company's own name, or one of its products'. */
export function isCompanyOrProduct(known: readonly KnownName[]): boolean {
  const kind = known[0]?.kind;
  return kind === "company" || kind === "product";
}
