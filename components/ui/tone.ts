export type Tone = "neutral" | "pass" | "fail" | "warn" | "info" | "accent";

export const TONE_COLOURS: Record<Tone, string> = {
  neutral: "border-border bg-muted text-muted-foreground",
  pass: "border-pass/20 bg-pass-soft text-pass",
  fail: "border-fail/20 bg-fail-soft text-fail",
  warn: "border-warn/20 bg-warn-soft text-warn",
  info: "border-info/20 bg-info-soft text-info",
  accent: "border-accent/20 bg-accent-soft text-accent",
};
