import type { ReactNode } from "react";
import { AskPanel } from "@/components/ask/ask-panel";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { pageContext } from "@/lib/auth/request";
import { hasModelKey } from "@/lib/model";

export const metadata = { title: "Ask" };

export default async function AskPage(): Promise<ReactNode> {
  await pageContext("ask.run");
  return (
    <PageBody>
      <PageHeader
        title="Ask"
        description="Each answer is checked and labelled before you see it. Questions and answers are not stored."
      />
      <AskPanel connected={hasModelKey()} />
    </PageBody>
  );
}
