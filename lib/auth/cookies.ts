import { parseSetCookieHeader, toCookieOptions } from "better-auth/cookies";
import { cookies } from "next/headers";

/** Passes Set-Cookie values on to the browser from a server action, which has no response of its own. */
export async function setCookies(values: string[]): Promise<void> {
  const jar = await cookies();
  for (const [name, cookie] of values.flatMap((value) => [...parseSetCookieHeader(value)])) {
    jar.set(name, cookie.value, toCookieOptions(cookie));
  }
}
