import { buildIfNeeded, installIfNeeded } from "./steps.mjs";

installIfNeeded();
buildIfNeeded();
