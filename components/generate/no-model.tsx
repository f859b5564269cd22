import { PlugZap } from "lucide-react";
import type { ReactNode } from "react";
import { Banner } from "@/components/ui/banner";

/** What every model feature says when there is no key. The children say what is missing without one. */
export function NoModel({ children }: { children: ReactNode }): ReactNode {
  return (
    <Banner tone="neutral" icon={PlugZap} title="No model is connected">
      {children} To turn it on, whoever runs the server sets <code className="text-[13px]">ANTHROPIC_API_KEY</code> and
      starts it again.
    </Banner>
  );
}
