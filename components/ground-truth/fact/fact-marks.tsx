import { Ban, Flag, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import { countOf } from "@/components/ui/wording";
import type { FactDescription } from "@/lib/engine";
import type { FactView } from "@/lib/services/truth/fact-view";
import { ageInWords } from "../wording";

export function FactBadges({ fact, exact }: { fact: FactDescription; exact?: boolean }): ReactNode {
  return (
    <>
      {fact.stale && <Badge tone="warn">Stale</Badge>}
      {fact.target && (
        <Badge tone="info">
          <Flag /> Goal
        </Badge>
      )}
      {fact.internal && (
        <Badge tone="accent">
          <Lock /> Internal
        </Badge>
      )}
      {fact.banned && (
        <Badge tone="fail">
          <Ban /> Banned terms
        </Badge>
      )}
      {exact && <Badge>Exact</Badge>}
    </>
  );
}

export function FactValueText({ fact: { entry, display, daysAway } }: { fact: FactView }): ReactNode {
  if (!entry) return <span className="font-normal text-muted-foreground">Not shown here</span>;
  if (display === null) return <span className="font-normal text-muted-foreground">No value yet</span>;
  return (
    <span className="line-clamp-3 min-w-0 wrap-anywhere">
      <Moment value={display} />
      {daysAway !== null && (
        <span className="font-normal text-muted-foreground">
          {" "}
          · {daysAway === 0 ? "today" : `in ${countOf(daysAway, "day")}`}
        </span>
      )}
    </span>
  );
}

/** A day in the reader's words. A period, or anything else, stays as it is. */
export function Moment({ value }: { value: string }): ReactNode {
  return /^\d{4}-\d\d-\d\d$/.test(value) ? <Time value={value} format="date" /> : value;
}

export function FactAge({ fact: { when, ageDays } }: { fact: FactView }): ReactNode {
  if (!when) return <span className="text-muted-foreground">No date</span>;
  return (
    <span className="whitespace-nowrap">
      <Moment value={when} />
      {ageDays !== null && ageDays >= 0 && (
        <span className="block text-xs text-muted-foreground">{ageInWords(ageDays)}</span>
      )}
    </span>
  );
}

const WORDS_SHOWN = 16;

/** How the checker read the value, and the words by which a claim will find it. */
export function FactReading({ fact: { reading, words } }: { fact: FactDescription }): ReactNode {
  return (
    <>
      <Detail name="Read as">{reading}</Detail>
      {words.length > 0 && (
        <Detail name="Found by">
          <span className="flex flex-wrap gap-1">
            {words.slice(0, WORDS_SHOWN).map((word) => (
              <span key={word} className="rounded border bg-surface px-1.5 text-xs leading-5">
                {word}
              </span>
            ))}
            {words.length > WORDS_SHOWN && (
              <span className="text-xs leading-5">and {words.length - WORDS_SHOWN} more</span>
            )}
          </span>
        </Detail>
      )}
    </>
  );
}

export function Details({ children }: { children: ReactNode }): ReactNode {
  return <dl className="grid grid-cols-[auto_1fr] gap-x-5 gap-y-2 text-[13px]">{children}</dl>;
}

export function Detail({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-muted-foreground">{name}</dt>
      <dd className="min-w-0 wrap-anywhere">{children}</dd>
    </>
  );
}
