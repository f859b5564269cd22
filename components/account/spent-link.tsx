import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { AccountCard } from "./account-card";

export function SpentLink({ remedy }: { remedy: string }): ReactNode {
  return (
    <AccountCard title="This link no longer works" description={`It has been used, replaced or has expired. ${remedy}`}>
      <Button asChild className="w-full">
        <Link href="/sign-in">Go to sign in</Link>
      </Button>
    </AccountCard>
  );
}
