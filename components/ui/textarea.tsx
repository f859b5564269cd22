"use client";

import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { useFieldControl } from "./field";

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return <textarea {...useFieldControl()} rows={3} className={clsx("control block py-2", className)} {...props} />;
}
