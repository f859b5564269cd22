"use client";

import { clsx } from "clsx";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { editFactAction } from "@/app/(dashboard)/ground-truth/actions";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { countOf } from "@/components/ui/wording";
import type { Page } from "@/lib/services/core";
import type { FactView } from "@/lib/services/truth/fact-view";
import type { ChangeView } from "@/lib/services/truth/list-changes";
import { DeleteDialog } from "../editing/delete-dialog";
import { useSave } from "../editing/use-save";
import { useEditor } from "../editor-context";
import { ImpactBanner } from "../impact-banner";
import { tabHref } from "../links";
import { ChangesTable } from "../tables/changes-table";
import { EditFactDialog } from "./edit-fact-dialog";
import { Detail, Details, FactAge, FactBadges, FactReading, FactValueText } from "./fact-marks";
import { RecordValueDialog } from "./record-value-dialog";
import { SnapshotsCard } from "./snapshots-card";

/** `fact` is null once it has been deleted. */
export function FactPage({ fact, versions }: { fact: FactView | null; versions: Page<ChangeView> }): ReactNode {
  const { canEdit } = useEditor();
  const hasSnapshots = fact?.section === "dynamic" || fact?.entry?.history !== undefined;
  return (
    <>
      <PageHeader
        back={{ href: fact ? tabHref(fact.section) : "/ground-truth", label: "Ground truth" }}
        title={fact?.name ?? versions.rows[0]?.name ?? "Deleted fact"}
        actions={fact && canEdit && <FactActions fact={fact} />}
      />
      <ImpactBanner />
      {!fact && (
        <Banner tone="neutral">This fact was deleted.{canEdit && " Restore a version to bring it back."}</Banner>
      )}
      {fact?.stale && (
        <Banner tone="warn" title="This value is stale">
          A draft that states it as current will fail until a newer one is recorded.
        </Banner>
      )}
      {fact?.suggestExact && canEdit && <ExactSuggestion fact={fact} />}
      {fact && (
        <div className={clsx("grid items-start gap-5", hasSnapshots && fact.entry && "xl:grid-cols-[2fr_3fr]")}>
          <CurrentValue fact={fact} />
          {hasSnapshots && fact.entry && <SnapshotsCard fact={fact} entry={fact.entry} />}
        </div>
      )}
      <h2 className="-mb-2 text-[15px] font-semibold tracking-tight">Versions</h2>
      <ChangesTable page={versions} ofOneItem />
    </>
  );
}

function FactActions({ fact }: { fact: FactView }): ReactNode {
  return (
    <>
      <DeleteDialog
        item={{ kind: "fact", key: fact.key, version: fact.version }}
        name={`“${fact.name}”`}
        trigger={
          <Button>
            <Trash2 /> Delete
          </Button>
        }
      />
      <EditFactDialog fact={fact} />
      {fact.section === "dynamic" && <RecordValueDialog fact={fact} />}
    </>
  );
}

function CurrentValue({ fact }: { fact: FactView }): ReactNode {
  const { entry } = fact;
  return (
    <Card>
      <CardHeader title="Current value" actions={<FactBadges fact={fact} exact={entry?.exact} />} />
      <CardBody className="flex flex-col gap-4">
        {Array.isArray(entry?.value) && !entry.history ? (
          <ul className="list-disc pl-5 wrap-anywhere">
            {entry.value.map((item, index) => (
              <li key={index}>{item}</li>
            ))}
          </ul>
        ) : (
          <p className="text-2xl font-semibold tracking-tight">
            <FactValueText fact={fact} />
          </p>
        )}
        <Details>
          {fact.when && (
            <Detail name="As of">
              <FactAge fact={fact} />
            </Detail>
          )}
          {entry && <FactReading fact={fact} />}
          {entry?.max_age_days !== undefined && (
            <Detail name="Stale after">{countOf(entry.max_age_days, "day")}</Detail>
          )}
          {entry?.source && <Detail name="Source">{entry.source}</Detail>}
          {entry && fact.section === "dynamic" && (
            <Detail name="Name in the API">
              <code className="text-xs">{fact.key}</code>
            </Detail>
          )}
        </Details>
      </CardBody>
    </Card>
  );
}

function ExactSuggestion({ fact: { key, version, section, entry } }: { fact: FactView }): ReactNode {
  const saving = useSave(editFactAction, { said: "Marked as exact", inline: false });
  return (
    <Banner
      actions={
        <Button
          size="sm"
          loading={saving.pending}
          onClick={() => saving.run({ key, version, section, entry: { ...entry, exact: true } })}
        >
          Make it exact
        </Button>
      }
    >
      This looks like a price or a small count. As it stands, a figure that is slightly off still passes.
    </Banner>
  );
}
