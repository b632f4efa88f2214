// Tests the webhook and the heartbeat (a ping to a monitor after each cycle) through the CLI, over real HTTP.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { Transport } from "../../src/adapters/http/transport.js";
import { createWebhook } from "../../src/adapters/webhook.js";
import { DISCORD, linked } from "../../src/report/markup.js";
import { slackMessage } from "../../src/report/webhook-message.js";
import { cli, scratch } from "../support/run.js";
import { serve } from "../support/server.js";

const SECRET = "s3cr3t-topic";

/** Sets up a failing Ralph loop with no repository, and one server that is both the webhook and the monitor. */
async function createHost() {
  const folder = scratch();
  const stateFile = join(scratch(), "state.json");
  mkdirSync(join(folder, "loop"));
  const setHealth = (health) =>
    writeFileSync(
      join(folder, "loop/status.json"),
      JSON.stringify({ loop_id: "night", state: "RUNNING", health, iterations: [] }),
    );
  setHealth("FAILING");
  const host = { requests: [], answer: { status: 200 }, setHealth, stateFile, url: "", check: undefined };
  const server = await serve((request) => {
    host.requests.push(request);
    return host.answer;
  });
  onTestFinished(server.close);
  host.url = server.url;
  host.check = (config = "", env = {}, format = "json") =>
    cli(
      [
        "check",
        "--loops",
        folder,
        "--apply",
        "--state-file",
        stateFile,
        "--format",
        format,
        "--config",
        `timing: {clear-after: 0s}\n${config}`,
      ],
      {
        env: { WATCHDOG_WEBHOOK_URL: `${server.url}/${SECRET}`, ...env },
      },
    );
  return host;
}

it.each(["json", "slack", "discord", "ntfy"])(
  "posts as %s once for a failing loop and once for its recovery",
  async (format) => {
    const host = await createHost();
    for (const health of ["FAILING", "FAILING", "HEALTHY", "HEALTHY"]) {
      host.setHealth(health);
      await host.check(`notify: {format: ${format}}`);
    }
    expect(host.requests.map(({ method, url }) => `${method} ${url.pathname}`)).toEqual([
      `POST /${SECRET}`,
      `POST /${SECRET}`,
    ]);
    expect(host.requests.map(({ body }) => String(body))).toEqual([
      expect.stringContaining("loop_failing"),
      expect.stringMatching(/resolved.*loop_failing/is),
    ]);
  },
);

it("pings the heartbeat after each successful cycle, with the address's credentials in a header", async () => {
  const host = await createHost();
  const env = { WATCHDOG_WEBHOOK_URL: "", WATCHDOG_HEARTBEAT_URL: `${host.url.replace("//", "//me:p%40ss@")}/ping` };
  for (let cycle = 0; cycle < 2; cycle++) await host.check("", env);
  const ping = `GET Basic ${btoa("me:p@ss")}`;
  expect(host.requests.map(({ method, headers }) => `${method} ${headers.authorization}`)).toEqual([ping, ping]);
});

it.each([
  ["OK", "done", /^$/],
  ["OK (not found)", "failed", /no such check.*WATCHDOG_HEARTBEAT_URL/],
  ['{"ok":true}', "done", /^$/],
  ['{"ok":false,"msg":"Monitor not found or not active."}', "failed", /"ok": false.*WATCHDOG_HEARTBEAT_URL/],
  ["OK (rate limited)", "done", /ignored this ping/],
])("takes a heartbeat that is answered with 200 and %s as %s", async (bytes, status, reason) => {
  const host = await createHost();
  host.setHealth("HEALTHY");
  host.answer = { status: 200, bytes };
  const env = { WATCHDOG_HEARTBEAT_URL: host.url };
  const { code, stdout } = await host.check("", env);
  const ping = JSON.parse(stdout).responses.find(({ kind }) => kind === "heartbeat");
  expect([code, ping.status, ping.reason ?? ""]).toEqual([
    status === "done" ? 0 : 3,
    status,
    expect.stringMatching(reason),
  ]);
  expect((await host.check("", env, "text")).stdout.replace(/\s+/g, " ")).toContain(ping.reason ?? "");
});

it.each([
  ["https://discord.com/api/webhooks/1/x?thread_id=2", "https://discord.com/api/webhooks/1/x?thread_id=2&wait=true"],
  ["https://relay.example/hook?a=b%20c", "https://relay.example/hook?a=b%20c"],
])("posts a message for %s to %s, so that Discord confirms it", async (address, expected) => {
  const addresses = [];
  const transport = new Transport(async (url) => addresses.push(url) && new Response(""));
  await createWebhook(address, transport).post({ headers: {}, body: "" });
  expect(addresses).toEqual([expected]);
});

it("keeps Slack from linking bare domains, and Discord from showing escapes in a link", () => {
  expect(JSON.parse(slackMessage("docs.example.com/login").body).parse).toBe("none");
  const link = (name) => linked(DISCORD, DISCORD.text(name), "https://forge.example/1");
  expect(link("PR 7")).toBe("[PR 7](<https://forge.example/1>)");
  expect(link("test[a]")).toBe("test\\[a\\] ([link](<https://forge.example/1>))");
});

describe("the address appears in no output", () => {
  it.each([
    [{ status: 400, bytes: `bad ${SECRET}` }, /400.*notify.format/],
    [{ status: 404, bytes: `no ${SECRET}` }, /404.*WATCHDOG_WEBHOOK_URL/],
    [{ status: 200, json: { ok: false, error: SECRET } }, /200, but with/],
    [{ status: 503 }, /503.*next cycle/],
    [{ status: 302, headers: { location: `/moved/${SECRET}` } }, /redirected/],
  ])("when the webhook answers %j, and the post is made again next time", async (answer, reason) => {
    const host = await createHost();
    host.answer = answer;
    for (const format of ["json", "text", "markdown"]) {
      const { stdout, stderr } = await host.check("", {}, format);
      expect(stdout.replaceAll("\\", "")).toMatch(reason);
      expect(stdout + stderr + readFileSync(host.stateFile)).not.toMatch(new RegExp(`${SECRET}|127\\.0\\.0\\.1`));
    }
    host.answer = { status: 204 };
    for (let cycle = 0; cycle < 2; cycle++) await host.check();
    expect(host.requests).toHaveLength(4);
  });

  it.each(["WATCHDOG_WEBHOOK_URL", "WATCHDOG_HEARTBEAT_URL"])("when %s is not a web address", async (name) => {
    const host = await createHost();
    const { code, stdout, stderr } = await host.check("", { [name]: `hooks.example/${SECRET}` });
    expect([code, stdout, host.requests]).toEqual([2, "", []]);
    expect(stderr).toMatch(new RegExp(`${name}.*https://`));
    expect(stderr).not.toContain(SECRET);
  });
});

it.each([
  ["https://hooks.slack.com/services/T/B/x", "slack"],
  ["https://discord.com/api/webhooks/1/x", "discord"],
  ["https://discord.com/api/webhooks/1/x/slack", "slack"],
  ["https://ntfy.sh/topic", "ntfy"],
  ["https://notdiscord.example/hook", "json"],
])("sends to %s in the format %s", (address, format) => {
  expect(createWebhook(address, new Transport(() => expect.unreachable())).format).toBe(format);
});

it.each([
  ["notify: {format: teams}", /notify.format.*json, slack, discord, ntfy/],
  ["expect-scopes: {host: 90}", /expect-scopes.host.*unit/],
  ["expect-scopes: [host]", /expect-scopes.*host: 90m/],
  ["dispatch: {quality-enforcer: true}", /dispatch.quality-enforcer.*name of an OpenCode agent/],
  ["dispatch: {title-prefix: [AUTO]}", /title-prefix.*quotes/],
  ["dispatch: {enforcer: x}", /Did you mean "quality-enforcer"/],
])("says what is wrong with %s", async (config, message) => {
  const { code, stderr } = await cli(["check", "--loops", ".", "--config", config]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
