import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import type { RunView } from "@/lib/services/agent-runs/get-run";
import { LAYER_NAMES, messageName, RISKS, SEVERITY_TONES, SIGNAL_NAMES } from "./names";

type Summary = Pick<RunView, "report">;

const BODY = "flex flex-col gap-3 text-[13px] wrap-anywhere";

export function SignalsCard({ report: { signals, advice } }: Summary): ReactNode {
  return (
    <Card>
      <CardHeader title="Signals" />
      <CardBody className={BODY}>
        {signals.length > 0 && (
          <ul className="flex flex-col gap-3">
            {signals.map(({ kind, severity, message, detail }, index) => (
              <li key={index} className="flex flex-col items-start gap-1">
                <Badge tone={SEVERITY_TONES[severity]}>{SIGNAL_NAMES[kind]}</Badge>
                <p>
                  {detail} <span className="whitespace-nowrap text-muted-foreground">{messageName(message)}.</span>
                </p>
              </li>
            ))}
          </ul>
        )}
        <p className={signals.length ? "font-medium" : "text-muted-foreground"}>{advice.text}</p>
      </CardBody>
    </Card>
  );
}

export function RiskCard({ report: { risk, risk_factors: factors, recommended_layers: layers } }: Summary): ReactNode {
  const worthIt = new Intl.ListFormat("en-GB").format(layers.map((layer) => LAYER_NAMES[layer]));
  return (
    <Card>
      <CardHeader title="Risk" actions={<Badge tone={RISKS[risk].tone}>{RISKS[risk].name}</Badge>} />
      <CardBody className={BODY}>
        {factors.length > 0 && <p>{factors.join(" ")}</p>}
        <p className="text-muted-foreground">
          {layers.length ? `Recommended for a run like this: ${worthIt}.` : "A plain chat needs no checking."}
        </p>
      </CardBody>
    </Card>
  );
}
