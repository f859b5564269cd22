import type { ReactNode } from "react";
import { JudgeView } from "@/components/judge/judge-view";
import { orNotFound, pageContext } from "@/lib/auth/request";
import { hasModelKey } from "@/lib/model";
import { judgeDraft } from "@/lib/services/judge/judge-draft";

export const metadata = { title: "Judge" };

export default async function JudgePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const draft = await orNotFound(judgeDraft(await pageContext("judge.run"), await params));
  return <JudgeView draft={draft} modelConnected={hasModelKey()} />;
}
