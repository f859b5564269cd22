import { Lock } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { pageContext } from "@/lib/auth/request";

export const metadata = { title: "No access" };

export default async function NoAccessPage(): Promise<ReactNode> {
  const { actor } = await pageContext();
  return (
    <div className="pt-[12vh]">
      <EmptyState
        icon={Lock}
        title={`That page is not open to ${actor.role}s`}
        description="If you need it, ask an admin to change your role."
      >
        <Button asChild>
          <Link href="/">Check a draft</Link>
        </Button>
      </EmptyState>
    </div>
  );
}
