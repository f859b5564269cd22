import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { DeadEnd } from "@/components/shell/dead-end";
import { pageContext } from "@/lib/auth/request";

export const metadata = { title: "No access" };

export default async function NoAccessPage(): Promise<ReactNode> {
  const { actor } = await pageContext();
  return (
    <DeadEnd
      icon={Lock}
      title={`That page is not open to ${actor.role}s`}
      description="If you need it, ask an admin to change your role."
    />
  );
}
