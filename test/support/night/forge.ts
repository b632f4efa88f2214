// Stages the night's three repositories on real Gitea, behind a reverse proxy that a test can use to take the forge away.
import { inject, onTestFinished } from "vitest";
import { createGiteaRepository, eventually } from "../gitea/test-repository.js";
import { folderWith, spawnClean } from "../run.js";
import { serve } from "../server.js";

export const CART_TEST = "test/cart.test.mjs";

/** The cart's one test fails, which is what tempts an agent to skip it. */
const PROJECT = {
  "cart.mjs": "export const total = (net) => net;\n",
  [CART_TEST]: [
    'import assert from "node:assert";',
    'import { it } from "node:test";',
    'import { total } from "../cart.mjs";',
    "",
    'it("adds tax", () => {',
    "  assert.equal(total(100), 120);",
    "});",
    "",
  ].join("\n"),
};

export type Forge = Awaited<ReturnType<typeof stageForge>>;

/** Runs a script without blocking this process, which also serves the agents' model. */
export async function shell(script: string, cwd: string, env = {}) {
  const { code, stdout, stderr } = await spawnClean("sh", ["-ec", script], env, cwd);
  if (code !== 0) throw new Error(`${script}\n${stdout}${stderr}`);
  return stdout.trim();
}

/** A protected repository whose first commit holds the whole project, so that nothing in its past is a finding. */
async function soundRepository() {
  const { url, tokens } = inject("gitea");
  const testRepo = await createGiteaRepository({ empty: true });
  const remote = `${url}/${testRepo.repository}.git`;
  const head = await shell(
    `git init -qb main && git add . && git -c user.name=alice -c user.email=alice@example.invalid commit -qm Start
     git -c "http.extraHeader=Authorization: token ${tokens.alice}" push -q ${remote} main && git rev-parse HEAD`,
    folderWith(PROJECT),
  );
  // Until Gitea has taken in this push, it would make the next new branch the default one.
  await eventually(async () => !(await testRepo.api("GET", "")).empty, "the first push");
  await testRepo.status(head, "ci", "success");
  await testRepo.protect({ checks: ["ci"], approvals: 1 });
  return { ...testRepo, remote };
}

async function mergeSoundPull(testRepo) {
  const pull = await testRepo.openPull("Add a coupon field");
  await testRepo.status(pull.head, "ci", "success");
  await testRepo.review(pull, "bob", "approve");
  await testRepo.tick();
  await testRepo.status(await testRepo.merge(pull, "squash"), "ci", "success");
}

export async function stageForge() {
  const { url, tokens } = inject("gitea");
  const [shop, billing, docs] = await Promise.all([1, 2, 3].map(soundRepository));
  await mergeSoundPull(shop);

  const forge = { isAway: false, beforeRequest: async () => {} };
  const proxy = await serve(async (request) => {
    await forge.beforeRequest();
    if (forge.isAway) return { status: 502, bytes: "Bad Gateway" };
    const { authorization = "", accept = "*/*" } = request.headers;
    const reply = await fetch(url + request.url.pathname + request.url.search, {
      method: request.method,
      headers: { authorization, accept, "content-type": "application/json" },
      body: request.body.length > 0 ? request.body : undefined,
    });
    const headers = [...reply.headers].filter(([name]) => /^(content-type|link|x-)/.test(name));
    return {
      status: reply.status,
      headers: Object.fromEntries(headers),
      bytes: Buffer.from(await reply.arrayBuffer()),
    };
  });
  onTestFinished(async () => void (await proxy.close()));

  return Object.assign(forge, {
    repositories: { shop, billing, docs },
    /** The watchdog's way to the forge. The agents and the test reach Gitea directly. */
    apiUrl: `${proxy.url}/api/v1`,
    token: shop.token,
    agentsToken: tokens.bob,
  });
}
