import type { ReactNode } from "react";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import type { getTokenUse } from "@/lib/services/model/get-token-use";
import { JOB_NAMES } from "./job-names";

export function TokenUseCard({ days, rows }: Awaited<ReturnType<typeof getTokenUse>>): ReactNode {
  return (
    <Card>
      <CardHeader
        title="Tokens used"
        description={`In the last ${days} days. The ground truth is cached between calls, which costs less.`}
      />
      <CardBody className="flex flex-col gap-4">
        {rows.length === 0 && <p className="text-muted-foreground">No model has been called.</p>}
        {rows.map(({ job, model, calls, input, output, cacheRead, cacheWrite }) => (
          <div key={`${job} ${model}`} role="group" aria-label={`${JOB_NAMES[job]}, ${model}`}>
            <h3 className="text-[13px] font-medium wrap-anywhere">
              {JOB_NAMES[job]} <span className="font-normal text-muted-foreground">{model}</span>
            </h3>
            <dl className="mt-1.5 grid grid-cols-2 gap-3 rounded-md bg-muted/60 px-3 py-2 sm:grid-cols-4">
              {Object.entries({
                Calls: calls,
                Sent: input + cacheWrite,
                "Read from the cache": cacheRead,
                Written: output,
              }).map(([name, count]) => (
                <div key={name}>
                  <dt className="text-xs text-muted-foreground">{name}</dt>
                  <dd className="font-medium tabular-nums">{count.toLocaleString("en-US")}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </CardBody>
    </Card>
  );
}
