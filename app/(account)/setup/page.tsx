import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AccountCard } from "@/components/account/account-card";
import { AccountForm } from "@/components/account/account-form";
import { NewPasswordField } from "@/components/account/new-password-field";
import { SpentLink } from "@/components/account/spent-link";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { visitorContext } from "@/lib/services/core";
import { findLink } from "@/lib/services/people/links";
import { canOfferSample, needsSetup } from "@/lib/services/people/setup-link";
import { setUpAction } from "../actions";

export const metadata = { title: "Set up" };

export default async function SetupPage({
  searchParams,
}: {
  searchParams: Promise<{ token?: unknown }>;
}): Promise<ReactNode> {
  const token = String((await searchParams).token ?? "");
  const visitor = visitorContext();
  if (!(await needsSetup(visitor))) redirect("/sign-in");
  if ((await findLink(visitor, token))?.kind !== "setup") {
    return <SpentLink remedy="The server prints a new set-up link each time it starts." />;
  }
  return (
    <AccountCard title="Welcome" description="Create the first admin. You can invite the rest of the team afterwards.">
      <AccountForm action={setUpAction} submit="Create account">
        <input type="hidden" name="token" value={token} />
        <Field label="Name">
          <Input name="name" autoComplete="name" required autoFocus />
        </Field>
        <Field label="Email">
          <Input name="email" type="email" autoComplete="username" required />
        </Field>
        <NewPasswordField />
        {(await canOfferSample(visitor)) && (
          <fieldset className="flex flex-col gap-2 *:[div]:rounded-lg *:[div]:border *:[div]:p-3 *:has-checked:border-accent">
            <legend className="mb-1.5 text-[13px] font-medium">Start with</legend>
            <Checkbox
              type="radio"
              name="start"
              value="sample"
              defaultChecked
              label="A sample company"
              hint="Invented facts and a flawed draft, to see how it works."
            />
            <Checkbox
              type="radio"
              name="start"
              value="empty"
              label="An empty start"
              hint="Add or import your own facts."
            />
          </fieldset>
        )}
      </AccountForm>
    </AccountCard>
  );
}
