import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card, CardHeader } from "@/components/ui/card";
import type { DeferredClaim } from "@/lib/judge";

export function DeferredClaims({ claims }: { claims: DeferredClaim[] }): ReactNode {
  return (
    <Card>
      <CardHeader
        title="Cited, and not scored"
        description="These name their source. Open it to see that it says so."
      />
      <ul className="mt-3">
        {claims.map(({ claim, location, cites, grounded }, at) => (
          <li
            key={at}
            className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 border-t px-5 py-2.5 wrap-anywhere"
          >
            <div className="min-w-0">
              <p>{claim}</p>
              <p className="text-[13px] text-muted-foreground">
                On {location}, citing {cites}
              </p>
            </div>
            <Badge tone={grounded ? "pass" : "neutral"}>{grounded ? "Found" : "Not found"}</Badge>
          </li>
        ))}
      </ul>
    </Card>
  );
}
