import type { ReactNode } from "react";
import { Input } from "@/components/ui/input";
import { BAND_KINDS, DEFAULT_BANDS, type BandKind, type Bands } from "@/lib/engine/labels/bands";
import { DOMAIN_NAMES, DOMAINS, type Domain } from "@/lib/engine/labels/domain";

const KINDS = Object.keys(BAND_KINDS) as BandKind[];
const ROW = "grid gap-x-4 gap-y-2 sm:grid-cols-[8.5rem_repeat(3,minmax(0,1fr))]";

function nameOf(domain: Domain, kind: BandKind): string {
  return `bands.${domain}.${kind}`;
}

/** Only the bands that differ from the defaults. */
export function readBands(field: (name: string) => string): Bands {
  const bands: Bands = {};
  for (const domain of DOMAINS) {
    for (const kind of KINDS) {
      const [min, max] = ["min", "max"].map((end) => Number(field(`${nameOf(domain, kind)}.${end}`)));
      if (min !== DEFAULT_BANDS[kind].min || max !== DEFAULT_BANDS[kind].max)
        (bands[domain] ??= {})[kind] = { min, max };
    }
  }
  return bands;
}

export function BandFields({ bands, errors }: { bands: Bands; errors?: Record<string, string> }): ReactNode {
  return (
    <div className="flex flex-col gap-4 text-[13px] sm:gap-2">
      <div aria-hidden className={`${ROW} items-end text-muted-foreground max-sm:hidden`}>
        <span>Domain</span>
        {KINDS.map((kind) => (
          <span key={kind}>{BAND_KINDS[kind]} (%)</span>
        ))}
      </div>
      {DOMAINS.map((domain) => (
        <div key={domain} className={`${ROW} items-center`}>
          <p className="font-medium">{DOMAIN_NAMES[domain]}</p>
          {KINDS.map((kind) => {
            const end = (which: "min" | "max", word: string): ReactNode => (
              <Input
                name={`${nameOf(domain, kind)}.${which}`}
                aria-label={`${DOMAIN_NAMES[domain]}: ${BAND_KINDS[kind]}, ${word}`}
                aria-invalid={errors?.[nameOf(domain, kind)] ? true : undefined}
                type="number"
                min={0}
                max={100}
                required
                defaultValue={(bands[domain]?.[kind] ?? DEFAULT_BANDS[kind])[which]}
              />
            );
            return (
              <div
                key={kind}
                className="grid grid-cols-[1fr_4.5rem_auto_4.5rem] items-center gap-1.5 sm:grid-cols-[1fr_auto_1fr]"
              >
                <span aria-hidden className="text-muted-foreground sm:hidden">
                  {BAND_KINDS[kind]} (%)
                </span>
                {end("min", "from")}
                <span aria-hidden>–</span>
                {end("max", "to")}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
