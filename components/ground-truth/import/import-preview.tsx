import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Banner } from "@/components/ui/banner";
import { withReadableDays } from "@/components/ui/wording";
import type { ImportPreview } from "@/lib/services/truth/import/import-plan";

const EFFECTS = {
  added: { label: "New", tone: "pass" },
  changed: { label: "Changed", tone: "info" },
  removed: { label: "Deleted", tone: "fail" },
} as const;

export function changeCount({ added, changed, removed }: ImportPreview): number {
  return added + changed + removed;
}

export function PreviewList({ preview }: { preview: ImportPreview }): ReactNode {
  const { added, changed, removed, unchanged, changes } = preview;
  if (changes.length === 0)
    return <Banner tone="pass">The ground truth already says all of this, so there is nothing to import.</Banner>;
  const counts = Object.entries({ new: added, changed, deleted: removed, unchanged }).filter(([, count]) => count > 0);
  return (
    <div className="flex flex-col gap-2">
      <p role="status" className="font-medium">
        {counts.map(([what, count]) => `${count.toLocaleString("en")} ${what}`).join(", ")}
      </p>
      <ul aria-label="What would change" tabIndex={0} className="max-h-72 divide-y overflow-y-auto rounded-lg border">
        {changes.map(({ name, effect, summary }, index) => (
          <li key={index} className="flex items-start justify-between gap-3 px-3 py-2">
            <div className="min-w-0 wrap-anywhere">
              <p className="font-medium">{name}</p>
              <p className="text-[13px] text-muted-foreground">
                {withReadableDays(summary.replace(/^(?:Added:|Deleted\. It was:) /, ""))}
              </p>
            </div>
            <Badge tone={EFFECTS[effect].tone}>{EFFECTS[effect].label}</Badge>
          </li>
        ))}
        {changeCount(preview) > changes.length && (
          <li className="px-3 py-2 text-muted-foreground">
            and {(changeCount(preview) - changes.length).toLocaleString("en")} more
          </li>
        )}
      </ul>
    </div>
  );
}
