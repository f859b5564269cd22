import { bundleIfNeeded } from "./package/bundle.mjs";

try {
  await bundleIfNeeded();
} catch (error) {
  console.error(`The command line could not be built. Has \`npm ci\` been run?\n${error.message}`);
  // Node's own status for an uncaught error is 1, which would read as "blocked".
  process.exit(2);
}
await import("../dist/cli.js");
