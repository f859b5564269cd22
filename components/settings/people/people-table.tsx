"use client";

import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { DataTable, type Column } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import type { Page } from "@/lib/services/core";
import { ROLE_NAMES } from "@/lib/services/core/permissions";
import type { Member } from "@/lib/services/people/list-people";
import { InviteDialog } from "./invite-dialog";
import { PersonMenu, ROLE_OPTIONS } from "./person-menu";

export function PeopleTable({ page, ownId }: { page: Page<Member>; ownId: string }): ReactNode {
  const columns: Column<Member>[] = [
    {
      id: "name",
      header: "Person",
      sort: "asc",
      cell: ({ id, name, email }) => (
        <div className="wrap-anywhere">
          <p className="font-medium">
            {name} {id === ownId && <Badge className="ml-1">You</Badge>}
          </p>
          <p className="text-[13px] text-muted-foreground">{email}</p>
        </div>
      ),
    },
    { id: "role", header: "Role", sort: "asc", cell: ({ role }) => ROLE_NAMES[role] },
    {
      id: "joined",
      header: "Joined",
      sort: "desc",
      hideBelow: "sm",
      className: "text-muted-foreground",
      cell: ({ joinedAt }) => <Time value={joinedAt} format="date" />,
    },
    {
      id: "manage",
      header: "Manage",
      hideHeader: true,
      className: "w-0",
      cell: (person) => <PersonMenu person={person} />,
    },
  ];
  return (
    <DataTable
      label="People"
      page={page}
      columns={columns}
      rowId={({ id }) => id}
      search="Search people"
      filters={[{ name: "role", label: "Role", options: ROLE_OPTIONS }]}
      actions={<InviteDialog />}
      empty={<EmptyState title="Nobody is on the team" />}
    />
  );
}
