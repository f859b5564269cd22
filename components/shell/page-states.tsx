"use client";

import { FileQuestion, TriangleAlert } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export function PageError({ retry }: { retry: () => void }): ReactNode {
  return (
    <div role="alert" className="pt-[12vh]">
      <EmptyState
        icon={TriangleAlert}
        title="This page could not be shown"
        description="Your saved work is safe. If it happens again, the server's log has the cause."
      >
        <Button variant="primary" onClick={retry}>
          Try again
        </Button>
      </EmptyState>
    </div>
  );
}

export function PageNotFound(): ReactNode {
  return (
    <div className="pt-[12vh]">
      <EmptyState
        icon={FileQuestion}
        title="There is nothing here"
        description="The address may be mistyped, or what it pointed to has been deleted."
      >
        <Button asChild>
          <Link href="/">Check a draft</Link>
        </Button>
      </EmptyState>
    </div>
  );
}
