import type { ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import type { Saving } from "./use-save";

/** `nowSays` is the other admin's value, for a conflict. */
export function SaveFailure({ failure, nowSays }: Pick<Saving, "failure"> & { nowSays?: string | null }): ReactNode {
  if (!failure) return null;
  const isConflict = failure.code === "conflict";
  return (
    <Banner role="alert" tone={isConflict ? "warn" : "fail"}>
      <p className="whitespace-pre-line">{failure.message}</p>
      {isConflict && nowSays && (
        <p className="mt-1">
          It now says <strong className="font-semibold">{nowSays}</strong>. Save again to put yours in its place.
        </p>
      )}
    </Banner>
  );
}
