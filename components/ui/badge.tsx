import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { TONE_COLOURS, type Tone } from "./tone";

export function Badge({ tone = "neutral", className, ...props }: ComponentProps<"span"> & { tone?: Tone }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 rounded-full border px-2 text-xs font-medium whitespace-nowrap [&_svg]:size-3",
        TONE_COLOURS[tone],
        className,
      )}
      {...props}
    />
  );
}
