import type { ReactNode } from "react";
import { Shell } from "@/components/shell/shell";
import { pageContext } from "@/lib/auth/request";

export default async function DashboardLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { actor } = await pageContext();
  return <Shell actor={actor}>{children}</Shell>;
}
