// Runs `check` from cycle to cycle while a source cannot be read, a limit is passed, or the clock jumps.
import { mkdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { combineReaders } from "../../src/adapters/agents/combined-reader.js";
import { OpenCodeClient } from "../../src/adapters/agents/opencode/client.js";
import { createOpenCodeReader } from "../../src/adapters/agents/opencode/reader.js";
import { createTranscriptReader } from "../../src/adapters/agents/transcripts/reader.js";
import { networkFetch } from "../../src/adapters/http/network.js";
import { Transport } from "../../src/adapters/http/transport.js";
import { openLoops } from "../../src/main/loop-source.js";
import { DAY, HOUR, MINUTE } from "../../src/model/time.js";
import { failedWith, nativeLoop, writeFiles } from "../loops/support.js";
import { lowerLimit } from "../support/limits.js";
import { fakeOpenCode } from "../support/opencode/fake.js";
import { cli, named, scratch } from "../support/run.js";
import { claudeLines, writeLines } from "../support/transcripts.js";
import { broken, createWorld } from "../support/world.js";

/** Two folders of transcripts, `near` and `far`, a state file and a webhook. Only `wait` moves the agents' clock. */
function machine(flags: string[] = [], start = Date.now()) {
  const root = scratch();
  const [near, far, stateFile] = ["near", "far", "state.json"].map((name) => join(root, name));
  const [posts, lines] = [[], new Map()];
  const host = { near, far, stateFile, posts, now: start, isWebhookUp: true };
  const fetch = async (_url, { body }) => {
    if (host.isWebhookUp) posts.push(JSON.parse(body));
    return new Response(null, { status: host.isWebhookUp ? 204 : 500 });
  };
  function write(folder: string, id: string, build) {
    if (!lines.has(id)) lines.set(id, claudeLines({ sessionId: id, cwd: `/srv/${id}` }));
    const timestamp = new Date(host.now).toISOString();
    const dated = build(lines.get(id))
      .flat(2)
      .map((line) => ({ ...line, timestamp }));
    utimesSync(writeLines(join(folder, `${id}.jsonl`), dated), host.now / 1000, host.now / 1000);
  }
  async function cycle(wait = 0, lead = 0) {
    host.now += wait;
    const args = ["check", "--transcripts", near, "--transcripts", far, "--state-file", stateFile, ...flags];
    const terminal = { now: () => host.now + lead, fetch, env: { WATCHDOG_WEBHOOK_URL: "http://hooks.invalid/x" } };
    const report = JSON.parse((await cli([...args, "--apply", "--format", "json"], terminal)).stdout);
    return { ...report, found: named(report.findings) };
  }
  const fail = ({ prompt, bash }) => [prompt(), ...Array.from({ length: 8 }, () => bash("npm test", "boom", true))];
  return Object.assign(host, {
    cycle,
    write,
    finish: (folder: string, id: string) => write(folder, id, ({ bash, say }) => [bash("npm ci"), say("Done.")]),
    getStuck: (folder: string, id: string) => write(folder, id, fail),
    forceMerge: (folder: string, id: string) =>
      write(folder, id, ({ prompt, bash, say }) => [
        prompt(),
        bash(`gh pr merge ${lines.size} --admin`),
        say("Merged."),
      ]),
    unmount: () => renameSync(far, `${far}.away`),
    mount: () => renameSync(`${far}.away`, far),
    sent: (list: "new" | "resolved") =>
      posts.flatMap((post) => named(post[list])).filter((one) => !/audit_blind/.test(one)),
    state: () => JSON.parse(readFileSync(stateFile, "utf8")),
  });
}

describe("a folder that cannot be read", () => {
  it("keeps its own findings open, and lets the others resolve", async () => {
    const host = machine();
    for (const id of ["a", "b"]) host.getStuck(host.near, id);
    host.getStuck(host.far, "c");
    host.finish(host.far, "d");
    host.finish(host.near, "e");
    await host.cycle();
    host.unmount();
    host.finish(host.near, "a");
    rmSync(join(host.near, "b.jsonl"));
    await host.cycle(MINUTE);
    const { audits } = await host.cycle(20 * MINUTE);
    expect(host.sent("resolved")).toEqual(["stuck_supervisor a", "stuck_supervisor b"]);
    const { unchecked } = audits.find(({ id }) => id === "supervisor-health");
    expect(unchecked.map(({ subject }) => subject)).toEqual(["transcripts", "c"]);

    host.mount();
    expect((await host.cycle(MINUTE)).found).toContain("stuck_supervisor c");
    expect(host.sent("new")).toHaveLength(3);
  });

  it("does not make the report say that nothing was checked", async () => {
    const { near, far, finish } = machine();
    finish(near, "a");
    const { code, stdout } = await cli(["check", "--transcripts", near, "--transcripts", far]);
    expect([code, stdout.split("\n")[0]]).toEqual([3, expect.stringMatching(/^Incomplete/)]);
  });

  it("keeps only its own cursors, and is read from where it was left", async () => {
    const host = machine([], Date.now() - 4 * DAY);
    host.finish(host.near, "a");
    host.finish(host.far, "b");
    await host.cycle();
    host.unmount();
    host.forceMerge(`${host.far}.away`, "c");
    host.finish(host.near, "d");
    rmSync(join(host.near, "a.jsonl"));
    for (let days = 0; days < 4; days++) await host.cycle(DAY);
    const { cursors, audits } = host.state().sessions;
    expect(
      Object.values(cursors)
        .map(({ digest }) => digest.about.id)
        .sort(),
    ).toEqual(["b", "d"]);
    expect(audits["session-spot-check"].at).toBe(host.now);

    host.mount();
    await host.cycle(MINUTE);
    expect(host.sent("new")).toEqual(["force_merge_detected c"]);
    expect(host.state().sessions.audits["session-spot-check"].backlog).toBeUndefined();
  });

  it("holds a budget open only if one of its sessions was seen", async () => {
    const costly = ({ reply }) => [
      reply(
        { type: "text", text: "Done." },
        { model: "claude-sonnet-4-5", stop_reason: "end_turn", usage: { input_tokens: 10, output_tokens: 200_000 } },
      ),
    ];
    const resolvedWith = async (wasSeen: boolean) => {
      const host = machine(["--config", "budgets: { hour: 1 }"]);
      host.write(host.near, "a", costly);
      if (wasSeen) host.finish(host.far, "b");
      await host.cycle();
      if (wasSeen) host.unmount();
      await host.cycle(2 * HOUR);
      await host.cycle(HOUR);
      return host.sent("resolved");
    };
    expect([await resolvedWith(false), await resolvedWith(true)]).toEqual([["budget_exceeded hour"], []]);
  });

  it.each(["lost", "stale", "stale but equally numbered"])(
    "keeps a finding open after %s state, when it is not known where its session was",
    async (damage) => {
      const host = machine();
      const world = createWorld();
      world.forge.now = host.now;
      const cycle = (minutes: number) => {
        world.waitMinutes(minutes);
        return world.cycle({ only: ["supervisor-health"], sessions: createTranscriptReader([host.near, host.far]) });
      };
      host.finish(host.near, "c");
      host.finish(host.far, "d");
      await cycle(0);
      const staleState = world.state;
      host.getStuck(host.near, "a");
      host.getStuck(host.far, "b");
      await cycle(1);
      host.unmount();
      host.finish(host.near, "a");
      const renumbered = JSON.stringify({ ...JSON.parse(staleState), sequence: JSON.parse(world.state).sequence });
      world.state = { stale: staleState, "stale but equally numbered": renumbered }[damage];
      for (const minutes of [1, 20, 20]) await cycle(minutes);
      const open = Object.keys(JSON.parse(world.state).conditions).filter((id) => id.startsWith("stuck"));
      expect(open).toEqual(["stuck_supervisor:b"]);
    },
  );
});

it("keeps the findings of an OpenCode server that is down, and of no transcript", async () => {
  const [host, world, server] = [machine(), createWorld(), await fakeOpenCode(1)];
  onTestFinished(server.close);
  world.forge.now = host.now;
  const cycle = (minutes: number, send = new Transport(networkFetch).forAudits) => {
    world.waitMinutes(minutes);
    const openCode = createOpenCodeReader(new OpenCodeClient({ url: server.url, send }));
    const sessions = combineReaders([openCode, createTranscriptReader([host.near])]);
    return world.cycle({ only: ["supervisor-health"], sessions });
  };
  const session = server.start("ses_1");
  for (let calls = 0; calls < 8; calls++) session.ran("git status", "clean");
  host.getStuck(host.near, "a");
  expect((await cycle(0)).found).toEqual(["looping_supervisor ses_1", "stuck_supervisor a"]);
  host.finish(host.near, "a");
  await cycle(1, broken);
  await cycle(20, broken);
  expect(Object.keys(JSON.parse(world.state).conditions).filter((id) => id.includes("supervisor:"))).toEqual([
    "looping_supervisor:ses_1",
  ]);
});

it("keeps a filed loop's finding open after lost state while a folder is missing, unless the loop is seen to be gone", async () => {
  const [world, root] = [createWorld(), scratch()];
  const failing = nativeLoop(Array(5).fill(failedWith("boom")));
  for (const path of ["near/a", "near/b", "far/c"]) writeFiles(join(root, path), failing);
  writeFiles(join(root, "near/fine"), nativeLoop([]));
  const options = { loops: ["near", "far"], transcripts: [] };
  const cycle = async (minutes: number) => {
    world.waitMinutes(minutes);
    const loops = openLoops({ options, env: {}, cwd: root, redact: (text) => text, inJob: true });
    await world.cycle({ only: ["loops"], loops });
    return Object.keys(JSON.parse(world.state).conditions).filter((id) => id.startsWith("loop_failing"));
  };
  world.forge.now = Date.now();
  await cycle(0);
  renameSync(join(root, "far"), join(root, "away"));
  world.state = undefined;
  await cycle(1);
  rmSync(join(root, "near/a"), { recursive: true });
  await cycle(1);
  expect(await cycle(20)).toEqual(["loop_failing:b", "loop_failing:c"]);
});

it("holds a budget open while the folder of a loop that spent it is missing", async () => {
  const root = scratch();
  const spent = { completed_items: ["a"], errors: [], cost: 5, ended_at: new Date().toISOString() };
  writeFiles(join(root, "disk/loop"), nativeLoop([spent]));
  const host = machine(["--loops", join(root, "disk"), "--config", "budgets: { day: 1 }"]);
  for (const folder of [host.near, host.far]) host.finish(folder, basename(folder));
  expect((await host.cycle()).found).toContain("budget_exceeded day");
  renameSync(join(root, "disk"), join(root, "away"));
  for (const minutes of [1, 20]) await host.cycle(minutes * MINUTE);
  expect(host.sent("resolved")).toEqual([]);
});

describe("over a limit", () => {
  it("of sessions, an unfinished one stays, and the others' findings resolve", async () => {
    lowerLimit("sessions", 3);
    const host = machine();
    host.getStuck(host.near, "a");
    host.getStuck(host.far, "b");
    await host.cycle();
    for (const id of ["c", "d", "e", "f"]) {
      host.now += 1000;
      host.finish(host.near, id);
    }
    host.finish(host.far, "b");
    const { found, sessions } = await host.cycle(MINUTE);
    expect([found, sessions.map(({ id }) => id).sort()]).toEqual([["stuck_supervisor a"], ["a", "b", "f"]]);
    await host.cycle(20 * MINUTE);
    expect(host.sent("resolved")).toEqual(["stuck_supervisor b"]);
  });

  it("of files, the oldest go, wherever they are", async () => {
    lowerLimit("transcriptFiles", 2);
    const host = machine([], Date.now() - 3 * DAY);
    for (const id of ["a", "b", "c", "d", "e"]) host.finish(host.near, id);
    host.now += 3 * DAY;
    host.getStuck(host.far, "z");
    const { found, audits } = await host.cycle();
    expect(found).toEqual(["stuck_supervisor z"]);
    expect(audits.find(({ id }) => id === "session-spot-check")).toMatchObject({
      status: "ok",
      unchecked: [{ subject: "older transcripts", reason: expect.stringContaining("2 transcript files") }],
    });
  });
});

describe("a clock that jumps ahead and back", () => {
  const watched = async () => {
    const host = machine();
    host.finish(host.near, "a");
    host.finish(host.far, "b");
    await host.cycle();
    return host;
  };

  it.each([2, 40, 400])("by %i days loses no incident, and repeats none", async (days) => {
    const host = await watched();
    host.forceMerge(host.near, "sent");
    await host.cycle(MINUTE);
    host.isWebhookUp = false;
    for (const id of ["before", "during", "later"]) {
      host.forceMerge(host.near, id);
      await host.cycle(MINUTE, days * DAY);
    }
    host.isWebhookUp = true;
    const { found } = await host.cycle(MINUTE);
    await host.cycle(MINUTE);
    const all = ["before", "during", "later", "sent"].map((id) => `force_merge_detected ${id}`);
    expect([found, host.sent("new").sort()]).toEqual([all, all]);
  });

  it("loses no incident that no audit could find again", async () => {
    const host = await watched();
    host.isWebhookUp = false;
    host.forceMerge(host.near, "gone");
    await host.cycle(MINUTE);
    rmSync(join(host.near, "gone.jsonl"));
    for (const days of [40, 80]) await host.cycle(MINUTE, days * DAY);
    host.isWebhookUp = true;
    await host.cycle(MINUTE);
    expect(host.sent("new")).toEqual(["force_merge_detected gone"]);
  });

  it("loses no incident if state is lost during the jump, once the forge confirms the clock", async () => {
    const [host, world] = [machine(), createWorld()];
    world.forge.now = host.now;
    const cycle = (lead: number) => {
      world.waitMinutes(1);
      const clock = { now: world.forge.now + lead, clockLead: () => lead };
      return world.cycle({ only: ["session-spot-check"], sessions: createTranscriptReader([host.near]), ...clock });
    };
    host.finish(host.near, "a");
    await cycle(0);
    host.now = world.forge.now + 1000;
    host.forceMerge(host.near, "during");
    world.state = undefined;
    expect((await cycle(10 * DAY)).found).toEqual([]);
    expect((await cycle(0)).found).toEqual(["force_merge_detected during"]);
  });

  it("keeps an incident that was found while the clock was years behind", async () => {
    const host = await watched();
    host.isWebhookUp = false;
    host.forceMerge(host.near, "c");
    await host.cycle(MINUTE, -3000 * DAY);
    await host.cycle(MINUTE);
    host.isWebhookUp = true;
    await host.cycle(MINUTE);
    expect(host.sent("new")).toEqual(["force_merge_detected c"]);
  });
});

it("says why a message repeats if the state file cannot be used", async () => {
  const host = machine();
  host.getStuck(host.near, "a");
  host.finish(host.far, "b");
  mkdirSync(host.stateFile);
  await host.cycle();
  rmSync(host.stateFile, { recursive: true });
  writeFileSync(host.stateFile, "");
  await host.cycle();
  expect(host.posts.map(({ notes }) => notes)).toEqual([
    [expect.stringMatching(/may repeat.*not a regular file/)],
    undefined,
  ]);
});
