import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesUnder, readJson, ROOT } from "../project-files.mjs";

/** Cuts the ties between the built dashboard and the folder that it was built in. */
export function makePortable() {
  unhashExternals();
  forgetBuildFolder();
}

/** The server is told its folder when it starts, so this path would only tell users about the builder's machine. */
function forgetBuildFolder() {
  const manifest = ".next/required-server-files.json";
  const relative = (_key, value) =>
    typeof value === "string" && path.isAbsolute(value) && path.relative(ROOT, value) === "" ? "." : value;
  writeFileSync(path.join(ROOT, manifest), JSON.stringify(readJson(manifest), relative));
}

/**
 * Turbopack imports a package that it does not bundle as "NAME-HASH", through a link in .next/node_modules that
 * `npm pack` drops. This puts the real name back, and refuses a package that an installation would not have.
 */
function unhashExternals() {
  const { dependencies } = readJson("package.json");
  const links = filesUnder(".next/node_modules").map((file) => file.replaceAll(path.sep, "/"));
  const externals = new Map(
    links.flatMap((file) => {
      const [, hashed, name] = /^\.next\/node_modules\/((.+?)-[\da-f]{16})\//.exec(file) ?? [];
      return hashed ? [[hashed, name]] : [];
    }),
  );
  for (const name of externals.values()) {
    if (!(name in dependencies)) throw new Error(`Next.js did not bundle ${name}. Add it to transpilePackages.`);
  }

  for (const file of filesUnder(".next/server").filter((name) => name.endsWith(".js"))) {
    const built = readFileSync(path.join(ROOT, file), "utf8");
    const mended = [...externals].reduce((code, [hashed, name]) => code.replaceAll(hashed, name), built);
    if (mended !== built) writeFileSync(path.join(ROOT, file), mended);
  }
}
