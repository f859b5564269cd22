"use client";

import { BookCheck } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { loadSampleAction, setFactValueAction } from "@/app/(dashboard)/ground-truth/actions";
import { Button } from "@/components/ui/button";
import { DataTable, type Column, type TableFilter } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { countOf } from "@/components/ui/wording";
import type { FactView } from "@/lib/services/truth/fact-view";
import type { FactPage } from "@/lib/services/truth/list-facts";
import type { Section } from "@/lib/services/truth/store/item";
import { InPlace } from "../editing/in-place";
import { useSave } from "../editing/use-save";
import { useEditor } from "../editor-context";
import { FactAge, FactBadges, FactValueText } from "../fact/fact-marks";
import { NewFactDialog } from "../fact/new-fact-dialog";
import { isKeptByPeriod, useReading } from "../fact/record-value-dialog";
import { factHref, tabHref } from "../links";
import { linesOf, textOf } from "../wording";
import { UPDATED_COLUMN } from "./shared-columns";

const NAME_AND_VALUE: Column<FactView>[] = [
  {
    id: "name",
    header: "Fact",
    sort: "asc",
    className: "w-[36%]",
    cell: (fact) => (
      <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Link href={factHref(fact.key)} prefetch={false} className="font-medium wrap-anywhere hover:underline">
          {fact.name}
        </Link>
        <FactBadges fact={fact} exact={fact.entry?.exact} />
      </span>
    ),
  },
  { id: "value", header: "Value", cell: (fact) => <ValueCell fact={fact} /> },
];

const COLUMNS: Record<Section, Column<FactView>[]> = {
  static: [...NAME_AND_VALUE, UPDATED_COLUMN],
  dynamic: [
    ...NAME_AND_VALUE,
    {
      id: "trend",
      header: "Trend",
      hideBelow: "xl",
      className: "w-28",
      cell: ({ points }) => <Trend points={points} />,
    },
    {
      id: "age",
      header: "As of",
      sort: "desc",
      hideBelow: "sm",
      className: "w-36",
      cell: (fact) => <FactAge fact={fact} />,
    },
    UPDATED_COLUMN,
  ],
};

const FILTERS: TableFilter[] = [
  {
    name: "show",
    label: "Kind",
    options: [
      { value: "stale", label: "Stale" },
      { value: "goals", label: "Goals" },
      { value: "internal", label: "Internal" },
      { value: "empty", label: "No value yet" },
    ],
  },
];

export function FactsTable({ section, page }: { section: Section; page: FactPage }): ReactNode {
  const { canEdit } = useEditor();
  const other = section === "static" ? "dynamic" : "static";
  return (
    <>
      <DataTable
        label={section === "static" ? "Static facts" : "Dynamic facts"}
        page={page}
        columns={COLUMNS[section]}
        rowId={({ key }) => key}
        rowHref={({ key }) => factHref(key)}
        search="Search facts"
        filters={FILTERS}
        actions={canEdit && <NewFactDialog section={section} />}
        empty={<NoFacts section={section} />}
      />
      {page.elsewhere > 0 && (
        <Link href={tabHref(other, { q: page.q })} className="link w-fit text-[13px]">
          See {countOf(page.elsewhere, `matching ${other} fact`)}
        </Link>
      )}
    </>
  );
}

function ValueCell({ fact }: { fact: FactView }): ReactNode {
  const readingOf = useReading(fact);
  const { key, entry } = fact;
  const isList = Array.isArray(entry?.value);
  const isDynamic = fact.section === "dynamic";
  const value = <FactValueText fact={fact} />;
  // A figure kept by period needs its period, and a list with history its day: the fact's page asks for them.
  const editable = entry && !isKeptByPeriod(fact) && !(isList && entry.history);
  return (
    <>
      {editable ? (
        <InPlace
          label={fact.name}
          text={isDynamic && !isList ? (fact.display ?? "") : textOf(entry.value)}
          version={fact.version}
          multiline={isList}
          hint={(text) =>
            isList ? "One on each line." : `${readingOf(text)}.${isDynamic ? " Saved as today’s value." : ""}`
          }
          save={({ text, ...edit }) => setFactValueAction({ ...edit, key, value: isList ? linesOf(text) : text })}
        >
          {value}
        </InPlace>
      ) : (
        value
      )}
      {!isList && /\d/.test(fact.display ?? "") && (
        <span className="line-clamp-1 text-xs text-muted-foreground [form+&]:hidden">{fact.reading}</span>
      )}
    </>
  );
}

/** A line the size of a word. The fact's page has the chart. */
function Trend({ points }: Pick<FactView, "points">): ReactNode {
  if (points.length < 2) return null;
  const values = points.map(({ value }) => value);
  const low = Math.min(...values);
  const range = Math.max(...values) - low || 1;
  const line = values.map(
    (value, index) => `${2 + (index * 76) / (values.length - 1)},${22 - ((value - low) * 20) / range}`,
  );
  return (
    <svg
      role="img"
      aria-label={`From ${points[0].display} to ${points.at(-1)?.display}`}
      viewBox="0 0 80 24"
      className="h-6 w-20"
    >
      <polyline
        points={line.join(" ")}
        className="fill-none stroke-accent"
        strokeWidth={1.5}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

function NoFacts({ section }: { section: Section }): ReactNode {
  const { canEdit, empty } = useEditor();
  const sample = useSave(loadSampleAction, { said: "Sample company loaded", inline: false });
  const advice = empty
    ? "Until there are some, every figure in a draft is unverified. Add a fact, or import a spreadsheet or a ground-truth file."
    : `Add ${section === "static" ? "your people, products, prices and goals" : "figures such as revenue, customers and headcount"}, or import them.`;
  return (
    <EmptyState
      icon={BookCheck}
      title={empty ? "No facts yet" : `No ${section} facts`}
      description={canEdit ? advice : "An admin adds them. You can propose one from any unverified claim in a draft."}
    >
      {canEdit && empty && (
        <Button loading={sample.pending} onClick={() => sample.run()}>
          Try an invented sample company
        </Button>
      )}
    </EmptyState>
  );
}
