import type { ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import type { Verdict } from "./verdict";

/** Where a checked thing stands. Its children are the next steps, and go under the reason. */
export function VerdictBanner({ verdict, children }: { verdict: Verdict; children?: ReactNode }): ReactNode {
  return (
    <Banner aria-label="Verdict" tone={verdict.tone} title={verdict.title}>
      <p>{verdict.detail}</p>
      {children}
    </Banner>
  );
}
