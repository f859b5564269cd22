import { CircleAlert, CircleCheck, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { countOf } from "@/components/ui/wording";
import { hasEnded, type UploadJob } from "./use-uploads";

const STEPS = { waiting: "Waiting", sending: "Sending", reading: "Reading", indexing: "Indexing" };
const OUTCOMES = {
  added: "Added.",
  replaced: "Replaced.",
  unchanged: "Already here.",
  name_taken: "A source already has this name, so nothing was changed.",
};
/** Of a long queue, only this many files that need no attention are listed. */
const QUIET_ROWS = 5;

function needsAttention({ state }: UploadJob): boolean {
  return (
    state.step === "failed" ||
    (state.step === "done" && (state.upload.outcome === "name_taken" || !!state.upload.warning))
  );
}

function isLoaded({ state }: UploadJob): boolean {
  return state.step === "done" && state.upload.outcome !== "name_taken";
}

interface UploadListProps {
  jobs: UploadJob[];
  onReplace: (job: UploadJob, sourceId: string) => void;
  onClear: () => void;
}

export function UploadList({ jobs, onReplace, onClear }: UploadListProps): ReactNode {
  if (jobs.length === 0) return null;
  const ended = jobs.filter(hasEnded).length;
  const near = Math.max(0, Math.min(ended - 1, jobs.length - QUIET_ROWS));
  const shown = jobs.filter((job, at) => needsAttention(job) || (at >= near && at < near + QUIET_ROWS));
  return (
    <Card role="region" aria-label="Uploads">
      <div className="flex min-h-11 items-center justify-between gap-3 pr-2 pl-4">
        <p role="status" className="font-medium">
          {ended < jobs.length
            ? `Uploading ${ended + 1} of ${jobs.length}`
            : `${jobs.filter(isLoaded).length} of ${countOf(jobs.length, "file")} loaded`}
        </p>
        {ended === jobs.length && (
          <Button variant="ghost" size="sm" onClick={onClear}>
            Dismiss
          </Button>
        )}
      </div>
      <ul>
        {shown.map((job) => (
          <li
            key={job.id}
            className="flex items-start gap-2.5 border-t px-4 py-2.5 text-[13px] [&>svg]:mt-0.5 [&>svg]:size-4 [&>svg]:shrink-0"
          >
            <Icon job={job} />
            <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1 wrap-anywhere">
              <span className="font-medium">{job.file.name}</span>
              <Standing job={job} onReplace={onReplace} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Icon({ job }: { job: UploadJob }): ReactNode {
  if (job.state.step === "failed") return <CircleAlert className="text-fail" />;
  if (needsAttention(job)) return <TriangleAlert className="text-warn" />;
  if (hasEnded(job)) return <CircleCheck className="text-pass" />;
  return (
    <LoaderCircle className={job.state.step === "waiting" ? "text-muted-foreground" : "animate-spin text-accent"} />
  );
}

function Standing({ job, onReplace }: { job: UploadJob } & Pick<UploadListProps, "onReplace">): ReactNode {
  const { state, file } = job;
  if (state.step === "failed") return <span className="text-fail">{withoutName(state.message, file.name)}</span>;
  if (state.step === "done") {
    const { outcome, warning, id } = state.upload;
    return (
      <>
        <span className="text-muted-foreground">
          {OUTCOMES[outcome]} {warning}
        </span>
        {outcome === "name_taken" && (
          <Button size="sm" className="ml-auto" onClick={() => onReplace(job, id)}>
            Replace it
          </Button>
        )}
      </>
    );
  }
  const percent = "share" in state ? Math.floor(state.share * 100) : 0;
  return (
    <>
      <span className="text-muted-foreground tabular-nums">
        {STEPS[state.step]}
        {percent > 0 ? ` ${percent}%` : "…"}
      </span>
      {percent > 0 && (
        <div
          role="progressbar"
          aria-label={`${STEPS[state.step]} ${file.name}`}
          aria-valuenow={percent}
          className="ml-auto h-1.5 w-40 overflow-hidden rounded-full bg-muted"
        >
          <div className="h-full bg-accent" style={{ width: `${percent}%` }} />
        </div>
      )}
    </>
  );
}

/** A refusal opens with the file's name, which its row already shows. */
function withoutName(message: string, name: string): string {
  const cause = message.startsWith(name) ? message.slice(name.length).replace(/^[:,] /, "") : message;
  return cause.charAt(0).toUpperCase() + cause.slice(1);
}
