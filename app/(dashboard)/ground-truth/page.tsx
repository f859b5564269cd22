import type { ReactNode } from "react";
import { EditorProvider } from "@/components/ground-truth/editor-context";
import { FactPage } from "@/components/ground-truth/fact/fact-page";
import { TABS, type Tab } from "@/components/ground-truth/links";
import { AntiFactsTable } from "@/components/ground-truth/tables/anti-facts-table";
import { ChangesTable } from "@/components/ground-truth/tables/changes-table";
import { FactsTable } from "@/components/ground-truth/tables/facts-table";
import { ImpactTable } from "@/components/ground-truth/tables/impact-table";
import { ProposalsTable } from "@/components/ground-truth/tables/proposals-table";
import { QuotesTable } from "@/components/ground-truth/tables/quotes-table";
import { TruthFrame } from "@/components/ground-truth/truth-frame";
import { PageBody } from "@/components/ui/page-header";
import { orNotFound, pageContext } from "@/lib/auth/request";
import { can, today, type Context } from "@/lib/services/core";
import { countWrongDrafts } from "@/lib/services/impact/count-wrong-drafts";
import { followRechecks } from "@/lib/services/impact/follow-rechecks";
import { listWrongDrafts } from "@/lib/services/impact/list-wrong-drafts";
import { getFact } from "@/lib/services/truth/get-fact";
import { getTruthSummary, type TruthSummary } from "@/lib/services/truth/get-truth-summary";
import { listAntiFacts } from "@/lib/services/truth/list-anti-facts";
import { listChanges } from "@/lib/services/truth/list-changes";
import { listFacts } from "@/lib/services/truth/list-facts";
import { listProposals } from "@/lib/services/truth/list-proposals";
import { listQuotes } from "@/lib/services/truth/list-quotes";

export const metadata = { title: "Ground truth" };

type Search = Record<string, unknown>;

export default async function GroundTruthPage({ searchParams }: { searchParams: Promise<Search> }): Promise<ReactNode> {
  const context = await pageContext("facts.read");
  const search = await searchParams;
  const summary = await getTruthSummary(context);
  const impact = { wrongDrafts: await countWrongDrafts(context), rechecking: await followRechecks(context) };
  const tab = TABS.find((name) => name === search.tab) ?? firstTab(summary);
  return (
    <EditorProvider
      value={{ ...summary, ...impact, canEdit: can(context.actor, "facts.write"), today: today(context) }}
    >
      <PageBody>
        {typeof search.fact === "string" ? (
          <FactPage
            fact={await orNotFound(getFact(context, { key: search.fact }))}
            versions={await listChanges(context, { size: 10, ...search, kind: "fact", key: search.fact })}
          />
        ) : (
          <TruthFrame tab={tab}>{await tableFor(tab, context, search)}</TruthFrame>
        )}
      </PageBody>
    </EditorProvider>
  );
}

function firstTab({ counts }: TruthSummary): Tab {
  return counts.dynamic === 0 && counts.static > 0 ? "static" : "dynamic";
}

async function tableFor(tab: Tab, context: Context, search: Search): Promise<ReactNode> {
  switch (tab) {
    case "dynamic":
    case "static":
      return <FactsTable key={tab} section={tab} page={await listFacts(context, { ...search, section: tab })} />;
    case "anti-facts":
      return <AntiFactsTable page={await listAntiFacts(context, search)} />;
    case "quotes":
      return <QuotesTable page={await listQuotes(context, search)} />;
    case "proposals":
      return <ProposalsTable page={await listProposals(context, search)} />;
    case "impact":
      return <ImpactTable page={await listWrongDrafts(context, search)} />;
    case "changes":
      return <ChangesTable page={await listChanges(context, search)} ofOneItem={typeof search.key === "string"} />;
  }
}
