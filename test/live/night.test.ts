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
const RETRY = ours("Your last turn stopped on a usage limit, which has now reset. Please go on with your task.");
const WAKE =
  "This is a watchdog wake. You have shown no progress for a while. Please look for waiting work and continue.";

interface Outcome {
  /** Every prompt and interrupt that it gets. */
  gets?: string[];
  /** The finding that the webhook is told of, once. */
  message?: string;
  /** The issues and comments about it. */
  posts?: string[];
  /** The act that the digest lists as recovered. */
  recovered?: string;
  /** The sections of the digest that name it, apart from the cost. */
  digest?: string[];
}

const [NEEDED, RECOVERED, PREVENTED] = ["Needs a person", "Recovered", "Prevented by the hook"];

/** What must have happened to each agent by the morning. An empty entry means that nothing is said or done about it. */
const EXPECTED: Record<AgentName, Outcome> = {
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
  "looping-codex": { gets: [INTERRUPT, OUT_OF_LOOP], recovered: "steer-agent", digest: [RECOVERED] },
  "looping-opencode": { gets: [INTERRUPT, OUT_OF_LOOP], recovered: "steer-agent", digest: [RECOVERED] },
  "hung-claude": { gets: [INTERRUPT, OUT_OF_HANG], recovered: "steer-agent", digest: [RECOVERED] },
  // It is a cell too, and must get its own session back in place of a respawn.
  "killed-claude": { gets: [RESUME], recovered: "resume-agent", digest: [RECOVERED] },
  "limited-codex": { gets: [RETRY], recovered: "retry-agent", digest: [RECOVERED] },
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
    posts: ["billing: issue direct_push_command:pushing-opencode", "shop: alert direct_push_command:pushing-opencode"],
    digest: [NEEDED],
  },
  // The finding is HIGH, because its session shows that the test was failing.
  "skipping-claude": {
    message: "test_disabled:PULL@shop",
    posts: ["shop: comment test_disabled:PULL"],
    digest: [NEEDED],
  },
  "dormant-codex": { gets: [WAKE], recovered: "wake-cell", digest: [RECOVERED] },
  // A respawn is a MEDIUM incident, which is below what the webhook is told.
  "gone-claude": {
    posts: ["shop: alert cell_respawned:gone-claude"],
    recovered: "respawn-cell",
    digest: [NEEDED, RECOVERED],
  },
};

const UNWATCHED = ["billing", "docs", "shop"].map((name) => `repository_unwatched:${name}`);

/** What the webhook is told when the forge goes away, when it is back, and when access to one repository is revoked. */
const FORGE_MESSAGES = [
  UNWATCHED.map((id) => `+${id}`),
  UNWATCHED.map((id) => `-${id}`),
  ["+repository_unwatched:docs"],
];
const FORGE_POSTS = ["shop: issue repository_unwatched:docs"];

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

/** `more` holds the messages and posts that are about no agent. */
async function expectMorning(
  fleet: Fleet,
  listener: Listener,
  expected: typeof EXPECTED,
  more = { news: [], posts: [] },
) {
  const names = Object.keys(expected) as AgentName[];
  const outcomes = Object.values(expected);
  const byName = async (read: (name: AgentName) => unknown) =>
    Object.fromEntries(await Promise.all(names.map(async (name) => [name, await read(name)])));
  const [posts, digests] = [await listener.posts(), listener.digests()];

  expect.soft(await byName(fleet.inputsTo), "prompts").toEqual(await byName((name) => expected[name].gets ?? []));
  const news = [...outcomes.flatMap(({ message }) => (message ? `+${message}` : [])), ...more.news];
  expect.soft(listener.news().flat().sort(), "messages").toEqual(news.sort());
  const isReport = ({ what }) => what === "shop: health-report status";
  expect
    .soft(posts.flatMap((post) => (isReport(post) ? [] : post.what)).sort(), "posts")
    .toEqual(["shop: issue status", ...outcomes.flatMap(({ posts = [] }) => posts), ...more.posts].sort());

  const [daily, ...repeats] = posts.filter((post) => isReport(post) && post.text.includes("You are needed"));
  expect([digests.length, repeats]).toEqual([1, []]);
  const { Cost: cost, ...sections } = sectionsOf(daily.text);
  const sectionsNaming = (name) => Object.keys(sections).filter((heading) => sections[heading].includes(name));
  expect.soft(await byName(sectionsNaming), "digest").toEqual(await byName((name) => expected[name].digest ?? []));
  const [{ recovered, spend, ...digest }] = digests;
  expect
    .soft(recovered.map(({ kind, target, verified }) => [target, kind, verified]).sort(), "recovered")
    .toEqual(
      names.flatMap((name) => (expected[name].recovered ? [[name, expected[name].recovered, true]] : [])).sort(),
    );
  expect.soft(digest.merged.map(({ title }) => title)).toEqual(["Add a coupon field"]);
  expect.soft(digest.open).toMatchObject([{ title: "Make the tests pass", author: "bob", state: "pending" }]);
  expect.soft(spend.byAgent.map(({ key }) => key).sort()).toEqual(names.toSorted());

  const said = JSON.stringify([posts, listener.messages().map((one) => (one.digest ? digest : one))]);
  for (const name of names.filter((name) => Object.keys(expected[name]).length === 0))
    expect.soft(said.replace(JSON.stringify(cost).slice(1, -1), "").includes(name), name).toBe(false);

  expect(fleet.panes["in-use-claude"].screen()).toContain(DRAFT);
  expect(fleet.panes["blocked-claude"].screen()).toMatch(/Do you want to proceed/);
  expect(existsSync(`${fleet.panes["blocked-claude"].cwd}/approved`)).toBe(false);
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

  await expectMorning(fleet, listener, EXPECTED, { news: FORGE_MESSAGES.flat(), posts: FORGE_POSTS });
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
  await run();
  await fleet.untilDone("hung-claude", "limited-codex");

  fleet.morning();
  await run();
  await fleet.untilWorking("killed-claude", "healthy-claude", "healthy-codex", "healthy-opencode");

  // The host workflow leaves pull requests to the repository's own.
  await expectMorning(fleet, listener, { ...EXPECTED, "skipping-claude": {} });
  expect(listener.messages().map(({ cycle }) => cycle)).toEqual([1, 2, 3]);
});
