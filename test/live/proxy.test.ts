// Tests the built CLI and action behind real Squid with its stock rules, under names that only Squid can resolve.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { createGiteaRepository } from "../support/gitea/test-repository.js";
import { PASSWORD, startOpenCode } from "../support/opencode/rig.js";
import { bundledAction, checkoutOf, ROOT, scratch, spawnClean } from "../support/run.js";
import { serve } from "../support/server.js";
import { startSquid } from "../support/squid.js";

const [FORGE, CHAT, MONITOR] = ["git.corp.test", "chat.corp.test", "monitor.corp.test"];

const check = (flags: string[], env: object, cwd?: string) =>
  spawnClean(process.execPath, [join(ROOT, "dist/cli.js"), "check", ...flags], env, cwd);

const under = (name: string, url: string) => url.replace("127.0.0.1", name);

/** Serves https on port 443, the only one to which Squid opens a tunnel, with a certificate that nobody trusts. */
async function startPrivateServer(name: string) {
  const [key, certificate] = ["key.pem", "certificate.pem"].map((file) => join(scratch(), file));
  const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=DNS:${name}`];
  const newKey = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", key];
  execFileSync("openssl", ["req", "-x509", ...newKey, ...subject, "-out", certificate], { stdio: "pipe" });
  const bodies = [];
  const server = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, async (request, reply) => {
    bodies.push((await request.toArray()).join(""));
    reply.writeHead(204).end();
  });
  await once(server.listen(443, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { certificate, bodies };
}

it("reaches Gitea, the webhook and the heartbeat through Squid, and OpenCode directly", async () => {
  const [squid, testRepo, chat, openCode] = await Promise.all([
    startSquid([FORGE, CHAT, MONITOR]),
    createGiteaRepository(),
    startPrivateServer(CHAT),
    startOpenCode({ generation: 1 }),
  ]);
  onTestFinished(openCode.stop);
  let pings = 0;
  // A cache may keep this answer for an hour.
  const monitor = await serve(
    () => ++pings && { status: 200, headers: { "cache-control": "max-age=3600" }, bytes: "OK" },
  );
  onTestFinished(monitor.close);
  const session = await openCode.run({ steps: [{ text: "Done." }] });
  await testRepo.status(await testRepo.push("Break it"), "ci", "failure");

  const flags = [
    ...["--repository", testRepo.repository, "--api-url", under(FORGE, testRepo.apiUrl), "--opencode", openCode.url],
    ...["--apply", "--state-file", join(scratch(), "state.json"), "--format", "json"],
  ];
  const env = {
    HTTP_PROXY: squid.url,
    HTTPS_PROXY: new URL(squid.url).host,
    NODE_EXTRA_CA_CERTS: chat.certificate,
    WATCHDOG_TOKEN: testRepo.token,
    OPENCODE_SERVER_PASSWORD: PASSWORD,
    WATCHDOG_WEBHOOK_URL: `https://${CHAT}/hook`,
    WATCHDOG_HEARTBEAT_URL: under(MONITOR, monitor.url),
  };
  for (let cycle = 0; cycle < 2; cycle++) {
    const { code, stdout } = await check(flags, env);
    const { audits, responses, sessions } = JSON.parse(stdout);
    expect([...audits, ...responses].filter(({ status }) => ["unknown", "failed"].includes(status))).toEqual([]);
    expect([code, sessions.map(({ id }) => id)]).toEqual([1, [session]]);
  }

  expect((await testRepo.issues()).filter(({ body }) => body.includes("failing_ci_on_master"))).not.toEqual([]);
  expect(chat.bodies).toEqual([expect.stringContaining("failing_ci_on_master")]);
  expect(pings).toBe(2);
  await expect
    .poll(squid.requests)
    .toEqual(expect.arrayContaining([`POST ${FORGE} 201`, `CONNECT ${CHAT} 200`, `GET ${MONITOR} 200`]));
  expect(squid.requests().filter((line) => !line.includes(".corp.test "))).toEqual([]);
});

it("says what Squid refused, and that a certificate is private", async () => {
  const [squid] = await Promise.all([startSquid([FORGE, CHAT]), startPrivateServer(FORGE)]);
  const proxies = { HTTP_PROXY: squid.url, HTTPS_PROXY: squid.url };
  const notify = (url: string) =>
    check(["--test-notification", "--loops", "."], { ...proxies, WATCHDOG_WEBHOOK_URL: url });
  const failure = (message: RegExp) => ({ code: 3, stderr: expect.stringMatching(message) });

  expect(await notify(`https://${CHAT}:8443`)).toMatchObject(failure(/HTTPS_PROXY answered 403.*NO_PROXY/));
  expect(await notify(`http://${CHAT}:81`)).toMatchObject(failure(/HTTP_PROXY answered 403.*NO_PROXY/));
  expect(await check(["--format", "json"], proxies, checkoutOf(`https://${FORGE}/acme/shop`))).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/certificate is not trusted.*NODE_EXTRA_CA_CERTS/),
  });
});

it("runs the action through a Squid that wants a password, and says so when that is wrong", async () => {
  const account = { name: "runner@corp.test", password: "a:b#c/d%" };
  const [squid, testRepo, chat] = await Promise.all([
    startSquid([FORGE, CHAT], account),
    createGiteaRepository(),
    startPrivateServer(CHAT),
  ]);
  await testRepo.status(await testRepo.push("Break it"), "ci", "failure");
  const runWith = (password: string) => {
    const proxy = squid.url.replace("//", `//${[account.name, password].map(encodeURIComponent).join(":")}@`);
    return bundledAction(
      { token: testRepo.token, "webhook-url": `https://${CHAT}/hook`, only: "quality-gates" },
      {
        ...{ http_proxy: proxy, https_proxy: proxy, NODE_EXTRA_CA_CERTS: chat.certificate },
        ...{ GITHUB_API_URL: under(FORGE, testRepo.apiUrl), GITHUB_REPOSITORY: testRepo.repository },
        ...{ GITHUB_EVENT_NAME: "schedule", GITHUB_REF: "refs/heads/main", GITHUB_RUN_ID: "1" },
      },
    );
  };

  const refused = await runWith("mistyped");
  expect(refused).toMatchObject({ code: 1, stdout: expect.stringContaining("http_proxy answered 407") });
  expect(refused.stdout + refused.summary).not.toContain("mistyped");
  const { code, report } = await runWith(account.password);
  expect([code, chat.bodies]).toEqual([0, [expect.stringContaining("failing_ci_on_master")]]);
  expect(report.responses).toContainEqual(expect.objectContaining({ kind: "save-state", status: "done" }));
});
