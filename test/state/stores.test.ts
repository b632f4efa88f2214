import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { artifactStore } from "../../src/state/artifact-store.js";
import { fileStore } from "../../src/state/file-store.js";
import { issueStore } from "../../src/state/issue-store.js";
import { pack, unpack } from "../../src/state/packing.js";
import { freshState } from "../../src/state/schema.js";
import { loadState } from "../../src/state/store.js";
import { scratch } from "../support/run.js";
import { broken, scriptedWorld } from "../support/world.js";

const WATCH = { repository: "acme/shop", scope: "default" };
const stateAt = (sequence: number) => ({ ...freshState(WATCH), sequence });

describe("a cycle", () => {
  it("never saves over state that it could not read, and still files", async () => {
    const w = scriptedWorld();
    w.script.truth = ["fire 1"];
    const saved = [];
    const { responses } = await w.cycle({
      store: { place: "x", read: broken, write: async (state) => saved.push(state) },
    });
    expect(saved).toEqual([]);
    expect(responses.at(-1)).toMatchObject({ kind: "save-state", status: "failed", reason: "The forge is down." });
    expect(w.issuesOf("fire")).toHaveLength(1);
  });

  it("only reports on state from a newer version", async () => {
    const w = scriptedWorld();
    w.script.truth = ["fire 1"];
    w.state = '{"version":2}';
    expect(await w.cycle()).toMatchObject({ found: ["fire 1"], notes: [expect.stringContaining("newer")] });
    expect([w.state, w.forge.issues.all]).toEqual(['{"version":2}', []]);
  });

  it("refuses another scope's state", async () => {
    const w = scriptedWorld();
    await w.cycle({ scope: "host" });
    const before = w.state;
    expect((await w.cycle()).responses.at(-1).reason).toMatch(/belongs to acme\/shop, scope host/);
    expect(w.state).toBe(before);
  });

  it.each(["", "null", "[]", "<html>", '{"version":1}'])("starts afresh on the state %j, and says so", async (text) => {
    const w = scriptedWorld();
    w.state = text;
    expect((await w.cycle()).notes).toEqual([expect.stringContaining("is corrupt")]);
    expect((await w.cycle()).notes).toEqual([]);
  });
});

describe("the file store", () => {
  it("keeps the highest sequence among writers that overlap, and leaves nothing else behind", async () => {
    const folder = join(scratch(), "not", "there");
    const path = join(folder, "state.json");
    await Promise.all([3, 9, 1, 7].map((sequence) => fileStore(path).write(stateAt(sequence))));
    expect((await loadState(fileStore(path), WATCH)).state.sequence).toBe(9);
    expect(readdirSync(folder)).toEqual(["state.json"]);
  });

  it("keeps a copy of a file that it does not understand", async () => {
    const path = join(scratch(), "notes.txt");
    writeFileSync(path, "precious");
    await fileStore(path).write(stateAt(1));
    expect(readFileSync(`${path}.corrupt`, "utf8")).toBe("precious");
  });

  it("takes a path that cannot be read for a failure, not for missing state", async () => {
    const path = join(scratch(), "folder");
    mkdirSync(path);
    expect(await loadState(fileStore(path), WATCH)).toMatchObject({
      found: "unreadable",
      error: { message: expect.stringContaining(path) },
    });
    expect(existsSync(`${path}.corrupt`)).toBe(false);
  });
});

describe("the issue store", () => {
  it.each(["", "status-issue: 1"])("carries sightings from cycle to cycle, with config %j", async (config) => {
    const w = scriptedWorld(config);
    await w.as("alice").createIssue({ title: "Session state", body: "", labels: [] });
    w.script.truth = Array.from({ length: 2000 }, (_, n) => `dust ${n}`);
    for (let cycle = 0; cycle < 4; cycle++) {
      const { responses, notes } = await w.cycle({ stateInIssue: true });
      expect([responses.at(-1).status, notes]).toEqual(["done", []]);
      w.wait(5);
    }
    expect(w.issuesOf("dust")).toHaveLength(1);
  });

  const noise = (bytes: number) => randomBytes(bytes).toString("base64");

  async function saved(state, room = 50_000) {
    let packed = "";
    const slot = {
      roomForState: () => room,
      writeState: async (text) => (packed = text),
      readState: async () => packed,
    };
    const note = await issueStore(slot).write({ ...stateAt(1), ...state });
    return { note, size: packed.length, state: JSON.parse((await issueStore(slot).read())[0]) };
  }

  it("keeps all of a state that is just under its limit", async () => {
    const memory = { audit: noise(29_000) };
    const { note, size, state } = await saved({ memory });
    expect([note, state.memory]).toEqual([undefined, memory]);
    expect(size).toBeGreaterThan(38_000);
  });

  it.each([50_000, 20_000])("drops only the heaviest part of one that is over, with room for %d", async (room) => {
    const small = noise(9_000);
    const { note, size, state } = await saved(
      { memory: { small, large: noise(room > 40_000 ? 400_000 : 15_000) } },
      room,
    );
    expect(note).toMatch(/limit of 40,000 characters.*without what large remembers.*state-file/);
    expect(state.memory).toEqual({ small, large: null });
    expect(size).toBeLessThanOrEqual(Math.min(room, 40_000));
  });

  it("names its limit rather than drop an incident that is not filed", async () => {
    const incidents = Array.from({ length: 300 }, () => ({ summary: noise(200), evidence: [{ text: noise(200) }] }));
    await expect(saved({ incidents })).rejects.toThrow(/limit of 40,000 characters/);
  });

  it("does not inflate a bomb", () => {
    expect(unpack(pack("0".repeat(17 * 2 ** 20)))).toBe("");
  });
});

describe("the artifact store", () => {
  const OURS = { workflow: "watchdog.yml", event: "schedule", branch: "main", fromFork: false };
  /** Newest upload first, each as its run's id, how that run differs from ours, and its sequence number. */
  const load = (uploads, inIssue = async () => []) => {
    const shelf = {
      list: async () => uploads.map(([runId], id) => ({ id, runId })),
      run: async (id) => ({ ...OURS, ...uploads.find(([runId]) => runId === id)?.[1] }),
      download: async (id) => zipSync({ "state.json": Buffer.from(JSON.stringify(stateAt(uploads[id][2]))) }),
    };
    return loadState(artifactStore(shelf, WATCH, { id: 99, defaultBranch: "main" }, { read: inIssue }), WATCH);
  };

  it.each([{ fromFork: true }, { branch: "feature" }, { event: "pull_request_target" }, { workflow: "ci.yml" }])(
    "ignores a run with %j",
    async (odd) => {
      expect(
        (
          await load([
            [2, odd, 1000],
            [1, {}, 5],
          ])
        ).state.sequence,
      ).toBe(5);
    },
  );

  it("takes the higher sequence when a slow run uploads last", async () => {
    expect(
      (
        await load([
          [1, {}, 5],
          [2, {}, 6],
        ])
      ).state.sequence,
    ).toBe(6);
  });

  it("reads the status issue when there is no artifact, and does not take its failure for no state", async () => {
    expect((await load([], async () => [JSON.stringify(stateAt(8))])).state.sequence).toBe(8);
    expect((await load([], broken)).found).toBe("unreadable");
    expect((await load([[1, {}, 5]], broken)).found).toBe("state");
  });
});
