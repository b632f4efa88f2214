// Each file in releases/ is what one release left behind after watching the troubled fleet. None is ever edited.
// `node scripts/capture-release.js NAME` adds one.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { digestOf } from "../../src/adapters/conversation/calls.js";
import { sha256 } from "../../src/adapters/sha256.js";
import { AUDITS } from "../../src/audits/registry.js";
import { anyMarkerIn, issueLedgerSchema, ledgerIn, statusLedgerSchema } from "../../src/state/ledger.js";
import { unpack } from "../../src/state/packing.js";
import { parseState } from "../../src/state/store.js";
import { attach, readAttachment, readMarker } from "../../src/text/marker.js";
import { fleetForTest } from "../support/troubled-fleet.js";

const FOLDER = join(import.meta.dirname, "releases");
const RELEASES = readdirSync(FOLDER).map((name) => [name, JSON.parse(readFileSync(join(FOLDER, name), "utf8"))]);
const ONCE_ONLY = ["open-issue", "comment", "alert", "webhook", "dispatch"];

const stateOf = ({ state, issues }) => state ?? JSON.parse(unpack(readAttachment(issues[0].body, "state")));

/** State knows a transcript and a loop by a digest of its path, and the folder is another in each run. */
function moved(state, from: string, to: string) {
  let text = JSON.stringify(state);
  const paths = readdirSync(to, { recursive: true });
  for (const keyOf of [digestOf, (path) => sha256(`native ${path}`, 10)])
    for (const path of paths) text = text.replaceAll(keyOf(join(from, path)), keyOf(join(to, path)));
  return text.replaceAll(from, to);
}

async function restored(release, withState: boolean) {
  const fleet = await fleetForTest({}, Date.parse(release.at));
  const { repo } = fleet;
  repo.labels = structuredClone(release.labels);
  for (const { body, ...issue } of structuredClone(release.issues))
    Object.assign(
      repo.createIssue(issue.author, issue.title, withState ? body : attach(body, "state", undefined)),
      issue,
    );
  repo.comments.push(...release.comments.map((comment) => ({ ...comment, id: repo.nextId() })));
  fleet.dispatcher.all.push(...structuredClone(release.dispatched));
  if (withState && release.state) writeFileSync(fleet.stateFile, moved(release.state, release.folder, fleet.folder));
  return fleet;
}

describe.each(RELEASES)("what %s wrote", (_, release) => {
  it("opens whole", () => {
    const state = stateOf(release);
    expect(parseState(JSON.stringify(state))).toMatchObject(state);
    for (const { id, memory } of AUDITS.filter(({ id }) => state.memory[id]))
      expect(memory.parse(state.memory[id]), id).toMatchObject(state.memory[id]);
    for (const { body } of [...release.issues, ...release.comments])
      expect(anyMarkerIn(body)).toMatchObject(readMarker(body));
    for (const { body } of release.issues) {
      const schema = readMarker(body).type === "status" ? statusLedgerSchema : issueLedgerSchema;
      expect(schema.parse(ledgerIn(body))).toMatchObject(ledgerIn(body));
    }
  });

  it.each([
    ["with its state", true],
    ["from its issues alone", false],
  ])("is carried on %s, with nothing lost or said twice", async (_, withState) => {
    const fleet = await restored(release, withState);
    const outcome = await fleet.cycle(5, { state: release.state ? "file" : "issue" });

    const dated = ({ id, since }) => (withState ? `${id} ${new Date(since).toISOString()}` : id);
    expect(outcome.findings.map(dated)).toEqual(expect.arrayContaining(release.findings.map(dated)));
    if (withState) expect([outcome.cycle, outcome.notes]).toEqual([stateOf(release).sequence + 1, []]);

    const done = outcome.responses.filter(({ status }) => status === "done");
    const said = done.flatMap(({ kind, findings }) =>
      ONCE_ONLY.includes(kind) ? findings.map((id) => `${kind} ${id}`) : [],
    );
    expect(said.filter((one) => release.said.includes(one))).toEqual([]);
    expect(done.filter(({ kind }) => kind === "close-issue" || kind === "reopen-issue")).toEqual([]);
    expect(outcome.responses.filter(({ status }) => status === "failed")).toEqual([]);

    const topics = fleet.repo.issues
      .flatMap(({ body }) => anyMarkerIn(body) ?? [])
      .map(({ type, group }) => `${type} ${group}`);
    expect(topics).toEqual([...new Set(topics)]);
    const elsewhere = (comments) => comments.filter(({ number }) => number !== release.issues[0].number).length;
    expect(elsewhere(fleet.repo.comments)).toBe(elsewhere(release.comments));
  });
});

it("has a stored memory of every audit that keeps one", () => {
  const keeping = AUDITS.filter(({ memory }) => memory.def.type !== "null").map(({ id }) => id);
  expect(keeping.filter((id) => !RELEASES.some(([, release]) => stateOf(release).memory[id]))).toEqual([]);
});
