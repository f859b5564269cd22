import { fileURLToPath } from "node:url";

// Next.js starts its pages with inline scripts, and CodeMirror and Radix set inline styles.
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  `script-src 'self' 'unsafe-inline'${process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : ""}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const SECURITY_HEADERS = {
  "Content-Security-Policy": CONTENT_SECURITY_POLICY,
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  // Invitation links hold a token, which must not reach another site.
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

// Not TypeScript, which Next.js would compile at every start.
/** @type {import("next").NextConfig} */
const config = {
  // Otherwise Next.js guesses it from any lockfile in a folder above, and warns at every start.
  outputFileTracingRoot: fileURLToPath(new URL(".", import.meta.url)),
  poweredByHeader: false,
  // `npm run dev` would write an AGENTS.md into the checkout.
  agentRules: false,
  images: { unoptimized: true },
  // `npm test` runs tsc, so `npm start` need not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // A 25 MB upload, and the form around it.
    serverActions: { bodySizeLimit: "27mb" },
    // An installed package must not write into its own folder.
    isrFlushToDisk: false,
  },
  headers: async () => [
    { source: "/:path*", headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
  ],
};

export default config;
