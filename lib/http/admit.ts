import { findKey } from "@/lib/services/api-keys/find-key";
import type { Context, VisitorContext } from "@/lib/services/core";
import type { RateLimit } from "./rate-limit";
import { Refusal } from "./refusal";

const CHALLENGE = { "WWW-Authenticate": "Bearer" };

/** The context of the key in an Authorization header. Refuses a request with no good key, or one over its limit. */
export async function admit({ db, now }: VisitorContext, limit: RateLimit, authorization = ""): Promise<Context> {
  const given = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!given) throw new Refusal("unauthorized", "Send an API key, as `Authorization: Bearer KEY`.", CHALLENGE);
  const key = await findKey(db, given);
  if (!key) throw new Refusal("unauthorized", "That API key is not known. It may have been revoked.", CHALLENGE);

  const wait = limit.take(key.id, key.requestsPerMinute, now().getTime());
  if (wait > 0) {
    const message = `This key has used its ${key.requestsPerMinute.toLocaleString("en-US")} requests a minute. Try again in ${wait} s.`;
    throw new Refusal("rate_limited", message, { "Retry-After": String(wait) });
  }
  return { db, now, actor: key.actor };
}
