"use client";

import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { recheck } from "@/app/(dashboard)/review/actions";
import { useAction } from "@/components/ui/use-action";
import type { Extraction } from "@/lib/engine";
import { applyFixes } from "@/lib/engine/report/apply-fixes";
import type { ReviewView } from "@/lib/services/review/get-review";
import { keepCorrections, keptCorrections } from "./kept-corrections";
import { type Concern, concernsOf, type Corrections, withOverride, withText, type WorkingCopy } from "./working-copy";

export interface Work {
  copy: WorkingCopy;
  concerns: Concern[];
  checking: boolean;
  canUndo: boolean;
  acceptFixes: (claims: readonly Extraction[]) => void;
  edit: (text: string) => void;
  override: (claim: Extraction, reason: string | null) => void;
  undo: () => void;
  /** Checks the same text again, after the server has found more in it than is shown. */
  catchUp: () => Promise<void>;
}

/** The reviewer's corrections to one draft, as steps that can be undone. Each change of text is checked by the server. */
export function useWorkingCopy({ id, sent, report }: ReviewView, onStep: () => void): Work {
  const router = useRouter();
  const [steps, setSteps] = useState<WorkingCopy[]>([]);
  const untouched = useMemo(() => ({ text: sent.text, report, overrides: [] }), [sent.text, report]);
  const copy = steps.at(-1) ?? untouched;

  function commit(next: WorkingCopy[]): void {
    setSteps(next);
    keepCorrections(id, next.at(-1));
    onStep();
  }

  const check = useAction(async (corrections: Corrections, earlier: WorkingCopy[]) => {
    const result = await recheck({ id, text: corrections.text });
    if (result.ok) commit([...earlier, { ...corrections, report: result.data }]);
    else if (result.code === "conflict") router.refresh();
    return result;
  });
  const edit = (text: string): void => check.run(withText(copy, text), steps);

  const resume = useEffectEvent(() => {
    const kept = keptCorrections(id);
    if (kept) check.run(kept, []);
  });
  useEffect(() => resume(), []);

  return {
    copy,
    concerns: useMemo(() => concernsOf(copy), [copy]),
    checking: check.pending,
    canUndo: steps.length > 0,
    acceptFixes: (claims) => edit(applyFixes(copy.text, claims)),
    edit,
    override: (claim, reason) => commit([...steps, withOverride(copy, claim, reason)]),
    undo: () => commit(steps.slice(0, -1)),
    async catchUp() {
      const result = steps.length > 0 ? await recheck({ id, text: copy.text }) : undefined;
      if (result?.ok) commit(steps.with(-1, { ...copy, report: result.data }));
      else router.refresh();
    },
  };
}
