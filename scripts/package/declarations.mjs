import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { ROOT } from "../project-files.mjs";

const LIB = path.join(ROOT, "lib");
const TYPES = path.join(ROOT, "dist", "types");

/** Writes the library's types: its entry, and only the files that its public types name. */
export function writeDeclarations() {
  rmSync(TYPES, { recursive: true, force: true });
  const sources = new Set([path.join(LIB, "library", "index.ts")]);
  for (const source of sources) {
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(source, "utf8"), {
      fileName: source,
    });
    if (diagnostics.length > 0) {
      throw new Error(`${source}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n")}`);
    }
    const declared = outputText.replace(/from "(@\/|\.)[^"]*"/g, (clause) => {
      const imported = resolveImport(clause.slice('from "'.length, -1), source);
      sources.add(imported);
      const relative = path.relative(path.dirname(source), imported).replaceAll(path.sep, "/");
      return `from "./${relative.replace(/\.ts$/, ".js")}"`;
    });
    const target = path.join(TYPES, path.relative(LIB, source).replace(/\.ts$/, ".d.ts"));
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, declared);
  }
}

/**
 * @param {string} specifier
 * @param {string} importer
 * @returns {string}
 */
function resolveImport(specifier, importer) {
  const base = specifier.startsWith("@/") ? path.join(ROOT, specifier.slice(2)) : path.join(importer, "..", specifier);
  return existsSync(`${base}.ts`) ? `${base}.ts` : path.join(base, "index.ts");
}
