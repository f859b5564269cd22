import { z } from "zod";
import { getAuth } from "./better-auth";
import { signIn, signOut } from "./session";

const LARGEST_BODY_BYTES = 4096;
const CREDENTIALS = z.object({ email: z.string(), password: z.string() });

/** The three of better-auth's routes that are exposed, at its own paths. */
const ROUTES: Record<string, (request: Request) => Promise<Response>> = {
  "GET /api/auth/get-session": async ({ headers }) => reply(await getAuth().api.getSession({ headers })),
  "POST /api/auth/sign-out": async ({ headers }) => reply({ success: true }, await signOut(headers)),
  "POST /api/auth/sign-in/email": signInRoute,
};

export async function handleAuthRequest(request: Request): Promise<Response> {
  const route = ROUTES[`${request.method} ${new URL(request.url).pathname}`];
  if (!route) return refuse(404, "not_found", "There is no such route.");
  if (!fromThisSite(request.headers)) return refuse(403, "forbidden", "This request came from another site.");
  return route(request);
}

async function signInRoute(request: Request): Promise<Response> {
  const small = Number(request.headers.get("content-length") ?? Infinity) <= LARGEST_BODY_BYTES;
  const credentials = CREDENTIALS.safeParse(small ? await request.json().catch(() => null) : null);
  if (!credentials.success) return refuse(400, "bad_input", "Send JSON with an email and a password, and its length.");

  const outcome = await signIn(request.headers, credentials.data);
  if (outcome.ok) return reply({ user: outcome.user }, outcome.cookies);
  if (!outcome.waitSeconds) return refuse(401, "unauthorized", outcome.message);
  return refuse(429, "rate_limited", outcome.message, { "Retry-After": String(outcome.waitSeconds) });
}

/** The rule that Next.js holds server actions to. It needs no configured address, so any name or proxy works. */
function fromThisSite(headers: Headers): boolean {
  const origin = headers.get("origin");
  if (origin === null) return true;
  const host = headers.get("x-forwarded-host")?.split(",")[0].trim() ?? headers.get("host");
  return URL.canParse(origin) && new URL(origin).host === host;
}

function reply(body: unknown, cookies: string[] = []): Response {
  const headers = new Headers({ "Cache-Control": "no-store" });
  for (const cookie of cookies) headers.append("Set-Cookie", cookie);
  return Response.json(body, { headers });
}

function refuse(status: number, code: string, message: string, headers?: HeadersInit): Response {
  return Response.json({ error: { code, message } }, { status, headers });
}
