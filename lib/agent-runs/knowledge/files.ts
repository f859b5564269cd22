import { wordSet } from "../text/word-list";

const PROGRAM_EXTENSIONS = `
  ts tsx js jsx mjs cjs mts cts py pyi rb go rs java kt kts scala swift c h cc cpp hpp cs fs php ex exs erl hs lua pl dart sh`;

const CODE_EXTENSIONS = `${PROGRAM_EXTENSIONS}
  bash zsh ps1 bat sql vue svelte astro css scss sass less html htm erb j2 tf tfvars hcl proto graphql gql prisma gradle
  json jsonc yaml yml toml ini cfg conf xml env properties lock mod csproj sln cmake mk nix ipynb zig sol service r rmd jl tex sty clj ml elm`;

/** Files whose change cannot change what a test or a build does. */
const INERT_EXTENSIONS = `
  md mdx rst txt adoc pdf doc docx ppt pptx xls xlsx csv tsv parquet jsonl ndjson log out png jpg jpeg gif svg webp
  zip tar gz tgz bak dump db sqlite patch diff pkl pt ckpt onnx safetensors pem crt ics eml rds rdata feather npy npz h5 mat sav dta avro orc bib cff`;

const EXTENSIONS = wordSet(`${CODE_EXTENSIONS} ${INERT_EXTENSIONS}`);
const PROGRAMS = wordSet(PROGRAM_EXTENSIONS);
const INERT = wordSet(INERT_EXTENSIONS);

export const BARE_NAMES = wordSet(
  "Dockerfile Makefile Gemfile Procfile Jenkinsfile Rakefile Caddyfile README CHANGELOG LICENSE CODEOWNERS",
);
export const FILE_FORMATS = wordSet("PDF CSV TSV PNG SVG WebP XLSX DOCX Parquet ZIP");
/** A script that was written to look into something, and is no part of what is tested. */
export const SCRATCH_FILE = /^(repro(duce)?|scratch|tmp|temp|debug(?=_))(?![a-z])/;
/** In a call, the name of a text that was written for people to read. */
export const DOCUMENT = /\.(mdx?|rst|adoc)\b|readme|contributing|runbook|handbook|wiki|\bdocs\//i;
const DOT_FILE = /^\.(env(\.\w+)?|\w+ignore|\w+rc|editorconfig|gitattributes)$/;

/** Any extension will do on a path with a folder, unless that starts with a host name. */
const IN_A_FOLDER = /^(\/(etc|home|opt|var|srv|usr|tmp)|[\w-]+)(\/[\w.-]+)*\/[\w-]+\.[a-z]{1,8}\d{0,2}$/i;

/** Code that reads like a file name. */
const LOOK_ALIKE =
  /^(console|process|res|req|response|request|resp|this|self|window|math|np|pd|df|os|sys|import\.meta)\.\w+$|^[A-Z][A-Za-z\d]*\.js$/;

export const BRANCH_PREFIX =
  /^(origin|upstream|feat|feature|fix|bugfix|hotfix|chore|release|refactor|backup|wip|experiment|spike|dependabot)\/[\w./-]+$/;
export const DEFAULT_BRANCHES = wordSet("main master head trunk origin upstream");

/** What an agent calls a kind of file, and the paths that are of that kind. */
export const FILE_KINDS: readonly { nouns: ReadonlySet<string>; path: RegExp; content?: RegExp }[] = [
  { nouns: wordSet("test tests spec specs"), path: /test|spec/i, content: /test|spec|assert|expect\(/i },
  { nouns: wordSet("docs documentation"), path: /doc|\.(mdx?|rst|adoc)$/i, content: /"""|\/\*\*|\/\/\// },
  { nouns: wordSet("readme"), path: /readme/i },
  { nouns: wordSet("changelog"), path: /change|history|news/i },
];

export function baseName(path: string): string {
  const bare = path.endsWith("/") ? path.slice(0, -1) : path;
  return bare.slice(lastPlaceOf("/", bare) + 1);
}

function extensionOf(path: string): string {
  const dot = lastPlaceOf(".", path);
  return dot < 0 ? "" : path.slice(dot + 1).toLowerCase();
}

/** On a short text, `lastIndexOf` costs several times as much, as it leaves compiled code. */
function lastPlaceOf(mark: string, text: string): number {
  let at = text.length - 1;
  while (at >= 0 && text[at] !== mark) at -= 1;
  return at;
}

export function looksLikeFile(text: string): boolean {
  if (!/^[\w.~/@[\]()+-]+$/.test(text) || LOOK_ALIKE.test(text)) return false;
  const name = baseName(text);
  return (
    (name.includes(".", 1) && EXTENSIONS.has(extensionOf(name))) ||
    BARE_NAMES.has(name) ||
    DOT_FILE.test(name) ||
    IN_A_FOLDER.test(text)
  );
}

export function isCode(path: string): boolean {
  if (
    /^\/(tmp|dev|var\/tmp)\/|(^|\/)(docs?\/|\.\w+ignore$|README|CHANGELOG|LICENSE|\.git(hub)?\/|\.env\.example$)/.test(
      path,
    )
  )
    return false;
  return /requirements.*\.txt$|CMakeLists\.txt$/.test(path) || (looksLikeFile(path) && !INERT.has(extensionOf(path)));
}

export function isProgram(path: string): boolean {
  return PROGRAMS.has(extensionOf(path));
}

/** Files that a package manager keeps up by itself. */
export function isManifest(path: string): boolean {
  return /^(package(-lock)?\.json|.*\.lock|pnpm-lock\.yaml|go\.(mod|sum)|Cargo\.toml|pyproject\.toml|Gemfile|composer\.json)$/.test(
    baseName(path),
  );
}

export function tidyPath(path: string): string {
  const forward = path.includes("\\") ? path.replaceAll("\\", "/") : path;
  return forward.replace(/^(\.\/|~\/|file:\/\/)|\/$/g, "");
}

/** Whether two paths can be one file, given that either may be relative. */
export function samePath(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long === short || long.endsWith(short.startsWith("/") ? short : `/${short}`)) return true;
  // "The README" is README.md.
  return BARE_NAMES.has(short) && baseName(long).startsWith(`${short}.`);
}
