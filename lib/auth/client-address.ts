import type { IncomingMessage } from "node:http";

/** Set by our own server on every request, over whatever the client sent. */
export const CLIENT_ADDRESS_HEADER = "x-hallucination-guard-client";

/**
 * Anyone can write X-Forwarded-For, so it counts only when TRUST_PROXY says that a proxy stands in front, and then
 * only its last entry, which is the one that the proxy added.
 */
export function stampClientAddress(request: IncomingMessage): void {
  const trusted = ["1", "true"].includes(process.env.TRUST_PROXY ?? "");
  const forwarded = trusted
    ? String(request.headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
        ?.trim()
    : undefined;
  request.headers[CLIENT_ADDRESS_HEADER] = forwarded || request.socket.remoteAddress || "";
}
