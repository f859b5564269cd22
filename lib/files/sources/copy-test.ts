/** A text that is shorter may simply be quoted whole from its source. */
const SHORTEST_COPY = 200;

function lettersAndDigits(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "");
}

/** Tells whether a document is this text again, perhaps saved in another format. A text is never its own source. */
export function copyTest(text: string): (document: string) => boolean {
  const own = lettersAndDigits(text);
  return (document) =>
    own.length >= SHORTEST_COPY &&
    document.length >= own.length &&
    document.length <= 2 * text.length &&
    lettersAndDigits(document) === own;
}
