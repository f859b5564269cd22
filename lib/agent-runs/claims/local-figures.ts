const WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
const SCALE: Record<string, number> = { k: 1e3, thousand: 1e3, m: 1e6, million: 1e6, b: 1e9, bn: 1e9, billion: 1e9 };

interface Read {
  start: number;
  end: number;
  kind: "money" | "percent" | "count" | "quantity";
  value: number;
  step: number;
  hedge?: string;
}

export function readFigures(text: string): Read[] {
  const hedge = /about|around|roughly|approximately|~/i.test(text)
    ? "about"
    : /nearly|almost/i.test(text)
      ? "nearly"
      : /over|more than|at least/i.test(text)
        ? "over"
        : /under|less than|below/i.test(text)
          ? "under"
          : undefined;
  const match = /([$€£¥])?(\d[\d,]*)(\.\d+)? ?(%|percent|k\b|m\b|bn?\b|thousand|million|billion)?/i.exec(text);
  if (!match) {
    const word = [...text.matchAll(/\w+/g)].find(([found]) => WORDS.includes(found.toLowerCase()));
    return word
      ? [
          {
            start: word.index,
            end: word.index + word[0].length,
            kind: "count",
            value: WORDS.indexOf(word[0].toLowerCase()),
            step: 1,
            hedge,
          },
        ]
      : [];
  }
  const [all, currency, whole, fraction = "", suffix = ""] = match;
  const scale = SCALE[suffix.toLowerCase()] ?? 1;
  const kind = currency ? "money" : /%|percent/.test(suffix) ? "percent" : "count";
  return [
    {
      start: match.index,
      end: match.index + all.length,
      kind,
      value: Number(whole.replaceAll(",", "") + fraction) * scale,
      step: scale * 10 ** -Math.max(0, fraction.length - 1),
      hedge,
    },
  ];
}
