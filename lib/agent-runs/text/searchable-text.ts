import { offsetOfName } from "./excerpts";

const PAGE = 8192;
const GRAM = 4;
/** A page's sieve has 2 to this power of bits: eight for each character. */
const SIEVE_POWER = 16;
const SIEVE_BYTES = 2 ** SIEVE_POWER / 8;
/** Making the sieves costs about as much as this many searches. */
const PLAIN_SEARCHES = 12;

/**
 * A text in which name after name is looked up. Once a long one has been searched often, each of its pages gets a
 * sieve of the four-character pieces in it, and a search reads only the pages that hold every piece of the name.
 */
export class SearchableText {
  private searches = 0;
  private sieves: Uint8Array | null = null;
  private lowered: SearchableText | null = null;

  constructor(private readonly text: string) {}

  get inLowerCase(): SearchableText {
    return (this.lowered ??= new SearchableText(this.text.toLowerCase()));
  }

  /** As `offsetOfName`. */
  offsetOf(name: string, accept?: (offset: number) => boolean): number {
    const { text } = this;
    const isPlain =
      text.length < 2 * PAGE || name.length < GRAM || name.length > PAGE || (this.searches += 1) <= PLAIN_SEARCHES;
    if (isPlain) return offsetOfName(text, name, accept);

    const sieves = (this.sieves ??= sievesOf(text));
    const bits = Array.from({ length: name.length - GRAM + 1 }, (_, at) => bitOf(name, at));
    const holds = (page: number, bit: number): boolean =>
      (sieves[page * SIEVE_BYTES + (bit >> 3)] & (1 << (bit & 7))) !== 0;
    for (let page = 0, start = 0; start < text.length; page += 1, start += PAGE) {
      // A name that starts on one page may end on the next.
      if (!holds(page, bits[0]) || !bits.every((bit) => holds(page, bit) || holds(page + 1, bit))) continue;
      const lead = Math.min(start, 2);
      const offset = offsetOfName(
        text.slice(start - lead, start + PAGE + name.length),
        name,
        (at) => at - lead < PAGE && (!accept || accept(start + at - lead)),
        lead,
      );
      if (offset >= 0) return start + offset - lead;
    }
    return -1;
  }
}

function sievesOf(text: string): Uint8Array {
  const sieves = new Uint8Array((Math.ceil(text.length / PAGE) + 1) * SIEVE_BYTES);
  for (let at = 0; at + GRAM <= text.length; at += 1) {
    const bit = bitOf(text, at);
    sieves[Math.floor(at / PAGE) * SIEVE_BYTES + (bit >> 3)] |= 1 << (bit & 7);
  }
  return sieves;
}

function bitOf(text: string, at: number): number {
  let packed = 0;
  for (let index = at; index < at + GRAM; index += 1) packed = (packed << 8) ^ text.charCodeAt(index);
  return Math.imul(packed, 0x9e3779b1) >>> (32 - SIEVE_POWER);
}
