import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { CheckPage } from "@/components/check/check-page";
import { pageContext } from "@/lib/auth/request";
import { hasModelKey } from "@/lib/model";
import { getDraftIfSaved } from "@/lib/services/drafts/get-draft";
import { getWelcome } from "@/lib/services/drafts/get-welcome";

export const metadata = { title: "Check" };

export default async function Page({
  searchParams,
}: {
  searchParams: Promise<{ draft?: unknown }>;
}): Promise<ReactNode> {
  const context = await pageContext("drafts.write");
  const asked = z
    .uuid()
    .optional()
    .safeParse((await searchParams).draft);
  if (!asked.success) notFound();
  return (
    <CheckPage
      draft={asked.data ? await getDraftIfSaved(context, { id: asked.data }) : null}
      userId={context.actor.id}
      modelConnected={hasModelKey()}
      welcome={await getWelcome(context)}
    />
  );
}
