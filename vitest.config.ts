import { defineConfig } from "vitest/config";

// `npm run test:live` runs the tests that call a real model, and only those.
export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: [`{app,components,db,lib,scripts}/**/*.${mode === "live" ? "live" : "test"}.{ts,tsx}`],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
