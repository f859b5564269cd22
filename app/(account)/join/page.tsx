import type { ReactNode } from "react";
import { AccountCard } from "@/components/account/account-card";
import { AccountForm } from "@/components/account/account-form";
import { NewPasswordField } from "@/components/account/new-password-field";
import { SpentLink } from "@/components/account/spent-link";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { visitorContext } from "@/lib/services/core";
import { findLink } from "@/lib/services/people/links";
import { acceptInvitationAction, resetPasswordAction } from "../actions";

export const metadata = { title: "Your account" };

/** Where an invitation or a password reset link leads. */
export default async function JoinPage({
  searchParams,
}: {
  searchParams: Promise<{ token?: unknown }>;
}): Promise<ReactNode> {
  const token = String((await searchParams).token ?? "");
  const link = await findLink(visitorContext(), token);
  if (!link?.email) return <SpentLink remedy="Ask an admin for a new one." />;

  const identity = (
    <>
      <input type="hidden" name="token" value={token} />
      <Field label="Email">
        <Input value={link.email} autoComplete="username" readOnly className="bg-muted" />
      </Field>
    </>
  );
  if (link.kind === "reset") {
    return (
      <AccountCard title="Choose a new password" description="You will be signed out everywhere else.">
        <AccountForm action={resetPasswordAction} submit="Save and sign in">
          {identity}
          <NewPasswordField />
        </AccountForm>
      </AccountCard>
    );
  }
  return (
    <AccountCard
      title="Join your team"
      description={`${link.invitedByName} has invited you as ${link.role === "reviewer" ? "a" : "an"} ${link.role}.`}
    >
      <AccountForm action={acceptInvitationAction} submit="Create account">
        {identity}
        <Field label="Name">
          <Input name="name" autoComplete="name" required autoFocus />
        </Field>
        <NewPasswordField />
      </AccountForm>
    </AccountCard>
  );
}
