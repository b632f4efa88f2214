// Checks that a cycle can continue from what each release left behind.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { anyMarkerIn } from "../../src/state/post-state.js";
import { attach } from "../../src/text/marker.js";
import { useShortSleeps } from "../support/short-sleeps.js";
import { fleetForTest } from "../support/troubled-fleet.js";
import { RELEASES, stateOf } from "./releases.js";

// No real loop runs here, so the wait for a handoff to take effect always times out.
useShortSleeps();

/** The kinds of write that must not be repeated for a finding. A sample's `said` lists those that its release made. */
const ONCE_ONLY = ["open-issue", "comment", "alert", "webhook", "dispatch"];

/** The keys that releases store for a transcript and a loop. They do not use the product's hash, so a change to it fails. */
const hash = (text: string, length: number) => createHash("sha256").update(text).digest("hex").slice(0, length);
const STORED_KEYS = [(path) => hash(path, 12), (path) => hash(`native ${path}`, 10)];

/** Returns the state as JSON with its paths and their hashes changed to the folder `to`, which is new in each test. */
function moveState(state, from: string, to: string) {
  let text = JSON.stringify(state);
  const paths = readdirSync(to, { recursive: true });
  for (const keyOf of STORED_KEYS)
    for (const path of paths) text = text.replaceAll(keyOf(join(from, path)), keyOf(join(to, path)));
  return text.replaceAll(from, to);
}

async function restoreFleet(release, withState: boolean) {
  const fleet = await fleetForTest({}, Date.parse(release.at));
  const { repo } = fleet;
  fleet.github.addRepository("acme/docs").push("Initial commit");
  repo.labels = structuredClone(release.labels);
  for (const { body, ...issue } of structuredClone(release.issues))
    Object.assign(
      repo.createIssue(issue.author, issue.title, withState ? body : attach(body, "state", undefined)),
      issue,
    );
  repo.comments.push(...release.comments.map((comment) => ({ ...comment, id: repo.nextId() })));
  // The earliest files call a session's metadata `ticket`.
  for (const { ticket, ...session } of structuredClone(release.dispatched))
    fleet.dispatcher.all.push({ metadata: ticket, ...session });
  if (withState && release.state)
    writeFileSync(fleet.stateFile, moveState(release.state, release.folder, fleet.folder));
  return fleet;
}

describe.each(RELEASES)("what %s wrote", (_, release) => {
  it.each([
    ["with its state", true],
    ["from its issues alone", false],
  ])("is continued %s, with nothing lost or reported twice", async (_, withState) => {
    const fleet = await restoreFleet(release, withState);
    const outcome = await fleet.cycle(5, { state: release.state ? "file" : "issue", ...release.inputs });

    const labelOf = ({ id, since }) => (withState ? `${id} ${new Date(since).toISOString()}` : id);
    expect(outcome.findings.map(labelOf)).toEqual(expect.arrayContaining(release.findings.map(labelOf)));
    if (withState) expect([outcome.cycle, outcome.notes]).toEqual([stateOf(release).sequence + 1, []]);

    const done = outcome.responses.filter(({ status }) => status === "done");
    const onceOnlyWrites = done.flatMap(({ kind, findings }) =>
      ONCE_ONLY.includes(kind) ? findings.map((id) => `${kind} ${id}`) : [],
    );
    expect(onceOnlyWrites.filter((one) => release.said.includes(one))).toEqual([]);
    expect(done.filter(({ kind }) => kind === "close-issue" || kind === "reopen-issue")).toEqual([]);
    expect(outcome.responses.filter(({ status }) => status === "failed")).toEqual([]);

    const topics = fleet.repo.issues
      .flatMap(({ body }) => anyMarkerIn(body) ?? [])
      .map(({ repository, type, group }) => `${repository} ${type} ${group}`);
    expect(topics).toEqual([...new Set(topics)]);
    const countOutsideStatusIssue = (comments) =>
      comments.filter(({ number }) => number !== release.issues[0].number).length;
    expect(countOutsideStatusIssue(fleet.repo.comments)).toBe(countOutsideStatusIssue(release.comments));
  });
});

it("captures new samples from a fleet that fills what supervisor-health remembers of this machine", async () => {
  const fleet = await fleetForTest({ findsAgents: true });
  for (const minutes of [0, 1]) await fleet.cycle(minutes, { only: "supervisor-health" });
  expect(JSON.parse(readFileSync(fleet.stateFile, "utf8")).memory["supervisor-health"]).toMatchObject({
    suspensions: { at: fleet.clock.now, periods: [{ length: 60_000 }] },
    tmuxServers: { stuck: expect.any(Number) },
    seenAlive: { stuck: fleet.clock.now },
  });
});
