import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => {
  // `npm run test:live` runs the tests that call a real model, and only those. No other test may reach one.
  const live = mode === "live";
  const withheld = live ? /^DATABASE_/ : /^(DATABASE|ANTHROPIC)_/;
  for (const name of Object.keys(process.env)) if (withheld.test(name)) delete process.env[name];

  return {
    resolve: { alias: { "@": import.meta.dirname } },
    test: {
      include: [`{app,components,db,lib,scripts}/**/*.${live ? "live" : "test"}.{ts,tsx}`],

      unstubEnvs: true,
      // The default keeps a core free, which on two cores leaves one worker.
      maxWorkers: "100%",
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
});
