import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import type { Tone } from "@/components/ui/tone";
import { countOf, withReadableDays } from "@/components/ui/wording";
import type { Briefing } from "@/lib/generate";

const RISKS: Record<Briefing["risk"], { name: string; tone: Tone }> = {
  low: { name: "Low", tone: "pass" },
  medium: { name: "Medium", tone: "warn" },
  high: { name: "High", tone: "fail" },
};

export function RiskCard({ risk, reasons }: Briefing): ReactNode {
  const { name, tone } = RISKS[risk];
  return (
    <Card role="region" aria-label="Risk">
      <CardHeader title="Risk of a wrong answer" actions={<Badge tone={tone}>{name}</Badge>} />
      <CardBody className="flex flex-col gap-1 pt-2 text-[13px] text-muted-foreground">
        {reasons.map((reason) => (
          <p key={reason}>{reason}</p>
        ))}
      </CardBody>
    </Card>
  );
}

export function FactsCard({ facts, internal_facts: internal }: Briefing): ReactNode {
  return (
    <Card role="region" aria-label="Facts that bear on it">
      <CardHeader title="Facts that bear on it" />
      <CardBody className="flex flex-col gap-3 pt-2 text-[13px] wrap-anywhere">
        {facts.map(({ key, name, value, when, stale }) => (
          <div key={key}>
            <Link href={`/ground-truth?fact=${encodeURIComponent(key)}`} className="link">
              {name}
            </Link>
            <p>
              <span className="text-sm font-medium">{value}</span>{" "}
              {when && <span className="text-muted-foreground">({withReadableDays(when)})</span>}{" "}
              {stale && <Badge tone="warn">Stale</Badge>}
            </p>
          </div>
        ))}
        {facts.length + internal === 0 && <p className="text-muted-foreground">Nothing in the ground truth does.</p>}
        {internal > 0 && (
          <p className="text-muted-foreground">
            {countOf(internal, "internal fact")} {internal === 1 ? "was" : "were"} left out. Tick “Use internal facts”
            and ask again.
          </p>
        )}
      </CardBody>
    </Card>
  );
}
