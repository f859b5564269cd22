import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { productFiles, readJson, ROOT } from "../project-files.mjs";

const OPENING = `The built files of Hallucination Guard hold code and fonts from other projects. These are the packages that
it imports, and all that they depend on, each with its licence. Parts of some are left out of the build.`;

const IMPORTED_PACKAGE = /(?:from|import)\s*\(?"((?:@[\w.-]+\/)?\w[\w.-]*)["/]/g;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|ofl)/i;

export function writeNotices() {
  const notices = bundledFolders().map(noticeOf);
  const text = [OPENING, ...new Set(notices.sort())].join(`\n\n${"=".repeat(80)}\n`);
  writeFileSync(path.join(ROOT, "THIRD-PARTY-NOTICES.txt"), `${text}\n`);
}

/** @returns {string[]} */
function bundledFolders() {
  const { packages } = readJson("package-lock.json");
  const imported = productFiles(["app", "components", "db", "lib"])
    .filter((file) => /\.(tsx?|css)$/.test(file))
    .flatMap((file) => [...readFileSync(path.join(ROOT, file), "utf8").matchAll(IMPORTED_PACKAGE)]);
  const folders = new Set(imported.map(([, name]) => `node_modules/${name}`).filter((folder) => folder in packages));
  for (const folder of folders) {
    for (const name of Object.keys(packages[folder].dependencies ?? {})) {
      let parent = folder;
      while (parent && !(`${parent}/node_modules/${name}` in packages)) {
        parent = parent.slice(0, Math.max(0, parent.lastIndexOf("/node_modules/")));
      }
      folders.add(path.posix.join(parent, "node_modules", name));
    }
  }
  return [...folders];
}

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  const { name, version, license, author } = readJson(`${folder}/package.json`);
  const texts = readdirSync(path.join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(path.join(ROOT, folder, entry.name), "utf8").trim());
  const heading = `${name} ${version} (${license?.type ?? license ?? "no licence named in its package.json"})`;
  const missing = `The package holds no licence text.${author ? ` Its author is ${author.name ?? author}.` : ""}`;
  return [heading, ...(texts.length > 0 ? texts : [missing])].join("\n\n");
}
