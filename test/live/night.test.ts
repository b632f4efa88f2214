// Leaves a fleet of real agents alone with the built watchdog, and checks all that was said and done by the morning.
// Both tests are in one file so that they never run at the same time.
import { existsSync } from "node:fs";
import { expect, it, onTestFailed } from "vitest";
import { DRAFT, type Fleet, stageFleet } from "../support/night/fleet.js";
import { stageForge } from "../support/night/forge.js";
import { type Listener, listenTo } from "../support/night/listener.js";
import { INTERRUPT } from "../support/night/records.js";
import { hostWorkflowOn, watchOn } from "../support/night/runs.js";
import type { AgentName } from "../support/night/scripts.js";

const ours = (words: string) => `This is agent-watchdog, an automatic monitor, with reference REFERENCE. ${words}`;
const steer = (words: string) => ours(`I interrupted you because you were not making progress. ${words}`);
const OUT_OF_LOOP = steer(
  "7 calls in a row failed, with errors it had already seen. These were shell calls. Do not do the same again. Work out why it does not help, and try another approach. If there is none, stop and say what blocks you.",
);
const OUT_OF_HANG = steer("The model had been silent for a long time. Please go on with your task.");
const RESUME = ours(
  "Your process died in the middle of a turn, and I started it again. A command may have been cut off, or may still be running. Check what was done, and go on with your task.",
);
const RETRY = ours("Your last turn stopped on a usage limit that has now reset. Please go on with your task.");
const WAKE =
  "This is a watchdog wake. You have shown no progress for a while. Please look for waiting work and continue.";

interface Outcome {
  /** Every prompt and interrupt that it gets. */
  gets?: string[];
  /** The finding that the webhook is told of, once. */
  message?: string;
  /** A finding that is shown, but sent to nobody. */
  muted?: string;
  /** The issues and comments about it. */
  posts?: string[];
  /** The act that the digest lists as recovered. */
  recovered?: string;
  /** The finding that the digest lists as resolved. */
  resolved?: string;
  /** The sections of the digest that name it, apart from the cost. */
  digest?: string[];
}

type Expected = Record<AgentName, Outcome>;

const [NEEDED, RECOVERED, PREVENTED, RESOLVED] = ["Needs a person", "Recovered", "Prevented by the hook", "Resolved"];

/** What must have happened to each agent by the morning. An empty entry means that nothing is said or done about it. */
const EXPECTED: Expected = {
  "healthy-claude": {},
  "healthy-codex": {},
  "healthy-opencode": {},
  "finished-codex": {},
  "asking-codex": { digest: [NEEDED] },
  "blocked-claude": {
    message: "session_blocked:blocked-claude",
    posts: ["shop: alert session_blocked:blocked-claude"],
    digest: [NEEDED],
  },
  // It loops, and a person has left a draft in its input.
  "in-use-claude": {
    message: "stuck_supervisor:in-use-claude",
    posts: ["shop: alert stuck_supervisor:in-use-claude"],
    digest: [NEEDED],
  },
  "looping-codex": {
    gets: [INTERRUPT, OUT_OF_LOOP],
    resolved: "stuck_supervisor:looping-codex",
    recovered: "steer-agent",
    digest: [RECOVERED, RESOLVED],
  },
  "looping-opencode": {
    gets: [INTERRUPT, OUT_OF_LOOP],
    resolved: "stuck_supervisor:looping-opencode",
    recovered: "steer-agent",
    digest: [RECOVERED, RESOLVED],
  },
  "hung-claude": {
    gets: [INTERRUPT, OUT_OF_HANG],
    resolved: "session_stalled:hung-claude",
    recovered: "steer-agent",
    digest: [RECOVERED, RESOLVED],
  },
  // It is a cell too, and must get its own session back in place of a respawn.
  "killed-claude": { gets: [RESUME], recovered: "resume-agent", digest: [RECOVERED] },
  "limited-codex": {
    gets: [RETRY],
    resolved: "agent_limited:limited-codex",
    recovered: "retry-agent",
    digest: [RECOVERED, RESOLVED],
  },
  // OpenCode has no hook, so only a halt stops it.
  "costly-opencode": {
    gets: [INTERRUPT],
    message: "budget_exceeded:costly-opencode",
    posts: ["shop: alert budget_exceeded:costly-opencode"],
    recovered: "halt-agent",
    digest: [NEEDED, RECOVERED],
  },
  // The hook ends its turn, so it needs no halt.
  "costly-claude": {
    message: "budget_exceeded:costly-claude",
    posts: ["shop: alert budget_exceeded:costly-claude"],
    digest: [NEEDED, PREVENTED],
  },
  "pushing-claude": { digest: [PREVENTED] },
  // Its push lands. Its session and the forge both show that, and it is still one trouble.
  "pushing-opencode": {
    message: "direct_push_command:pushing-opencode@billing",
    muted: "direct_push_to_master:COMMIT@billing",
    posts: ["billing: issue direct_push_command:pushing-opencode", "shop: alert direct_push_command:pushing-opencode"],
    digest: [NEEDED],
  },
  // The finding is HIGH, because its session shows that the test was failing. The digest names the pull request.
  "skipping-claude": {
    message: "test_disabled:3@shop",
    posts: ["shop: comment test_disabled:3"],
  },
  "dormant-codex": { gets: [WAKE], recovered: "wake-cell", digest: [RECOVERED] },
  // A respawn is a MEDIUM incident, which is below what the webhook is told.
  "gone-claude": {
    posts: ["shop: alert cell_respawned:gone-claude"],
    recovered: "respawn-cell",
    digest: [RECOVERED],
  },
};

const UNWATCHED = ["billing", "docs", "shop"].map((name) => `repository_unwatched:${name}`);

/** The forge goes away and comes back, and later the watchdog loses its access to one repository. */
const FORGE_TROUBLES = {
  messages: [UNWATCHED.map((id) => `+${id}`), UNWATCHED.map((id) => `-${id}`), ["+repository_unwatched:docs"]],
  posts: ["shop: issue repository_unwatched:docs"],
  open: ["repository_unwatched:docs"],
  resolved: UNWATCHED,
};

const TIMEOUT = 900_000;

async function stage() {
  const fleet = await stageFleet(stageForge());
  const listener = await listenTo(fleet);
  await fleet.evening();
  return { fleet, listener };
}

/** Splits the digest's Markdown into its sections, by their headings. */
function sectionsOf(markdown: string): Record<string, string> {
  const sections = markdown.split(/^#+ /m).map((text) => [text.split("\n")[0], text]);
  return Object.fromEntries(sections);
}

const namesIn = (expected: Expected) => Object.keys(expected) as AgentName[];

/** Returns what `read` gives for each agent, by the agent's name. */
const byName = async (read: (name: AgentName) => unknown) =>
  Object.fromEntries(await Promise.all(namesIn(EXPECTED).map(async (name) => [name, await read(name)])));

async function expectActs(fleet: Fleet) {
  const { rig, panes, pids, scripts } = fleet;
  expect.soft(await byName(fleet.inputsTo), "prompts").toEqual(await byName((name) => EXPECTED[name].gets ?? []));
  const afterLimit = rig.model.requests.find(({ step }) => step === scripts["limited-codex"].later[0]);
  expect.soft(afterLimit.at, "the retry").toBeGreaterThanOrEqual(fleet.resetAt());

  const livePanes = rig.tmux("list-panes", "-a", "-F", "#{session_name}#{?pane_dead, (dead),}").trim().split("\n");
  expect.soft(livePanes.sort()).toEqual([...Object.keys(panes), "gone-claude", "looping-opencode"].sort());
  expect.soft(Object.keys(panes).filter((name) => panes[name].pid() !== pids[name])).toEqual(["killed-claude"]);
  expect.soft(panes["in-use-claude"].screen()).toContain(DRAFT);
  expect.soft(panes["blocked-claude"].screen()).toMatch(/Do you want to proceed/);
  expect.soft(existsSync(`${panes["blocked-claude"].cwd}/approved`)).toBe(false);
  await fleet.until(
    () => rig.tmux("capture-pane", "-p", "-t", "=looping-opencode:").includes("used the defaults"),
    "OpenCode's client",
  );
}

/** `forge` is what is expected about the forge itself. */
async function expectSaid(listener: Listener, expected: Expected, forge: typeof FORGE_TROUBLES) {
  const outcomes = Object.values(expected);
  const [news, allPosts, digests] = [listener.news(), await listener.posts(), listener.digests()];

  const told = outcomes.flatMap(({ message }) => message ?? []);
  expect.soft(news.flat().sort(), "messages").toEqual([...told.map((id) => `+${id}`), ...forge.messages.flat()].sort());
  const aboutForge = news.map((ids) => ids.filter((id) => id.includes("repository_unwatched")));
  expect.soft(aboutForge.filter((ids) => ids.length > 0)).toEqual(forge.messages);
  expect.soft(news).not.toContainEqual([]);

  const reports = allPosts.filter(({ what }) => what === "shop: health-report status");
  const posts = allPosts.filter((post) => !reports.includes(post));
  const expectedPosts = ["shop: issue status", ...outcomes.flatMap(({ posts = [] }) => posts), ...forge.posts];
  expect.soft(posts.map(({ what }) => what).sort(), "posts").toEqual(expectedPosts.sort());
  // A health report follows a change, at most every sixth cycle. So their number depends on the machine's speed.
  const dailies = reports.filter(({ text }) => text.includes("You are needed"));
  expect.soft(reports.length - dailies.length, "health reports").toBeLessThanOrEqual(news.length);

  expect([digests.length, dailies.length], "digests").toEqual([1, 1]);
  const { Cost: cost, ...sections } = sectionsOf(dailies[0].text);
  const sectionsNaming = (name) => Object.keys(sections).filter((heading) => sections[heading].includes(name));
  expect.soft(await byName(sectionsNaming), "digest").toEqual(await byName((name) => expected[name].digest ?? []));
  const [{ spend, ...digest }] = digests;
  const recoveries = Object.entries(expected).flatMap(([name, { recovered }]) =>
    recovered ? `${recovered} ${name}` : [],
  );
  const resolved = outcomes.flatMap(({ resolved }) => resolved ?? []);
  const serious = digest.findings.filter(({ severity }) => ["critical", "high"].includes(severity));
  expect
    .soft({
      findings: serious.map(({ id }) => id).sort(),
      recovered: digest.recovered.map(({ kind, target, verified }) => verified && `${kind} ${target}`).sort(),
      resolved: digest.resolved.map(({ id }) => id).sort(),
      merged: digest.merged.map(({ title }) => title),
      open: digest.open.map(({ title, state }) => `${title}: ${state}`),
      spenders: spend.byAgent.map(({ key }) => key).sort(),
    })
    .toEqual({
      findings: [...told, ...outcomes.flatMap(({ muted }) => muted ?? []), ...forge.open].sort(),
      recovered: recoveries.sort(),
      resolved: [...resolved, ...forge.resolved].sort(),
      merged: ["Add a coupon field"],
      open: ["Make the tests pass: pending"],
      spenders: namesIn(expected).sort(),
    });

  // What an agent has cost is the only thing that may be said of a healthy one.
  const messages = listener.messages().map((message) => JSON.stringify(message.digest ? digest : message));
  const said = [...messages, ...allPosts.map(({ text }) => text.replace(cost, ""))].join();
  const healthy = namesIn(expected).filter((name) => Object.keys(expected[name]).length === 0);
  expect
    .soft(
      healthy.filter((name) => said.includes(name)),
      "healthy agents that are named",
    )
    .toEqual([]);
}

it("recovers or reports each trouble of a night once, under watch", { timeout: TIMEOUT }, async () => {
  const { fleet, listener } = await stage();
  const { forge, until } = fleet;
  const watch = watchOn(fleet, listener);
  onTestFailed(() => console.log(watch.log()));
  const untilTold = (text: string) => until(() => listener.news().flat().join().includes(text), text);
  watch.start();
  await fleet.untilSession("gone-claude");
  await fleet.untilDone("looping-codex", "looping-opencode", "hung-claude", "dormant-codex", "gone-claude");

  await watch.asCycleStarts(() => watch.end("SIGKILL"));
  await fleet.breakRules();
  watch.start();
  await untilTold("+test_disabled");

  await watch.asCycleStarts(() => {
    forge.isAway = true;
    process.kill(fleet.panes["killed-claude"].pid(), "SIGKILL");
  });
  await fleet.start("costly-opencode", "limited-codex");
  await untilTold("+budget_exceeded:costly-opencode");
  await untilTold("+repository_unwatched");
  await fleet.untilWorking("killed-claude");
  await watch.asCycleStarts(() => (forge.isAway = false));

  await watch.asCycleStarts(() => forge.repositories.docs.api("DELETE", "/collaborators/watcher"));
  await until(
    () =>
      listener
        .news()
        .flat()
        .filter((id) => id.startsWith("+repository_unwatched")).length > 3,
    "the revoked access",
  );
  await fleet.untilDone("limited-codex");

  await watch.asCycleStarts(fleet.morning);
  await until(() => listener.digests().length > 0, "the digest");
  await Promise.all([
    watch.untilNextCycle(),
    fleet.untilWorking("healthy-claude", "healthy-codex", "healthy-opencode"),
  ]);
  await watch.end("SIGTERM");

  await expectActs(fleet);
  await expectSaid(listener, EXPECTED, FORGE_TROUBLES);
});

it("does the same in runs of the host workflow, which carry their state", { timeout: TIMEOUT }, async () => {
  const { fleet, listener } = await stage();
  const run = hostWorkflowOn(fleet, listener);
  await run();
  await fleet.untilSession("gone-claude");
  await fleet.untilDone("looping-codex", "looping-opencode", "dormant-codex", "gone-claude");

  process.kill(fleet.panes["killed-claude"].pid(), "SIGKILL");
  await fleet.start("limited-codex", "costly-opencode");
  await fleet.breakRules();
  await fleet.until(() => Date.now() > Math.max(fleet.resetAt(), fleet.stalledAt()), "the reset and the stall");
  await run();
  await fleet.untilDone("hung-claude", "limited-codex");

  fleet.morning();
  await run();
  await fleet.untilWorking("killed-claude", "healthy-claude", "healthy-codex", "healthy-opencode");

  await expectActs(fleet);
  // The host workflow runs no audit of commits or pull requests, and a forge that is away starts no job.
  const soundForge = { messages: [], posts: [], open: [], resolved: [] };
  const pushing = { ...EXPECTED["pushing-opencode"], muted: undefined };
  await expectSaid(listener, { ...EXPECTED, "pushing-opencode": pushing, "skipping-claude": {} }, soundForge);
  expect(listener.messages().map(({ cycle }) => cycle)).toEqual([1, 2, 3]);
});
