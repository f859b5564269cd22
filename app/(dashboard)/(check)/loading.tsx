import type { ReactNode } from "react";
import { LoadingCard, Skeleton } from "@/components/ui/skeleton";

export default function Loading(): ReactNode {
  return (
    <div className="mx-auto flex w-full max-w-400 flex-col gap-4 px-4 py-4 sm:px-6 sm:py-5 lg:h-dvh">
      <div className="flex h-12 items-start justify-between gap-6">
        <Skeleton className="h-7 w-56" />
        <Skeleton className="h-9 w-72" />
      </div>
      <div className="flex flex-1 gap-5">
        <LoadingCard className="flex-1" />
        <Skeleton className="h-40 w-[36%] max-w-md max-lg:hidden" />
      </div>
    </div>
  );
}
