import { builtinModules } from "node:module";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypeScript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";

const TESTS = ["**/*.test.{ts,tsx}", "**/*.live.ts", "**/testing/**", "e2e/**"];

/** A folder may import from its own layer and from those before it. */
const LAYERS = [
  ["lib/engine"],
  ["lib/model", "lib/files", "db"],
  ["lib/generate", "lib/judge", "lib/agent-runs", "lib/library"],
  ["lib/services"],
  ["lib/auth", "lib/http", "lib/mcp", "lib/cli"],
  ["components", "app"],
];
const MAY_TOUCH_DB = ["db", "lib/services", "lib/auth"];

function importRule(folder, layer) {
  const forbidden = [...LAYERS.slice(layer + 1).flat(), ...(MAY_TOUCH_DB.includes(folder) ? [] : ["db"])];
  const zones = forbidden.map((from) => ({ target: folder, from, message: "Imports go one way: see LAYERS." }));
  return { files: [`${folder}/**`], ignores: TESTS, rules: { "import/no-restricted-paths": ["error", { zones }] } };
}

const PURE = "The engine also runs in the browser, and is told the date.";

export default defineConfig([
  globalIgnores([".next", "dist", "test-results", "next-env.d.ts"]),
  ...nextVitals,
  ...nextTypeScript,
  {
    settings: { react: { version: "19.3" } },
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "react/no-unescaped-entities": "off",
    },
  },
  ...LAYERS.flatMap((folders, layer) => folders.map((folder) => importRule(folder, layer))),
  {
    files: ["lib/engine/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        {
          paths: builtinModules.map((name) => ({ name, message: PURE })),
          patterns: [{ regex: "^(node:|(react|react-dom|next)(/|$))", message: PURE }],
        },
      ],
      "no-restricted-globals": [
        "error",
        ...["process", "Buffer", "fetch", "performance", "setTimeout", "window", "document"].map((name) => ({
          name,
          message: PURE,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: PURE },
        { selector: "MemberExpression[object.name='Date'][property.name='now']", message: PURE },
      ],
    },
  },
]);
