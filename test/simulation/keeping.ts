import { zipSync } from "fflate";
import { artifactStore } from "../../src/state/artifact-store.js";
import { issueStore } from "../../src/state/issue-store.js";
import { pack, unpack } from "../../src/state/packing.js";
import { attach, readAttachment } from "../../src/text/marker.js";

const SAVES_KEPT = 30;
const FROM_THE_FUTURE = '{"version":2}';

function inArtifacts() {
  let artifacts = [];
  let made = 0;
  const run = { workflow: "watchdog.yml", event: "schedule", branch: "main", fromFork: false };
  const add = (runId, text) => {
    artifacts = [{ id: ++made, runId, text }, ...artifacts].slice(0, SAVES_KEPT);
  };
  const shelfFor = (runId) => ({
    list: async () => artifacts,
    run: async () => run,
    async download(id) {
      const artifact = artifacts.find((one) => one.id === id);
      return artifact && zipSync({ "state.json": Buffer.from(artifact.text) }, { level: 0 });
    },
    upload: async (_, { content }) => add(runId, content),
  });
  return {
    get: () => artifacts[0]?.text,
    put(text) {
      artifacts = [];
      if (text !== undefined) add(1, text);
    },
    store: ({ id, wire }, watch, desk) =>
      artifactStore(wire("shelf", shelfFor(id)), watch, { id, defaultBranch: "main" }, issueStore(desk)),
  };
}

function inIssue(posts) {
  return {
    get: () => unpack(readAttachment(posts.status()?.issue.body ?? "", "state") ?? "") || undefined,
    put(text) {
      const issue = posts.status()?.issue;
      if (issue) issue.body = attach(issue.body, "state", text && pack(text));
    },
    store: (_run, _watch, desk) => issueStore(desk),
  };
}

/** The real artifact or issue store, and the means to damage what is in it. */
export function keeping(place: "artifact" | "issue", posts) {
  const slot = place === "artifact" ? inArtifacts() : inIssue(posts);
  let saves: string[] = [];
  let displaced: { text?: string } | undefined;
  const recallOf = (texts: string[]) => {
    if (texts.includes(FROM_THE_FUTURE)) return "newer";
    if (texts.includes(saves.at(-1))) return "whole";
    return texts.some((text) => saves.includes(text)) ? "stale" : "none";
  };
  return {
    lose: () => slot.put(undefined),
    corrupt: () => slot.put(slot.get()?.slice(0, -40)),
    rewind: (steps: number) => slot.put(saves.at(-1 - steps) ?? saves[0]),
    /** A newer version takes over, or is rolled back. */
    upgrade(on: boolean) {
      if (on === (displaced !== undefined)) return;
      const text = on ? FROM_THE_FUTURE : displaced.text;
      displaced = on ? { text: slot.get() } : undefined;
      slot.put(text);
    },

    /** Notes on `run` how much of the last save it got back. */
    storeFor(run, watch, desk) {
      const store = slot.store(run, watch, desk);
      return {
        place: store.place,
        async read() {
          run.recall = "unreadable";
          const texts = await store.read();
          run.recall = recallOf(texts);
          return texts;
        },
        write(state) {
          run.saving = true;
          saves = [...saves, JSON.stringify(state)].slice(-SAVES_KEPT);
          return store.write(state);
        },
      };
    },
  };
}
