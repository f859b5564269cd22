import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesUnder, readJson, ROOT } from "../project-files.mjs";

/**
 * Turbopack imports a package that it does not bundle as "NAME-HASH", through a link in .next/node_modules that
 * `npm pack` drops. This puts the real name back, and refuses a package that an installation would not have.
 */
export function unhashExternals() {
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
