import { Copy } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Input } from "@/components/ui/input";
import { Time } from "@/components/ui/time";
import { toast } from "@/components/ui/toast";
import { type Audience, indexTruth, promptBlock } from "@/lib/engine";
import type { WritingTruth } from "@/lib/services/drafts/get-writing-truth";
import { CLIPBOARD_REFUSED, writeClipboard } from "../export/clipboard";
import { useSession } from "../session-context";
import { hasEveryWord, type OfferedFact, offeredTo } from "./offered-facts";

const MOST_SHOWN = 50;

async function copyText(text: string): Promise<void> {
  if (await writeClipboard(["text/plain"], Promise.resolve({ "text/plain": text }))) toast("Copied.");
  else toast(CLIPBOARD_REFUSED, { tone: "fail" });
}

/** Puts its text at the cursor, or on the clipboard when the draft cannot be edited. */
function Snippet({ text, about }: { text: string; about: string }): ReactNode {
  const { editor } = useSession();
  return (
    <button
      type="button"
      aria-label={`Insert ${text} (${about})`}
      onClick={() => (editor.state.readOnly ? copyText(text) : editor.insert(text))}
      className="min-h-6 rounded-md border bg-muted/60 px-2 py-0.5 text-left font-medium wrap-anywhere hover:border-accent hover:bg-accent-soft"
    >
      {text}
    </button>
  );
}

function FactRow({ fact: { name, when, target, stale, internal, values } }: { fact: OfferedFact }): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5 px-3 py-2">
      <div className="flex min-w-0 flex-wrap items-center gap-x-2 wrap-anywhere">
        {name}
        {when && (
          <span className="text-xs text-muted-foreground">
            {/^\d{4}-\d\d-\d\d$/.test(when) ? <Time value={when} /> : when}
          </span>
        )}
        {target && <Badge tone="info">Goal</Badge>}
        {stale && <Badge tone="warn">Out of date</Badge>}
        {internal && <Badge>Internal</Badge>}
      </div>
      <div className="flex flex-wrap gap-1.5">
        {values.slice(0, MOST_SHOWN).map((value, index) => (
          <Snippet key={index} text={value} about={name} />
        ))}
      </div>
    </li>
  );
}

function Section({ name, rows }: { name: string; rows: ReactNode[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section aria-label={name} className="flex flex-col gap-2">
      <h2 className="font-semibold">{name}</h2>
      <Card>
        <ul className="divide-y">{rows.slice(0, MOST_SHOWN)}</ul>
      </Card>
      {rows.length > MOST_SHOWN && (
        <p className="text-muted-foreground">Search to find the other {rows.length - MOST_SHOWN}.</p>
      )}
    </section>
  );
}

/** The approved figures and quotes, and the prompt block. */
export function InsertPanel({ truth, audience }: { truth: WritingTruth; audience: Audience }): ReactNode {
  const [search, setSearch] = useState("");
  const offered = useMemo(() => offeredTo(audience, truth), [audience, truth]);
  const facts = offered.facts.filter(({ name, words, values }) => hasEveryWord(search, name, ...words, ...values));
  const quotes = offered.quotes.filter(({ speaker, text }) => hasEveryWord(search, speaker, text));

  return (
    <div className="flex flex-col gap-4 text-[13px]">
      <Card className="flex items-center justify-between gap-3 px-3 py-2.5">
        <p className="text-muted-foreground">Writing in a chat tool? Give it these facts first.</p>
        <Button size="sm" onClick={() => copyText(promptBlock(indexTruth(truth.file), { audience, asOf: truth.asOf }))}>
          <Copy /> Copy prompt block
        </Button>
      </Card>
      <Input
        type="search"
        aria-label="Search facts and quotes"
        placeholder="Search facts and quotes"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <Section
        name="Approved figures and names"
        rows={facts.map((fact) => (
          <FactRow key={fact.key} fact={fact} />
        ))}
      />
      <Section
        name="Approved quotes"
        rows={quotes.map(({ speaker, text }, index) => (
          <li key={index} className="px-3 py-2">
            <Snippet text={`${speaker} said, “${text}”`} about="quote" />
          </li>
        ))}
      />
      {facts.length + quotes.length === 0 && (
        <p className="py-6 text-center text-muted-foreground">
          {search ? "Nothing matches that search." : "There are no facts or quotes to insert yet."}
        </p>
      )}
    </div>
  );
}
