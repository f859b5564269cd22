import type { ReactNode } from "react";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { LinkTabs } from "@/components/ui/tabs";
import { pageContext } from "@/lib/auth/request";
import { can, type Permission } from "@/lib/services/core";

const SECTIONS: { href: string; label: string; permission: Permission }[] = [
  { href: "/settings", label: "Checking", permission: "settings.read" },
  { href: "/settings/people", label: "People", permission: "people.manage" },
  { href: "/settings/models", label: "Models", permission: "settings.write" },
  { href: "/settings/api-keys", label: "API keys", permission: "keys.manage" },
  { href: "/settings/account", label: "Account", permission: "account.manage" },
];

export default async function SettingsLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { actor } = await pageContext();
  return (
    <PageBody>
      <PageHeader title="Settings" />
      <LinkTabs label="Settings" tabs={SECTIONS.filter(({ permission }) => can(actor, permission))} />
      <div className="flex max-w-3xl flex-col gap-5">{children}</div>
    </PageBody>
  );
}
