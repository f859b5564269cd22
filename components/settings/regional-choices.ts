export interface Choice {
  value: string;
  label: string;
}

const LOCALES = [
  ...["en-US", "en-GB", "en-AU", "en-CA", "en-IE", "en-IN", "en-NZ", "en-SG", "en-ZA"],
  ...["da-DK", "de-CH", "de-DE", "es-ES", "es-MX", "fr-FR", "it-IT", "nl-NL", "pl-PL", "pt-BR", "sv-SE"],
];

/** A ground-truth file can set a value that is not on offer, so the current one is always included. */
function choices(offered: string[], current: string, label: (value: string) => string): Choice[] {
  return [...new Set([...offered, current])]
    .map((value) => ({ value, label: label(value) }))
    .sort((a, b) => a.label.localeCompare(b.label, "en"));
}

export function currencyChoices(current: string): Choice[] {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  // Currencies that are no longer in use have their years in their names.
  const inUse = Intl.supportedValuesOf("currency").filter((code) => !/\d{4}/.test(names.of(code) ?? ""));
  return choices(inUse, current, (code) => `${names.of(code)} (${code})`);
}

export function localeChoices(current: string): Choice[] {
  const names = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });
  return choices(LOCALES, current, (tag) => names.of(tag) ?? tag);
}
