"use client";

import { useState } from "react";
import { stop, type Run } from "@/app/(dashboard)/generate/actions";
import { useAction } from "@/components/ui/use-action";
import type { ActionResult } from "@/lib/auth/request";

export interface Writing {
  /** The draft's id, once the server has begun. */
  id: string | null;
  phase: "idle" | "writing" | "checking" | "ended";
  /** The attempt so far. */
  text: string;
  /** The first attempt failed its check, and this is the second. */
  second: boolean;
}

const IDLE: Writing = { id: null, phase: "idle", text: "", second: false };

const CONNECTION_LOST = {
  ok: false,
  code: "unexpected",
  message: "The connection to the server was lost.",
} as const;

interface WritingControls {
  writing: Writing;
  busy: boolean;
  /** Starts an action that streams, follows it, and resolves to how it ended. */
  follow: <Data>(start: () => Promise<ActionResult<Run<Data>>>) => Promise<ActionResult<Data>>;
  /** Asks the server to stop. `follow` then resolves as it does for any other interruption. */
  stop: () => void;
  reset: () => void;
}

export function useWriting(): WritingControls {
  const [writing, setWriting] = useState(IDLE);
  const stopping = useAction(stop);

  async function read<Data>({ id, events }: Run<Data>): Promise<ActionResult<Data>> {
    setWriting((before) => ({ ...before, id }));
    const reader = events.getReader();
    for (;;) {
      const { value: event } = await reader.read();
      if (!event) return CONNECTION_LOST;
      if (event.step === "done") return event.result;
      if (event.step === "text") setWriting((before) => ({ ...before, text: before.text + event.piece }));
      else if (event.step === "checking") setWriting((before) => ({ ...before, phase: "checking" }));
      else setWriting({ id, phase: "writing", text: "", second: true });
    }
  }

  return {
    writing,
    busy: writing.phase === "writing" || writing.phase === "checking",
    stop: () => void (writing.id && stopping.run(writing.id)),
    reset: () => setWriting(IDLE),
    async follow(start) {
      setWriting({ ...IDLE, phase: "writing" });
      try {
        const started = await start();
        return started.ok ? await read(started.data) : started;
      } catch {
        return CONNECTION_LOST;
      } finally {
        setWriting((before) => ({ ...before, phase: "ended" }));
      }
    },
  };
}
