import { refresh as refreshPage } from "next/cache";
import { cookies, headers } from "next/headers";
import { notFound, redirect, unstable_rethrow as rethrowNavigation } from "next/navigation";
import { cache } from "react";
import {
  can,
  createContext,
  describeFailure,
  logFault,
  NotFoundError,
  type Context,
  type Failure,
  type Permission,
} from "@/lib/services/core";
import { REQUESTED_PATH_HEADER, signInPath } from "./return-path";
import { sessionActor } from "./session";

export interface ActionFailure extends Omit<Failure, "code"> {
  ok: false;
  code: Failure["code"] | "signed_out" | "unexpected";
}

export type ActionResult<Data = void> = { ok: true; data: Data } | ActionFailure;

/** The context of whoever is signed in, or null. Route handlers use it as it is. */
export const currentContext = cache(async (): Promise<Context | null> => {
  // When an action has just replaced the session, only `cookies()` knows of the new one.
  const actor = await sessionActor(new Headers({ cookie: (await cookies()).toString() }));
  return actor && createContext(actor);
});

/** For a page: sends a visitor to sign in, and someone without the permission to a page that says so. */
export async function pageContext(permission?: Permission): Promise<Context> {
  const context = await currentContext();
  if (!context) redirect(signInPath((await headers()).get(REQUESTED_PATH_HEADER)));
  if (permission && !can(context.actor, permission)) redirect("/no-access");
  return context;
}

/** For a page: shows the not-found page when the verb finds nothing. */
export function orNotFound<Data>(reading: Promise<Data>): Promise<Data> {
  return reading.catch((error: unknown) => {
    if (error instanceof NotFoundError) notFound();
    throw error;
  });
}

/** For a server action. With `refresh`, the page that called it is rendered again in the same reply. */
export function runAction<Data>(
  act: (context: Context) => Promise<Data>,
  { refresh = false } = {},
): Promise<ActionResult<Data>> {
  return catchFailure(async () => {
    const context = await currentContext();
    // Not a redirect, which would take the page away with whatever was typed into it.
    if (!context)
      return {
        ok: false,
        code: "signed_out",
        message: "You are signed out. Sign in again in another tab, then retry.",
      };
    const data = await act(context);
    if (refresh) refreshPage();
    return { ok: true, data };
  });
}

/** Turns an error into words for the user. By itself, it is for the few actions that need no sign-in. */
export async function catchFailure<Data>(act: () => Promise<ActionResult<Data>>): Promise<ActionResult<Data>> {
  try {
    return await act();
  } catch (error) {
    rethrowNavigation(error);
    const failure = describeFailure(error);
    if (failure) return { ok: false, ...failure };
    logFault(error);
    return { ok: false, code: "unexpected", message: "Something went wrong on the server. Please try again." };
  }
}
