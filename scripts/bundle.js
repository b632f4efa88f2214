// Builds dist/ from build/, which `tsc` has just written: one bundle, and a stub for each way into it.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
const ncc = ["build", "build/main/index.js", "--out", "dist/lib", "--license", "licenses.txt", "--no-cache", "--quiet"];
execFileSync("node_modules/.bin/ncc", ncc, { stdio: "inherit" });

// V8 compiles a function in brackets at once, but parses an arrow twice. That is a sixth of a short run.
const MODULE_ARROW = /^\/\*\*\*\/ \(\((.*)\) => \{$/gm;
for (const name of readdirSync("dist/lib").filter((name) => name.endsWith(".js"))) {
  const path = `dist/lib/${name}`;
  writeFileSync(path, readFileSync(path, "utf8").replace(MODULE_ARROW, "/***/ (function ($1) {"));
}

const stub = (entry) => `import { ${entry} } from "./lib/index.js";\n\nawait ${entry}();\n`;
writeFileSync("dist/package.json", '{ "type": "module" }\n');
writeFileSync("dist/action.js", stub("action"));
writeFileSync("dist/cli.js", `#!/usr/bin/env node\n${stub("cli")}`, { mode: 0o755 });
