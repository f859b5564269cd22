/** Set by our own server, since Next.js does not tell a layout which page was asked for. */
export const REQUESTED_PATH_HEADER = "x-hallucination-guard-path";

const HERE = "http://here.invalid";

/** Where to go after signing in. Anything that would lead to another site becomes the home page. */
export function returnPath(wanted: unknown): string {
  if (typeof wanted !== "string" || !URL.canParse(wanted, HERE)) return "/";
  const url = new URL(wanted, HERE);
  url.searchParams.delete("_rsc");
  return url.origin === HERE && !url.pathname.startsWith("//") ? url.pathname + url.search : "/";
}

export function signInPath(wanted: unknown): string {
  const next = returnPath(wanted);
  return next === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`;
}
