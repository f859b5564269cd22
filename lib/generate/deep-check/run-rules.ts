import type { CheckOptions, Report } from "@/lib/engine";

/** `checkDraft`, or a server's way of running it in another thread. */
export type RunRules = (text: string, options: CheckOptions) => Report | Promise<Report>;
