import type { Tone } from "@/components/ui/tone";
import type { Audience } from "@/lib/engine";
import type { DraftStatus } from "@/lib/services/drafts/draft";

export const STATUSES: Record<DraftStatus, { name: string; tone: Tone }> = {
  unchecked: { name: "Not checked", tone: "neutral" },
  ready: { name: "Ready", tone: "pass" },
  flagged: { name: "Flagged", tone: "warn" },
  blocked: { name: "Blocked", tone: "fail" },
  in_review: { name: "In review", tone: "info" },
  changes_requested: { name: "Changes requested", tone: "warn" },
  rejected: { name: "Rejected", tone: "fail" },
  approved: { name: "Approved", tone: "pass" },
  published: { name: "Published", tone: "accent" },
};

export const AUDIENCE_NAMES: Record<Audience, string> = {
  external: "External",
  confidential: "Confidential",
  internal: "Internal",
};
