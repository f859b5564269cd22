import type { ReactNode } from "react";
import { CheckSettingsForm } from "@/components/settings/check-settings-form";
import { currencyChoices, localeChoices } from "@/components/settings/regional-choices";
import { pageContext } from "@/lib/auth/request";
import { can } from "@/lib/services/core";
import { getSettings } from "@/lib/services/settings/get-settings";

export const metadata = { title: "Settings" };

export default async function CheckSettingsPage(): Promise<ReactNode> {
  const context = await pageContext("settings.read");
  const { check } = await getSettings(context);
  return (
    <CheckSettingsForm
      settings={check}
      currencies={currencyChoices(check.currency)}
      locales={localeChoices(check.locale)}
      editable={can(context.actor, "settings.write")}
    />
  );
}
