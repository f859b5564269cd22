import type { ReactNode } from "react";
import { InvitationList } from "@/components/settings/people/invitation-list";
import { PeopleTable } from "@/components/settings/people/people-table";
import { SelfApproval } from "@/components/settings/people/self-approval";
import { pageContext } from "@/lib/auth/request";
import { listInvitations } from "@/lib/services/people/list-invitations";
import { listPeople } from "@/lib/services/people/list-people";
import { getSettings } from "@/lib/services/settings/get-settings";

export const metadata = { title: "People" };

export default async function PeoplePage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const context = await pageContext("people.manage");
  const { team } = await getSettings(context);
  return (
    <>
      <PeopleTable page={await listPeople(context, await searchParams)} ownId={context.actor.id} />
      <InvitationList invitations={await listInvitations(context)} />
      <SelfApproval allowed={team.allowSelfApproval} />
    </>
  );
}
