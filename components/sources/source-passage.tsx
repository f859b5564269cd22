import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import type { Evidence } from "@/lib/engine";
import { withoutMarks } from "./source-blocks";
import { sourceHref } from "./source-href";

/** The words of a source that a verdict rests on. The link opens beside the draft, so as not to leave it. */
export function SourcePassage({ evidence }: { evidence: Evidence }): ReactNode {
  const { source, passage, line } = evidence;
  return (
    <figure className="flex flex-col gap-1 border-l-2 border-border-strong pl-3">
      <blockquote className="line-clamp-8 whitespace-pre-line">{withoutMarks(passage)}</blockquote>
      <figcaption>
        <a href={sourceHref(source, line)} target="_blank" className="link inline-flex items-start gap-1 text-xs">
          <FileText className="mt-px size-3.5 shrink-0" />
          {source}, line {line}
        </a>
      </figcaption>
    </figure>
  );
}
