import { clsx } from "clsx";
import { ChevronRight, CircleCheck, CircleMinus, Info } from "lucide-react";
import type { ReactNode } from "react";
import { countOf } from "@/components/ui/wording";
import type { Gate } from "@/lib/engine";

const MOST_QUOTED = 4;

const LOOKS = {
  passed: { Icon: CircleCheck, colour: "text-pass", name: "Passed" },
  failed: { Icon: Info, colour: "text-warn", name: "Failed" },
  not_applicable: { Icon: CircleMinus, colour: "text-muted-foreground", name: "Does not apply" },
};

function GateRow({ gate: { name, status, message, spans, blocks } }: { gate: Gate }): ReactNode {
  const { Icon, colour, name: outcome } = LOOKS[status];
  const quoted = spans.slice(0, MOST_QUOTED).map(({ value }) => `“${value}”`);
  return (
    <li className="flex gap-2 px-3.5 py-2">
      <Icon role="img" aria-hidden={false} aria-label={outcome} className={clsx("mt-0.5 size-4 shrink-0", colour)} />
      <div className="min-w-0">
        <p className={clsx(status === "not_applicable" && "text-muted-foreground")}>{name}</p>
        {message && (
          <p className="text-muted-foreground">
            {message} {quoted.join(", ")}
            {spans.length > MOST_QUOTED && ` and ${spans.length - MOST_QUOTED} more`}
            {blocks && ". This blocks the draft."}
          </p>
        )}
      </div>
    </li>
  );
}

/** The quality gates, folded. There is nothing to show until one of them applies. */
export function GateList({ gates }: { gates: readonly Gate[] }): ReactNode {
  const applying = gates.filter(({ status }) => status !== "not_applicable").length;
  const failed = gates.filter(({ status }) => status === "failed").length;
  if (applying === 0) return null;
  return (
    <details className="group text-[13px]">
      <summary className="flex h-7 w-fit cursor-pointer list-none items-center gap-1.5 font-semibold focus-visible:-outline-offset-2">
        Quality gates
        <span className={clsx("font-normal", failed > 0 ? "text-warn" : "text-muted-foreground")}>
          {failed > 0 ? countOf(failed, "note") : `${applying} passed`}
        </span>
        <ChevronRight className="size-3.5 text-muted-foreground group-open:rotate-90" />
      </summary>
      <ol aria-label="Quality gates" className="mt-2 divide-y rounded-lg border bg-surface wrap-anywhere">
        {gates.map((gate) => (
          <GateRow key={gate.id} gate={gate} />
        ))}
      </ol>
    </details>
  );
}
