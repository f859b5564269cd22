import { buildIfNeeded, installIfNeeded } from "./steps.mjs";

installIfNeeded();
await buildIfNeeded();
