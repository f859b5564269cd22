import type { ReactNode } from "react";
import { PageBody } from "@/components/ui/page-header";
import { LoadingCard, Skeleton } from "@/components/ui/skeleton";

export default function Loading(): ReactNode {
  return (
    <PageBody>
      <div className="flex flex-col gap-2">
        <Skeleton className="h-7 w-40" />
        <Skeleton className="h-4 w-72 max-w-full" />
      </div>
      <Skeleton className="h-9 w-60" />
      <LoadingCard />
    </PageBody>
  );
}
