import { redirect } from "next/navigation";
import { draftHref } from "@/components/drafts/draft-href";
import { orNotFound, pageContext } from "@/lib/auth/request";
import { getDraft } from "@/lib/services/drafts/get-draft";

/** A draft's lasting address. Unlike the Check page, it says so when the draft is gone. */
export default async function DraftPage({ params }: { params: Promise<{ id: string }> }): Promise<never> {
  const { id } = await orNotFound(getDraft(await pageContext("drafts.read"), await params));
  redirect(draftHref(id));
}
