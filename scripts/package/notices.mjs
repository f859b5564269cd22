import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { productFiles, readJson, ROOT } from "../project-files.mjs";

const OPENING = `The built files of Hallucination Guard hold code and fonts from other projects. These are the packages that
it imports, and all that they depend on, each with its licence. Parts of some are left out of the build.`;

const IMPORTED_PACKAGE = /(?:from|import)\s*\(?"((?:@[\w.-]+\/)?\w[\w.-]*)["/]/g;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|ofl)/i;

/** The libSQL client is installed beside the package. The others serve only exceljs's streams, which are left out. */
const NOT_BUNDLED = ["@libsql/client", "archiver", "tmp", "unzipper"];

/** For packages that name a licence and leave its text out. Each holder is the package's stated author or project. */
const COPYRIGHTS = {
  "client-only": "Meta Platforms, Inc. and affiliates",
  "drizzle-orm": "Drizzle Team",
  isarray: "2013 Julian Gruber",
  saxes: "Louis-Dominique Dubeau",
  standardwebhooks: "Standard Webhooks",
};
const STANDARD_TEXTS = {
  "Apache-2.0": "LICENSE",
  ISC: "scripts/package/licences/ISC.txt",
  MIT: "scripts/package/licences/MIT.txt",
};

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
  const isBundled = (name) => !NOT_BUNDLED.includes(name);
  const names = imported.map(([, name]) => name).filter(isBundled);
  const folders = new Set(names.map((name) => `node_modules/${name}`).filter((folder) => folder in packages));
  for (const folder of folders) {
    for (const name of Object.keys(packages[folder].dependencies ?? {}).filter(isBundled)) {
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
  const { name, version, license } = readJson(`${folder}/package.json`);
  const texts = readdirSync(path.join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(path.join(ROOT, folder, entry.name), "utf8").trim());
  const heading = `${name} ${version} (${license?.type ?? license})`;
  return [heading, ...(texts.length > 0 ? texts : standardNotice(name, license))].join("\n\n");
}

/**
 * @param {string} name
 * @param {string | undefined} licence
 * @returns {string[]}
 */
function standardNotice(name, licence) {
  if (!(name in COPYRIGHTS && licence in STANDARD_TEXTS)) {
    throw new Error(`${name} ships no licence text. Add it to COPYRIGHTS and STANDARD_TEXTS, or stop bundling it.`);
  }
  return [`Copyright (c) ${COPYRIGHTS[name]}`, readFileSync(path.join(ROOT, STANDARD_TEXTS[licence]), "utf8").trim()];
}
