// Loads the tests' servers and rigs for a benchmark. They are written in TypeScript, so Vite loads them.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { createViteServer } from "vitest/node";

/** A benchmark that looks for agents calls this first. It runs again, in namespaces where it can see only its own. */
export function isolate() {
  if (process.env.IS_ISOLATED) return;
  const script = join(import.meta.dirname, "../scripts/isolate.sh");
  const env = { ...process.env, IS_ISOLATED: "1" };
  process.exit(spawnSync(script, process.argv, { stdio: "inherit", env }).status ?? 1);
}

/** Calls `work` with a function that imports a file of test/support/. */
export async function withTestSupport(work) {
  const vite = await createViteServer({
    root: join(import.meta.dirname, ".."),
    configFile: false,
    logLevel: "error",
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    return await work((path) => vite.ssrLoadModule(`/test/support/${path}`));
  } finally {
    await vite.close();
  }
}
