// Builds dist/ from build/, which `tsc` has just written: the main bundle, a small one for the hook, and a stub for each entry point.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

rmSync("dist", { recursive: true, force: true });
const ncc = ["build", "build/main/index.js", "--out", "dist/lib", "--license", "licenses.txt", "--no-cache", "--quiet"];
execFileSync("node_modules/.bin/ncc", ncc, { stdio: "inherit" });

// The bundler wraps each module in an arrow function, which V8 parses twice. A `function` in brackets is compiled at
// once, and that saves about a sixth of a short run such as `cell`.
const MODULE_ARROW = /^\/\*\*\*\/ \(\((.*)\) => \{$/gm;
let rewrittenFiles = 0;
for (const name of readdirSync("dist/lib").filter((name) => name.endsWith(".js"))) {
  const original = readFileSync(`dist/lib/${name}`, "utf8");
  const rewritten = original.replace(MODULE_ARROW, "/***/ (function ($1) {");
  if (rewritten !== original) rewrittenFiles++;
  writeFileSync(`dist/lib/${name}`, rewritten);
}
if (rewrittenFiles === 0)
  throw new Error("MODULE_ARROW matches nothing in dist/lib. Update it to the bundler's output.");

// An agent waits for the hook twice on every call. Its bundle keeps only the functions and Node modules that it uses,
// and is CommonJS, which Node loads faster. Its libraries are all in the main bundle too, with their licences.
// Some of Node's own modules take several milliseconds to load, and those wait until they are first used.
const SELDOM_USED = /require\("node:(?:child_process|crypto|os|util|fs\/promises)"\)(?=;\n)/g;
const loadOnFirstUse = (code) => code.replace(SELDOM_USED, "new Proxy({}, { get: (_, name) => $&[name] })");
await build({
  plugins: [{ name: "load-on-first-use", renderChunk: loadOnFirstUse }],
  input: "build/main/hook/index.js",
  platform: "node",
  treeshake: { moduleSideEffects: false },
  output: {
    dir: "dist/hook",
    format: "cjs",
    entryFileNames: "index.cjs",
    chunkFileNames: "[name].cjs",
    dynamicImportInCjs: false,
    minify: true,
  },
});

// These two stubs are CommonJS, so that the hook starts without Node's loader for modules. Each fails if its work
// is left waiting for ever.
const RUN_MAIN = `const loadMain = () => import("./lib/index.js");

async function runMain(entry) {
  const failUnfinished = () => {
    throw new Error("the command stopped before it had finished");
  };
  process.once("beforeExit", failUnfinished);
  await (await loadMain())[entry]();
  process.off("beforeExit", failUnfinished);
}
`;

const CLI_STUB = `#!/usr/bin/env node
${RUN_MAIN}
const [command, ...args] = process.argv.slice(2);
const isForPerson = (arg) => ["install", "uninstall", "help", "-h", "--help"].includes(arg);
const isHookEvent = command === "hook" && !args.some(isForPerson);

// Node would exit 1, which means a finding. This covers the hook, and a bundle that cannot be loaded.
process.on("uncaughtException", (error) => {
  try {
    const cause = String(error?.message ?? error).split("\\n")[0];
    require("node:fs").writeSync(2, \`agent-watchdog: Could not run (\${cause}). If reinstalling does not help, please report it.\\n\`);
  } finally {
    process.exit(isHookEvent ? 0 : command === "cell" ? 4 : 3);
  }
});

if (isHookEvent) require("./hook/index.cjs").hook(loadMain);
else runMain("cli");
`;

writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/action.js", `${RUN_MAIN}\nrunMain("action");\n`);
writeFileSync("dist/cli.js", CLI_STUB, { mode: 0o755 });
mkdirSync("dist/actions");
writeFileSync("dist/actions/package.json", '{ "type": "module" }\n');
