import { afterEach, expect, test, vi } from "vitest";
import { CLIENT_ADDRESS_HEADER, stampClientAddress } from "./client-address";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["", "127.0.0.1"],
  ["1", "192.0.2.2"],
])("with TRUST_PROXY=%s the client is %s", (trust, address) => {
  vi.stubEnv("TRUST_PROXY", trust);
  const headers = { "x-forwarded-for": "192.0.2.1, 192.0.2.2", [CLIENT_ADDRESS_HEADER]: "192.0.2.3" };
  stampClientAddress({ headers, socket: { remoteAddress: "127.0.0.1" } });
  expect(headers[CLIENT_ADDRESS_HEADER]).toBe(address);
});
