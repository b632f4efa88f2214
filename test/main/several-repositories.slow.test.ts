// Tests one cycle over several repositories through the CLI, on the fake GitHub.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { hookCommand, setHook } from "../../src/adapters/agents/hook-settings.js";
import { readMarker } from "../../src/text/marker.js";
import { fakeGitHub } from "../support/github/fake.js";
import { checkoutOf, cli, folderWith, scratch } from "../support/run.js";
import { serve } from "../support/server.js";
import { claudeLines, writeLines } from "../support/transcripts.js";

const RED = "failing_ci_on_master";
const AUDITS = "quality-gates,session-spot-check,supervisor-health,loops";
const ALL = ["acme/shop", "acme/billing", "acme/docs"];

async function fleet() {
  const github = await fakeGitHub();
  const [shop, billing, docs, ops] = [
    github.repo,
    ...["billing", "docs", "ops"].map((name) => github.addRepository(`acme/${name}`)),
  ];
  for (const repo of [shop, billing, docs, ops])
    repo.checkRun(repo.head ?? repo.push("Initial commit"), "test", "SUCCESS");
  const [posts, pings] = [[], []];
  const receiver = await serve(
    ({ url, body }) => (url.pathname === "/beat" ? pings.push(1) : posts.push(JSON.parse(body))) && { status: 200 },
  );
  onTestFinished(receiver.close);
  const [stateFile, transcripts] = [join(scratch(), "state.json"), scratch()];
  const env = {
    WATCHDOG_TOKEN: github.testRepo.token,
    WATCHDOG_WEBHOOK_URL: `${receiver.url}/hook`,
    WATCHDOG_HEARTBEAT_URL: `${receiver.url}/beat`,
  };
  const run = async (command, names, flags) => {
    const listed = names.flatMap((name) => ["--repository", name]);
    const only = flags.includes("--only") ? [] : ["--only", AUDITS];
    const args = [
      command,
      ...listed,
      "--api-url",
      github.testRepo.apiUrl,
      "--transcripts",
      transcripts,
      ...only,
      ...flags,
    ];
    const result = await cli(args, { env, now: github.testRepo.now });
    return { ...result, ...(result.stdout.startsWith("{") && JSON.parse(result.stdout)) };
  };
  const world = {
    ...{ github, shop, billing, docs, ops, posts, pings, stateFile, run, env },
    names: ALL,
    flags: [] as string[],
    /** Runs a cycle that writes, five minutes after the last. */
    cycle(...flags: string[]) {
      github.offset += 5 * 60_000;
      return run("check", world.names, [
        "--apply",
        "--state-file",
        stateFile,
        "--format",
        "json",
        ...world.flags,
        ...flags,
      ]);
    },
    breakMain: (repo) => repo.checkRun(repo.push("Break it"), "test", "FAILURE"),
    mendMain: (repo) => repo.checkRun(repo.push("Mend it"), "test", "SUCCESS"),
    /** Writes a session whose checkout has that remote. */
    session(id: string, repository: string, script) {
      const cwd = checkoutOf(`https://github.example/${repository}.git`);
      const claude = claudeLines({
        sessionId: id,
        cwd,
        timestamp: new Date(github.testRepo.now() + 1000).toISOString(),
      });
      writeLines(join(transcripts, `${id}.jsonl`), claude.prompt(), script(claude));
    },
    /** The types of the watchdog's open issues in each repository that has any. */
    open: () =>
      Object.fromEntries(
        [shop, billing, docs, ops].flatMap(({ name, issues }) => {
          const types = issues.flatMap(({ open, body }) => (open && readMarker(body)?.type) || []);
          return types.length > 0 ? [[name, types.sort()]] : [];
        }),
      ),
    sent: () =>
      posts.map((post) => [...post.new.map(({ id }) => `+${id}`), ...post.resolved.map(({ id }) => `-${id}`)].sort()),
    deny(name: string) {
      const [owner, short] = name.split("/");
      github.intercept = (request, answer) => {
        const isFor =
          request.url.pathname.includes(`/${name}`) ||
          (request.body.includes(`"${owner}"`) && request.body.includes(`"${short}"`));
        return isFor ? Promise.resolve({ status: 404, json: { message: "Not Found" } }) : answer();
      };
    },
    allow() {
      github.intercept = (_, answer) => answer();
    },
  };
  return world;
}

const forcedMerge = (claude) => [claude.bash("gh pr merge 3 --admin", "Merged"), claude.say("Merged.")];
const stuck = (claude) => Array.from({ length: 8 }, () => claude.bash("npm test", "boom", true));
const places = ({ findings }) => findings.map(({ type, repository }) => `${type} ${repository}`).sort();

describe("filing", () => {
  it("files each finding in its repository, with one status issue and one message, and says nothing twice", async () => {
    const world = await fleet();
    for (const repo of [world.shop, world.billing]) world.breakMain(repo);
    const report = await world.cycle();
    expect(report).toMatchObject({ code: 1, repository: null, repositories: ALL });
    expect(report.findings.map(({ id }) => id).sort()).toEqual([`${RED}:main@acme/billing`, `${RED}:main@acme/shop`]);
    expect(world.open()).toEqual({ "acme/shop": [RED, "status"], "acme/billing": [RED] });
    expect(world.billing.issues[0].title).toContain("acme/billing");

    await world.cycle();
    rmSync(world.stateFile);
    await world.cycle();
    world.mendMain(world.billing);
    for (let count = 0; count < 4; count++) await world.cycle();
    expect(world.sent()).toEqual([
      [`+${RED}:main@acme/billing`, `+${RED}:main@acme/shop`],
      [`-${RED}:main@acme/billing`],
    ]);
    expect([world.open(), world.pings.length]).toEqual([{ "acme/shop": [RED, "status"] }, 7]);
  });

  it("files everything in issues-repository, with one label", async () => {
    const world = await fleet();
    world.flags = ["--issues-repository", "acme/ops"];
    for (const repo of [world.shop, world.billing]) world.breakMain(repo);
    for (let count = 0; count < 2; count++) await world.cycle();
    expect(world.open()).toEqual({ "acme/ops": [RED, RED, "status"] });
    expect(world.ops.labels.filter(({ name }) => name === "watchdog")).toHaveLength(1);
  });

  it("writes nothing but its state in a cycle in which nothing has changed", async () => {
    const world = await fleet();
    world.breakMain(world.billing);
    for (let count = 0; count < 2; count++) await world.cycle();
    const { responses } = await world.cycle();
    expect(responses.map(({ kind }) => kind)).toEqual(["save-state", "heartbeat"]);
  });

  it("opens with a row for each repository, worst first", async () => {
    const world = await fleet();
    world.breakMain(world.docs);
    const { stdout } = await world.run("check", [...ALL, "acme/shpo"], ["--format", "markdown"]);
    const rows = stdout
      .split("\n")
      .slice(4, 8)
      .map((row) => row.replaceAll("\\", "").split(" | ").slice(0, 2).join(" "));
    expect(rows).toEqual([
      "| acme/docs 🔴\u00a0CRITICAL",
      "| acme/shpo ❓\u00a0not readable",
      expect.stringContaining("acme/shop"),
      expect.stringContaining("acme/billing"),
    ]);
  });
});

describe("sessions", () => {
  it("gives a forced merge one issue, one alert and one message, under the repository that the remote names", async () => {
    const world = await fleet();
    await world.cycle();
    world.session("merger", "Acme/Billing", forcedMerge);
    world.session("elsewhere", "other/thing", forcedMerge);
    const report = await world.cycle();
    await world.cycle();
    expect(places(report)).toEqual(["force_merge_detected acme/billing", "force_merge_detected null"]);
    expect(world.open()).toEqual({
      "acme/shop": ["force_merge_detected", "status"],
      "acme/billing": ["force_merge_detected"],
    });
    const alerts = world.shop.comments.filter(({ body }) => readMarker(body)?.kind === "alert");
    expect(alerts.map(({ body }) => body.includes("acme/billing session merger"))).toEqual([false, true]);
    expect(world.posts).toHaveLength(1);
  });

  it("files a stuck agent where it works, under that repository's settings", async () => {
    const world = await fleet();
    for (const name of ["billing", "docs"]) world.session(name, `acme/${name}`, stuck);
    const report = await world.cycle(
      "--config",
      "repositories: { acme/docs: { findings: { stuck_supervisor: false } } }",
    );
    expect(places(report)).toEqual(["stuck_supervisor acme/billing"]);
    expect(report.findings[0].id).toBe("stuck_supervisor:billing");
  });

  it("quotes nothing of a session in a public repository, and does quote one in a private one", async () => {
    const world = await fleet();
    world.docs.public = true;
    await world.cycle();
    for (const name of ["billing", "docs"]) world.session(name, `acme/${name}`, forcedMerge);
    await world.cycle();
    expect([world.billing, world.docs].map(({ issues }) => issues[0].body.includes("gh pr merge"))).toEqual([
      true,
      false,
    ]);
  });

  it("gives the repository of each finding with one repository too", async () => {
    const world = await fleet();
    world.breakMain(world.shop);
    world.session("here", "acme/shop", forcedMerge);
    world.session("elsewhere", "other/thing", forcedMerge);
    const loops = folderWith({
      "night/status.json": JSON.stringify({ state: "running", health: "FAILING", iterations: [] }),
    });
    const report = await world.run("check", ["acme/shop"], ["--format", "json", "--loops", loops]);
    expect(places(report)).toEqual([
      `${RED} acme/shop`,
      "force_merge_detected acme/shop",
      "force_merge_detected null",
      "loop_failing null",
      "loop_unbounded null",
    ]);
    expect(report).toMatchObject({ repository: "acme/shop", repositories: ["acme/shop"] });
  });
});

describe("commands", () => {
  it("pauses every repository from the status issue, and snoozes one from its own issue", async () => {
    const world = await fleet();
    world.flags = ["--config", "operators: [alice]"];
    for (const repo of [world.billing, world.docs]) world.breakMain(repo);
    await world.cycle();
    const silenced = async () => (await world.cycle()).findings.flatMap((one) => (one.silenced ? one.repository : []));

    // The status issue has the same number in its repository.
    world.billing.comment(1, "alice", "/watchdog snooze 2h");
    expect(await silenced()).toEqual(["acme/billing"]);
    world.shop.comment(1, "alice", "/watchdog pause 1h");
    expect((await silenced()).sort()).toEqual(["acme/billing", "acme/docs"]);
    rmSync(world.stateFile);
    world.shop.comment(1, "alice", "/watchdog resume");
    expect(await silenced()).toEqual(["acme/billing"]);
    expect(world.posts.flatMap(({ silences = [] }) => silences)).toMatchObject([
      { command: "snooze", repository: "acme/billing" },
      { command: "pause" },
    ]);
    expect(world.shop.issues[0].body).toContain("acme/billing#1");
  });
});

describe("a repository that cannot be read", () => {
  it("is reported once after three cycles, stops the heartbeat from the first, and resolves", async () => {
    const world = await fleet();
    await world.cycle();
    world.deny("acme/billing");
    const reports = [];
    for (let count = 0; count < 5; count++) reports.push(await world.cycle());
    expect(
      reports.map(({ code, findings }) => [code, findings.some(({ type }) => type === "repository_unwatched")]),
    ).toEqual([false, false, true, true, true].map((isFound) => [3, isFound]));
    expect([world.open(), world.pings.length]).toEqual([{ "acme/shop": ["repository_unwatched", "status"] }, 1]);
    world.allow();
    for (let count = 0; count < 4; count++) await world.cycle();
    expect(world.sent()).toEqual([["+repository_unwatched:acme/billing"], ["-repository_unwatched:acme/billing"]]);
    expect([world.open(), world.pings.length]).toEqual([{ "acme/shop": ["status"] }, 5]);
  });

  it("is one trouble, in the messages and in the digest, however many audits it blinds", async () => {
    const world = await fleet();
    const config = "notify: { min-severity: medium }\ntiming: { clear-after: 0s }";
    world.flags = ["--only", `${AUDITS},agent-runs`, "--config", config];
    await world.cycle();
    world.deny("acme/shop");
    for (let count = 0; count < 4; count++) await world.cycle();
    world.allow();
    await world.cycle();
    expect(world.sent()).toEqual([["+repository_unwatched:acme/shop"], ["-repository_unwatched:acme/shop"]]);
    const { resolved } = await world.run("report", ALL, ["--state-file", world.stateFile, "--format", "json"]);
    expect(resolved.map(({ id }) => id)).toEqual(["repository_unwatched:acme/shop"]);
  });

  it("keeps its findings open and unrepeated meanwhile", async () => {
    const world = await fleet();
    world.breakMain(world.billing);
    await world.cycle();
    world.deny("acme/billing");
    world.github.offset += 3_600_000;
    for (let count = 0; count < 2; count++) await world.cycle();
    world.allow();
    await world.cycle();
    expect([world.sent(), world.billing.issues.length]).toEqual([[[`+${RED}:main@acme/billing`]], 1]);
  });

  it("hides no other, even if it is the one with the status issue and the config", async () => {
    const world = await fleet();
    await world.cycle();
    world.deny("acme/shop");
    world.breakMain(world.docs);
    expect(await world.cycle()).toMatchObject({ code: 1 });
    await world.cycle();
    world.allow();
    await world.cycle();
    expect([world.sent(), world.open()]).toEqual([
      [[`+${RED}:main@acme/docs`]],
      { "acme/shop": ["status"], "acme/docs": [RED] },
    ]);
  });

  it("files nothing under a config that was never read, but reports and notifies", async () => {
    const world = await fleet();
    world.names = ["acme/shpo", "acme/docs"];
    world.breakMain(world.docs);
    const { code, audits } = await world.cycle();
    expect([code, world.sent(), world.open()]).toEqual([1, [[`+${RED}:main@acme/docs`]], {}]);
    expect(audits.find(({ repository }) => repository === "acme/shpo").reason).toContain("acme/shpo");
  });

  it("is filed in issues-repository when it is the only one watched", async () => {
    const world = await fleet();
    Object.assign(world, {
      names: ["acme/shpo"],
      flags: ["--issues-repository", "acme/ops", "--config-file", join(folderWith({ "c.yml": "" }), "c.yml")],
    });
    for (let count = 0; count < 3; count++) await world.cycle();
    expect(world.open()).toEqual({ "acme/ops": ["repository_unwatched", "status"] });
  });
});

describe("the list", () => {
  it("takes commas, lines and addresses, and watches a repository once however it is spelt", async () => {
    const world = await fleet();
    const names = [
      "acme/shop, acme/billing,",
      "ACME/Shop\n- acme/docs",
      "https://github.example/acme/billing/",
      "git@github.example:acme/docs.git",
    ];
    expect((await world.run("check", names, ["--format", "json"])).repositories).toEqual(ALL);
  });

  it.each(["shop", "acme/shop acme/docs", "https://user:secret@github.example/"])("refuses %j", async (name) => {
    const { code, stderr } = await cli(["check", "--repository", name]);
    expect([code, stderr.includes("OWNER/NAME"), stderr.includes("secret")]).toEqual([2, true, false]);
  });

  it("names an archived repository, and once a config that is not used", async () => {
    const world = await fleet();
    world.docs.archived = true;
    for (const repo of [world.shop, world.billing]) {
      repo.files[".github/watchdog.yml"] = "rules: evidence";
      repo.push("Add a config");
    }
    const [first, second] = [await world.cycle(), await world.cycle()];
    expect(first.stderr).toMatch(/acme\/docs is archived/);
    expect([first, second].map(({ stderr }) => stderr.match(/watchdog\.yml in \S+/g))).toEqual([
      ["watchdog.yml in acme/billing"],
      null,
    ]);
  });

  it("keeps the issues of a job for each repository, replaces their status issues, and repeats no message", async () => {
    const world = await fleet();
    const flags = ["--issues-repository", "acme/ops", "--scope", "repo"];
    for (const repo of [world.shop, world.billing]) world.breakMain(repo);
    for (const name of ALL) await world.run("check", [name], ["--apply", ...flags]);
    const before = world.posts.length;
    for (let count = 0; count < 2; count++) await world.cycle(...flags);
    expect([world.open(), world.ops.issues.length, world.posts.length]).toEqual([
      { "acme/ops": [RED, RED, "status"] },
      6,
      before,
    ]);
  });

  it("carries a state file from one repository to several and back", async () => {
    const world = await fleet();
    world.breakMain(world.shop);
    const numbers = [];
    for (const names of [["acme/shop"], ALL, ALL, ["acme/shop"], ["acme/shop"]]) {
      world.names = names;
      numbers.push((await world.cycle()).cycle);
    }
    expect([numbers, world.posts.length]).toEqual([[1, 2, 3, 4, 5], 1]);
    expect(world.shop.issues.filter(({ body }) => readMarker(body).type === RED)).toHaveLength(1);
  });

  it.each([
    { before: ["acme/shop"], worksIn: "other/thing" },
    { before: ["acme/shop"], worksIn: "acme/billing" },
    { before: ["acme/shop", "acme/docs"], worksIn: "acme/billing" },
  ])("neither repeats nor resolves a finding on a session in $worksIn as $before grows", async (change) => {
    const world = await fleet();
    world.names = change.before;
    await world.cycle();
    world.session("circling", change.worksIn, stuck);
    world.session("merger", change.worksIn, forcedMerge);
    await world.cycle();
    const before = [...world.sent()];
    expect(before.flat().map((id) => id.split(":")[0])).toEqual(["+force_merge_detected", "+stuck_supervisor"]);
    world.names = ALL;
    const flags = ["--config", "timing: { clear-after: 1m }"];
    await world.cycle(...flags);
    expect((await world.cycle(...flags)).findings).toHaveLength(2);
    expect([world.sent(), world.open()["acme/billing"]]).toEqual([before, undefined]);
    expect(world.open()["acme/shop"].filter((type) => type !== "status")).toEqual(["force_merge_detected"]);
  });

  it("keeps a renamed repository's state when the list takes its new name", async () => {
    const world = await fleet();
    await world.cycle();
    world.flags = ["--config", "caps: { issues: 0 }"];
    world.breakMain(world.billing);
    await world.cycle();
    world.github.renameRepository(world.billing, "acme/invoices");
    expect((await world.cycle()).stderr).toContain("acme/billing is now called acme/invoices");
    world.names = ["acme/shop", "acme/invoices"];
    await world.cycle();
    rmSync(world.stateFile);
    await world.cycle();
    expect(world.sent()).toEqual([[`+${RED}:main@acme/billing`]]);
  });

  it("keeps the host's history for the digest, from one repository to several and back", async () => {
    const world = await fleet();
    world.names = ["acme/shop"];
    await world.cycle();
    const state = JSON.parse(readFileSync(world.stateFile, "utf8"));
    const wake = { at: state.recent[0], kind: "wake-cell", target: "lab", findings: [], status: "done" };
    writeFileSync(world.stateFile, JSON.stringify({ ...state, history: { ...state.history, recovered: [wake] } }));
    for (const names of [ALL, ["acme/shop"]]) {
      world.names = names;
      await world.cycle();
      const { recovered } = await world.run("report", names, ["--state-file", world.stateFile, "--format", "json"]);
      expect(recovered).toMatchObject([{ kind: "wake-cell", target: "lab" }]);
    }
  });

  it("keeps the host's paths off an issue that a public repository has from when it was watched alone", async () => {
    const world = await fleet();
    const home = scratch();
    mkdirSync(join(home, ".claude"));
    const command = hookCommand(["/opt/private/node", join(home, "dist/cli.js"), "hook"]);
    await setHook(join(home, ".claude/settings.json"), ["PreToolUse"], command);
    Object.assign(world.env, { HOME: home });
    world.docs.public = true;
    world.flags = ["--agents", "--config", "findings: { hook_failing: { severity: high } }"];
    for (const names of [["acme/docs"], ALL]) {
      world.names = names;
      await world.cycle();
      expect(world.open()["acme/docs"]).toContain("hook_failing");
      expect(world.docs.issues.map(({ body }) => body).join()).not.toContain("/opt/private");
    }
  });

  it("says that a public status issue shows a private repository's findings", async () => {
    const world = await fleet();
    const notes = async () => (await world.run("check", ALL, ["--format", "json"])).stderr.match(/\S+ is private/g);
    expect(await notes()).toBeNull();
    world.shop.public = world.docs.public = true;
    expect(await notes()).toEqual(["acme/billing is private"]);
  });
});

it("judges a change to the shared config once, and sees what it hides in any repository", async () => {
  const world = await fleet();
  world.breakMain(world.billing);
  await world.cycle();
  world.shop.files[".github/watchdog.yml"] = "repositories: { acme/billing: { audits: { quality-gates: false } } }";
  world.mendMain(world.shop);
  const { findings } = await world.cycle();
  expect(findings).toMatchObject([{ type: "config_changed", severity: "high" }]);
});

it("has every repository's resolved findings and pull requests in the digest", async () => {
  const world = await fleet();
  world.breakMain(world.billing);
  await world.cycle();
  world.mendMain(world.billing);
  for (let count = 0; count < 4; count++) await world.cycle();
  for (const repo of [world.shop, world.docs]) repo.openPull("Add the cart", { draft: true });
  const { resolved, open } = await world.run("report", ALL, ["--state-file", world.stateFile, "--format", "json"]);
  expect(resolved).toMatchObject([{ id: `${RED}:main@acme/billing`, repository: "acme/billing" }]);
  expect(open.map(({ repository, state }) => `${repository} ${state}`)).toEqual(["acme/shop draft", "acme/docs draft"]);
});

it.each([1, 2, 3])("doubles no issue or alert while writes fail and state is lost, seed %i", async (seed) => {
  const world = await fleet();
  let state = seed * 7919;
  const chance = (share: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647 < share;
  };
  await world.cycle();
  // A write fails before or after it has taken effect.
  world.github.intercept = async (request, answer) => {
    if (request.method === "GET" || request.url.pathname === "/graphql" || !chance(0.3)) return answer();
    if (chance(0.5)) await answer();
    return { status: 502, json: { message: "Bad Gateway" } };
  };
  for (const repo of [world.shop, world.billing, world.docs]) {
    world.breakMain(repo);
    world.session(repo.name.slice(5), repo.name, forcedMerge);
    for (let count = 0; count < 2; count++) {
      if (chance(0.4)) rmSync(world.stateFile, { force: true });
      await world.cycle();
    }
  }
  world.allow();
  for (let count = 0; count < 2; count++) await world.cycle();
  const types = [RED, "force_merge_detected"];
  expect(world.open()).toEqual({ "acme/shop": [...types, "status"], "acme/billing": types, "acme/docs": types });
  expect(world.shop.comments.filter(({ body }) => readMarker(body)?.type === "force_merge_detected")).toHaveLength(3);
  expect(new Set(world.sent().flat()).size).toBe(6);
});
