import { InputError } from "@/lib/engine";

const TIMING = /^\s*(?:\d+:)?\d{1,2}:\d{2}(?:[.,]\d{1,3})?\s*-->/;
const VOICE = /<v(?:\.[\w.-]+)?\s+([^<>]{1,80})>/;
const NAMED =
  /^(?:\[([^\]]{1,60})\]:?|(\p{Lu}[\p{L}.'’-]*(?:,? (?:[\p{Lu}\d][\p{L}\d.'’-]*|de|van|von|da)){0,4}(?: \([^()]{1,40}\))?):)\s+(?=\S)/u;
const SOUND = /^\[(?:music|applause|laugh\w*|inaudible|crosstalk|silence|noise)\]/i;
const NEW_SPEAKER = /^(?:>>|-(?=\s))\s*/;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", nbsp: " ", quot: '"', apos: "'" };

interface Turn {
  speaker: string | null;
  lines: string[];
}

export function isTranscript(text: string): boolean {
  return /^WEBVTT\b/.test(text) || TIMING.test(/^\s*\d+\n(.{0,80})/.exec(text)?.[1] ?? "");
}

/** VTT or SRT as "Speaker: words" paragraphs. A sentence that runs over several cues is joined again. */
export function readTranscript(text: string, name: string): string {
  const turns: Turn[] = [];
  let previous = "";
  for (const line of spokenLines(text)) {
    const plain = withoutMarkup(line);
    const voice = VOICE.exec(line)?.[1];
    // Rolling captions show each line again above the next.
    if (!plain || (plain === previous && !voice)) continue;
    previous = plain;

    const said = plain.replace(NEW_SPEAKER, "");
    const named = SOUND.test(said) ? null : NAMED.exec(said);
    const last = turns.at(-1);
    const speaker =
      (voice && withoutMarkup(voice)) ?? named?.[1] ?? named?.[2] ?? (said === plain && last ? last.speaker : null);
    const words = voice || !named ? said : said.slice(named[0].length);
    if (last && last.speaker === speaker && (speaker || said === plain)) last.lines.push(words);
    else turns.push({ speaker, lines: [words] });
  }
  if (turns.length === 0) throw new InputError(`${name}: this transcript has no timed captions.`);
  return turns.map(({ speaker, lines }) => (speaker ? `${speaker}: ` : "") + lines.join(" ")).join("\n\n");
}

/** The subtitle packages on npm refuse the cue names that Teams writes, or merge cues that lack a blank line. */
function* spokenLines(text: string): Generator<string> {
  const lines = text.split("\n");
  let inCue = false;
  for (const [at, line] of lines.entries()) {
    const beforeTiming = TIMING.test(lines[at + 1] ?? "");
    const opensBlock = !lines[at - 1]?.trim();
    if (TIMING.test(line)) inCue = true;
    else if (opensBlock && /^(?:NOTE|STYLE|REGION)(?:\s|$)/.test(line)) inCue = false;
    else if (inCue && !(beforeTiming && (opensBlock || /^\d+$/.test(line.trim())))) yield line;
  }
}

function withoutMarkup(line: string): string {
  return line
    .replace(/<\/?[a-z\d][^<>]{0,200}>|\{\\[^{}]{0,80}\}/gi, "")
    .replace(/&(\w+);|&#(\d{2,5});/g, (entity, word?: string, code?: string) =>
      word ? (ENTITIES[word] ?? entity) : String.fromCodePoint(Number(code)),
    )
    .replace(/\s+/g, " ")
    .trim();
}
