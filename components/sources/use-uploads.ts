import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { upload } from "@/app/(dashboard)/sources/actions";
import { SOURCE_LIMIT } from "@/lib/files/sources/formats";
import type { Upload, UploadProgress } from "@/lib/services/sources/upload-source";

const CONNECTION_LOST = "The connection was lost. If the file is not in the list, upload it again.";

/** During a long queue, the table is brought up to date only this often. */
const RELIST_MS = 5000;

interface UploadRequest {
  file: File;
  internal: boolean;
  replaces?: string;
}

export type UploadState =
  | { step: "waiting" | "sending" }
  | UploadProgress
  | { step: "done"; upload: Upload }
  | { step: "failed"; message: string };

export interface UploadJob extends UploadRequest {
  id: number;
  state: UploadState;
}

export function hasEnded({ state }: UploadJob): boolean {
  return state.step === "done" || state.step === "failed";
}

async function send({ file, ...options }: UploadRequest, show: (state: UploadState) => void): Promise<UploadState> {
  // The server would drop so large a request before it could say why.
  if (file.size > SOURCE_LIMIT.bytes)
    return { step: "failed", message: `This is over the limit of ${SOURCE_LIMIT.said}.` };
  const readable = await file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );
  if (!readable)
    return { step: "failed", message: "This could not be opened. If it is a folder, upload the files in it." };

  show({ step: "sending" });
  const started = await upload(file, { ...options, name: file.name });
  if (!started.ok) return { step: "failed", message: started.message };
  show({ step: "reading", share: 0 });
  for (const reader = started.data.getReader(); ;) {
    const { value: event } = await reader.read();
    if (!event) return { step: "failed", message: CONNECTION_LOST };
    if (event.step !== "done") show(event);
    else if (event.result.ok) return { step: "done", upload: event.result.data };
    else return { step: "failed", message: event.result.message };
  }
}

interface Uploads {
  jobs: UploadJob[];
  /** Queues files. `instead` is a job that they take the place of. */
  add: (requests: UploadRequest[], instead?: UploadJob) => void;
  clearEnded: () => void;
}

/** Uploads files one at a time, so that one which fails holds up no other. */
export function useUploads(): Uploads {
  const router = useRouter();
  const [jobs, setJobs] = useState<UploadJob[]>([]);
  const queue = useRef({ lastId: 0, listedAt: 0, turn: Promise.resolve() });
  const busy = !jobs.every(hasEnded);

  useEffect(() => {
    if (!busy) return undefined;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [busy]);

  async function run(id: number, request: UploadRequest): Promise<void> {
    const show = (state: UploadState): void =>
      setJobs((all) => all.map((job) => (job.id === id ? { ...job, state } : job)));
    show(await send(request, show).catch((): UploadState => ({ step: "failed", message: CONNECTION_LOST })));
    // Without a connection, a refresh would replace the page with the browser's error.
    if (!navigator.onLine || (id < queue.current.lastId && Date.now() - queue.current.listedAt < RELIST_MS)) return;
    queue.current.listedAt = Date.now();
    router.refresh();
  }

  return {
    jobs,
    add(requests, instead) {
      const added = requests.map((request): UploadJob => {
        const id = ++queue.current.lastId;
        queue.current.turn = queue.current.turn.then(() => run(id, request));
        return { ...request, id, state: { step: "waiting" } };
      });
      setJobs((all) => [...all.filter(({ id }) => id !== instead?.id), ...added]);
    },
    clearEnded: () => setJobs((all) => all.filter((job) => !hasEnded(job))),
  };
}
