// What a cycle costs at fleet scale, on the fake GitHub and on real Gitea. Run after `npm run bundle`, and after
// `npm run test:live` has installed Gitea. `node bench/forges.js github` or `gitea` runs one half.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createViteServer } from "vitest/node";
import { measureGitea } from "./forges/gitea.js";
import { measureGitHub } from "./forges/github.js";
import { printTable } from "./table.js";

const HALVES = { github: measureGitHub, gitea: measureGitea };
const chosen = process.argv[2] ? [process.argv[2]] : Object.keys(HALVES);
if (!(chosen[0] in HALVES)) {
  console.error("usage: node bench/forges.js [github|gitea]");
  process.exit(2);
}

// The servers are the tests' own, which are TypeScript.
const vite = await createViteServer({
  root: join(import.meta.dirname, ".."),
  configFile: false,
  logLevel: "error",
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const bench = {
  folder: mkdtempSync(join(tmpdir(), "watchdog-bench-")),
  support: (path) => vite.ssrLoadModule(`/test/support/${path}`),
};

try {
  for (const half of chosen) await HALVES[half](bench);
} finally {
  await vite.close();
  rmSync(bench.folder, { recursive: true });
}
printTable();
