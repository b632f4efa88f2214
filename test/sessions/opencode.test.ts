// Tests reading agent sessions from a fake OpenCode server. Each call of `cycle` reads what is new since the last call.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { DAY } from "../../src/model/time.js";
import { fakeOpenCode } from "../support/opencode/fake.js";
import { cli, scratch } from "../support/run.js";
import { claudeLines, writeLines } from "../support/transcripts.js";
import { runCommands, setUpOpenCode } from "./opencode-support.js";

const HTML = [200, "text/html", "<html>Sign in</html>"];
const json = (status: number, body: unknown) => [status, "application/json", JSON.stringify(body)];

describe.each([1, 2])("OpenCode %i.x", (generation) => {
  it("pages back to the last message that it read, and gives each call once although all have the same id", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    const session = server.start("a");
    for (const count of [450, 0, 99, 100, 101, 700]) {
      const commands = runCommands(session, count);
      expect((await cycle()).commands).toEqual(commands);
    }
    expect((await cycle()).session).toMatchObject({
      toolCalls: 1450,
      recent: { length: 60 },
      context: { used: 1050, limit: 100_000 },
    });
  });

  it("gives a running call again once it has ended, even behind a later prompt", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    const session = server.start("a").add({ command: "git push", running: true }).add({ prompt: true });
    expect((await cycle()).commands).toEqual(["git push (running)"]);
    session.messages[1].running = false;
    expect(await cycle()).toMatchObject({ commands: ["git push"], session: { toolCalls: 1 } });
    expect((await cycle()).commands).toEqual([]);
  });

  it("continues after the last message that it read was reverted", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    const session = server.start("a").ran("kept").ran("reverted");
    await cycle();
    session.ran("new").messages.splice(2, 1);
    expect((await cycle()).commands).toEqual(["new"]);
  });

  it("sends no request about an unchanged session, or about a folder with no recent activity", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    server.start("done").ran("ls").finish();
    server
      .start("old", { updated: Date.now() - 2 * DAY, directory: "/srv/gone" })
      .ran("ls")
      .finish();
    await cycle();
    server.requests.length = 0;
    expect((await cycle()).rows).toMatchObject([
      { state: "finished", toolCalls: 1 },
      { state: "idle", toolCalls: undefined },
    ]);
    expect(server.requests.filter((url) => /message|gone/.test(url))).toEqual([]);
  });

  it("follows a turn for as long as the server runs it, however long ago it last changed", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    const session = server.start("a").add({ command: "make", running: true });
    const after = async (days: number) => (await cycle({ now: Date.now() + days * DAY })).session;
    for (const days of [0, 2, 4]) expect(await after(days)).toMatchObject({ state: "working", isOpen: true });
    session.busy = false;
    expect(await after(6)).toMatchObject({ state: "idle" });
  });

  it("does not mistake a session that starts between two requests for a crashed one", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    const session = server.start("a").finish();
    const listedAt = session.updated;
    session.add({ prompt: true }).add({ command: "make", running: true });
    expect((await cycle()).session.state).toBe("crashed");
    session.updated = listedAt;
    expect((await cycle()).session.state).toBe("working");
  });

  it("skips a message part of an unknown type", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    server.start("a").add({ command: "ls", parts: [{ type: "hologram" }, null, 7, { type: "text", text: {} }] });
    expect(await cycle()).toMatchObject({ commands: ["ls"], unchecked: [] });
  });

  it.each([HTML, json(500, {}), json(404, {}), json(200, { odd: true })])(
    "loses no call of a session whose messages are answered with %i %s",
    async (...fault) => {
      const { server, cycle } = await setUpOpenCode(generation);
      const sessions = [server.start("a").ran("old"), server.start("b")];
      await cycle();
      for (const session of sessions) session.ran(`in ${session.id}`);
      server.fault = ({ pathname }) => pathname.endsWith("/a/message") && fault;
      expect(await cycle()).toMatchObject({
        commands: ["in b"],
        complete: false,
        sessions: [{ id: "b" }],
        unchecked: [{ subject: "a" }],
      });
      server.fault = undefined;
      expect((await cycle()).commands).toEqual(["in a"]);
    },
  );

  it("fails, instead of returning an empty list, when no session can be read", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    server.start("a");
    server.start("old", { updated: 1, busy: false, directory: "/srv/gone" });
    server.fault = ({ pathname }) => /status|active/.test(pathname) && HTML;
    await expect(cycle()).rejects.toThrow("with a web page");
  });

  it("judges a session whose todo list cannot be read", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    server.start("a").ran("ls");
    server.fault = ({ pathname }) => pathname.endsWith("/todo") && HTML;
    const unchecked = generation === 1 ? [{ subject: "a", failed: false }] : [];
    expect(await cycle()).toMatchObject({ commands: ["ls"], session: { state: "working" }, unchecked });
  });

  it("quotes another project's sessions only when no repository is watched", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    server.start("ours");
    server.start("theirs", { projectID: "other", directory: "/srv/other" });
    const quotable = ({ sessions }) => Object.fromEntries(sessions.map(({ id, quotable }) => [id, quotable]));
    expect(quotable(await cycle())).toEqual({ ours: true, theirs: true });
    expect(quotable(await cycle({ repository: "acme/widgets" }))).toEqual({ ours: true, theirs: false });
  });

  it.each(["json", "text", "markdown"])("lets no key or secret into %s or into state", async (format) => {
    const { server } = await setUpOpenCode(generation);
    const token = `ghp_${"a1".repeat(18)}`;
    server.start("a", { title: `Use ${token}` }).ran(`GH_TOKEN=${token} gh pr merge 7 --admin # hunter2hunter2`, token);
    const state = join(scratch(), "state.json");
    const env = { OPENCODE_SERVER_PASSWORD: "hunter2hunter2" };
    const { stdout, stderr } = await cli(
      ["check", "--opencode", server.url, "--state-file", state, "--format", format],
      { env },
    );
    expect(stdout).toContain("gh pr merge 7 --admin");
    expect(stdout + stderr + readFileSync(state, "utf8")).not.toMatch(/a1a1|providerkey|hunter2/);
  });
});

describe("a server that cannot be read", () => {
  const flags = [
    "--only",
    "supervisor-health,session-spot-check",
    "--config",
    "supervisors: [architect]",
    "--format",
    "json",
  ];

  it.each([
    ["wants a password", json(401, {}), /needs a password. Set OPENCODE_SERVER_PASSWORD/],
    ["is a web page", HTML, /not as OpenCode's API/],
    ["is another API", json(200, []), /not as OpenCode's API/],
    ["is dead", undefined, /Could not reach .*ECONNREFUSED.* Check --opencode/],
  ])("makes the audits unknown, instead of counting as having no sessions, if it %s", async (_, fault, reason) => {
    const server = await fakeOpenCode(1);
    onTestFinished(server.close);
    server.fault = () => fault;
    if (!fault) server.close();
    const { code, stdout } = await cli(["check", "--opencode", server.url, ...flags]);
    const unknown = { status: "unknown", reason: expect.stringMatching(reason) };
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 3, audits: [unknown, unknown], findings: [] });
  });

  it("does not stop transcripts from being read, or make a supervisor count as missing", async () => {
    const server = await fakeOpenCode(1);
    onTestFinished(server.close);
    server.fault = () => json(401, {});
    const path = writeLines(join(scratch(), "a.jsonl"), claudeLines().bash("ls"));
    const report = JSON.parse((await cli(["check", "--opencode", server.url, "--transcripts", path, ...flags])).stdout);
    expect(report).toMatchObject({
      findings: [],
      sessions: [{ id: "s1" }],
      requests: { opencode: server.requests.length },
    });
    expect(report.audits[0].unchecked[0].reason).toContain("needs a password");
  });

  it.each(["localhost:4096", "http://me:secretword@127.0.0.1:1"])("refuses the address %s", async (url) => {
    const { code, stderr } = await cli(["check", "--opencode", url]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/--opencode \(or the action.s opencode input\) (?:must be|holds credentials)/);
    expect(stderr).not.toContain("secretword");
  });
});
