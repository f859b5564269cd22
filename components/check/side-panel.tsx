import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { Skeleton } from "@/components/ui/skeleton";
import { Tabs, TabsContent, TabsList, TabsTrigger } from "@/components/ui/tabs";
import type { Welcome } from "@/lib/services/drafts/get-welcome";
import { FindingsPanel } from "./findings/findings-panel";
import { ReviewOutcome } from "./review/review-outcome";
import { CommentsPanel } from "./review/comments-panel";
import { useDraft, useEditor } from "./session-context";
import { StandingBanner } from "./standing-banner";
import { NoFactsNotice, WelcomePanel } from "./welcome-panel";

const LOADING = <Skeleton className="h-40" />;
// It brings the engine with it, which otherwise only the worker loads.
const InsertPanel = dynamic(async () => (await import("./insert/insert-panel")).InsertPanel, {
  loading: () => LOADING,
});

const TAB_BODY =
  "relative min-h-0 flex-1 flex-col gap-3 pt-3 focus-visible:-outline-offset-2 data-[state=active]:flex lg:overflow-y-auto";

export function SidePanel({ welcome }: { welcome: Welcome }): ReactNode {
  const { draft, truth, audience, stored } = useDraft();
  const empty = useEditor("empty");
  const comments = draft?.comments.length ?? 0;
  return (
    <section aria-label="Report" className="flex min-h-0 min-w-0 flex-col gap-1">
      <StandingBanner />
      <Tabs defaultValue="findings" className="flex min-h-0 flex-1 flex-col">
        <TabsList aria-label="Beside the draft" className="shrink-0">
          <TabsTrigger value="findings">Findings</TabsTrigger>
          <TabsTrigger value="insert">Facts and quotes</TabsTrigger>
          {stored && <TabsTrigger value="comments">Comments{comments > 0 && ` (${comments})`}</TabsTrigger>}
        </TabsList>
        <TabsContent value="findings" className={TAB_BODY}>
          {!welcome.hasFacts && <NoFactsNotice mayAddFacts={welcome.mayAddFacts} />}
          <ReviewOutcome />
          {empty ? <WelcomePanel sampleDraft={welcome.sampleDraft} /> : <FindingsPanel />}
        </TabsContent>
        <TabsContent value="insert" className={TAB_BODY}>
          {truth ? <InsertPanel truth={truth} audience={audience} /> : LOADING}
        </TabsContent>
        <TabsContent value="comments" className={TAB_BODY}>
          <CommentsPanel />
        </TabsContent>
      </Tabs>
    </section>
  );
}
