"use client";

import { useState, type ReactNode } from "react";
import { NowWrongBanner } from "@/components/impact/now-wrong-banner";
import { Checkbox } from "@/components/ui/checkbox";
import { FileDrop } from "@/components/ui/file-drop";
import { FORMATS_IN_WORDS, SOURCE_FORMATS } from "@/lib/files/sources/formats";
import type { Page } from "@/lib/services/core";
import type { SourceRow } from "@/lib/services/sources/list-sources";
import type { Impact } from "@/lib/services/impact/with-impact";
import { SourceMenu } from "./source-menu";
import { SourcesTable } from "./sources-table";
import { UploadList } from "./upload-list";
import { useUploads } from "./use-uploads";

const ACCEPT = Object.values(SOURCE_FORMATS)
  .flatMap(({ extensions }) => extensions.map((extension) => `.${extension}`))
  .join(",");

export function SourceLibrary({ page, mayChange }: { page: Page<SourceRow>; mayChange: boolean }): ReactNode {
  const { jobs, add, clearEnded } = useUploads();
  const [internal, setInternal] = useState(false);
  const [impact, setImpact] = useState<Impact>({ nowWrong: [], stillChecking: 0 });
  if (!mayChange) return <SourcesTable page={page} />;

  const impacts = [impact, ...jobs.flatMap(({ state }) => (state.step === "done" ? [state.upload] : []))];
  return (
    <>
      <div className="flex flex-col gap-3">
        <Checkbox
          label="Upload as internal"
          hint="An internal source supports confidential and internal drafts only."
          checked={internal}
          onChange={({ target }) => setInternal(target.checked)}
        />
        <FileDrop
          multiple
          accept={ACCEPT}
          label="Drop files here, or choose them"
          hint={`${FORMATS_IN_WORDS}, up to 25 MB each`}
          onFiles={(files) => add(files.map((file) => ({ file, internal })))}
        />
      </div>
      <UploadList
        jobs={jobs}
        onClear={clearEnded}
        onReplace={(job, replaces) => add([{ file: job.file, internal: job.internal, replaces }], job)}
      />
      <NowWrongBanner
        stillChecking={Math.max(...impacts.map(({ stillChecking }) => stillChecking))}
        nowWrong={[...new Map(impacts.flatMap(({ nowWrong }) => nowWrong).map((draft) => [draft.id, draft])).values()]}
      />
      <SourcesTable
        page={page}
        menu={(source) => (
          <SourceMenu
            source={source}
            accept={ACCEPT}
            onReplace={(file) => add([{ file, internal: false, replaces: source.id }])}
            onImpact={setImpact}
          />
        )}
      />
    </>
  );
}
