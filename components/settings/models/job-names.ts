import type { ModelJob } from "@/lib/model";

export const JOB_NAMES: Record<ModelJob, string> = { writing: "Writing", checking: "Checking", audit: "Audits" };
