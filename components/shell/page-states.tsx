"use client";

import { FileQuestion, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DeadEnd } from "./dead-end";

export function PageError({ retry }: { retry: () => void }): ReactNode {
  return (
    <div role="alert">
      <DeadEnd
        icon={TriangleAlert}
        title="This page could not be shown"
        description="Your saved work is safe. If it happens again, the server's log has the cause."
      >
        <Button variant="primary" onClick={retry}>
          Try again
        </Button>
      </DeadEnd>
    </div>
  );
}

export function PageNotFound(): ReactNode {
  return (
    <DeadEnd
      icon={FileQuestion}
      title="There is nothing here"
      description="The address may be mistyped, or what it pointed to has been deleted."
    />
  );
}
