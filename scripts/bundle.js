// Builds dist/ from build/, which `tsc` has just written: one bundle, and a stub for each way into it.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
const ncc = ["build", "build/main/index.js", "--out", "dist/lib", "--license", "licenses.txt", "--no-cache", "--quiet"];
execFileSync("node_modules/.bin/ncc", ncc, { stdio: "inherit" });

const stub = (entry) => `import { ${entry} } from "./lib/index.js";\n\nawait ${entry}();\n`;
writeFileSync("dist/package.json", '{ "type": "module" }\n');
writeFileSync("dist/action.js", stub("action"));
writeFileSync("dist/cli.js", `#!/usr/bin/env node\n${stub("cli")}`, { mode: 0o755 });
