import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";

interface AccountCardProps {
  title: string;
  description: ReactNode;
  children?: ReactNode;
}

export function AccountCard({ title, description, children }: AccountCardProps): ReactNode {
  return (
    <Card className="w-full p-6 shadow-xs sm:p-8">
      <h1 className="text-lg font-semibold tracking-tight">{title}</h1>
      <p className="mt-1 text-muted-foreground">{description}</p>
      {children && <div className="mt-6">{children}</div>}
    </Card>
  );
}
