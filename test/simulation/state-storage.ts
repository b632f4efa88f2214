// Wraps the real artifact and issue stores, so that the simulation can lose, corrupt or rewind the state in them.
import { zipSync } from "fflate";
import { artifactStore } from "../../src/state/artifact-store.js";
import { issueStore } from "../../src/state/issue-store.js";
import { pack, unpack } from "../../src/state/packing.js";
import { attach, readAttachment } from "../../src/text/marker.js";

const MAX_SAVES = 30;
const NEWER_VERSION_STATE = '{"version":2}';

/** A location has `get` and `put` for the simulation to change the saved text directly, and the real store for a run. */
function artifactLocation() {
  let artifacts = [];
  let lastId = 0;
  const workflowRun = { workflow: "watchdog.yml", event: "schedule", branch: "main", fromFork: false };
  const add = (runId, text) => {
    artifacts = [{ id: ++lastId, runId, text }, ...artifacts].slice(0, MAX_SAVES);
  };
  const artifactClientFor = (runId) => ({
    list: async () => artifacts,
    run: async () => workflowRun,
    async download(id) {
      const artifact = artifacts.find((each) => each.id === id);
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
    storeFor(run, watch, issueClient) {
      const client = run.intercept("artifacts", artifactClientFor(run.id));
      return artifactStore(client, watch, { id: run.id, defaultBranch: "main" }, issueStore(issueClient));
    },
  };
}

function issueLocation(publications) {
  const stateIn = (issue) => unpack(readAttachment(issue?.body ?? "", "state") ?? "") || undefined;
  // A newer version's state must be taken out of the issue that holds it, even if that has been orphaned since.
  const holder = () =>
    publications.issuesOfType("status").find(({ issue }) => stateIn(issue) === NEWER_VERSION_STATE) ??
    publications.statusIssue();
  return {
    get: () => stateIn(holder()?.issue),
    put(text) {
      const issue = holder()?.issue;
      if (issue) issue.body = attach(issue.body, "state", text && pack(text));
    },
    storeFor: (_run, _watch, issueClient) => issueStore(issueClient),
  };
}

export function createStateStorage(kind: "artifact" | "issue", publications) {
  const location = kind === "artifact" ? artifactLocation() : issueLocation(publications);
  let saves: string[] = [];
  /** The id of the run that made each of `saves`. */
  let savers = [];
  /** The real state, which is set aside while a newer version's state is in its place. */
  let realState: { text?: string } | undefined;
  const classify = (texts: string[]) => {
    if (texts.includes(NEWER_VERSION_STATE)) return "newer";
    if (texts.includes(saves.at(-1))) return "latest";
    return texts.some((text) => saves.includes(text)) ? "stale" : "none";
  };
  return {
    lose: () => location.put(undefined),
    corrupt: () => location.put(location.get()?.slice(0, -40)),
    rewind: (steps: number) => location.put(saves.at(-1 - steps) ?? saves[0]),
    /** Replaces the state with a newer version's, as an upgrade would, or puts it back. */
    setNewerVersion(isNewer: boolean) {
      if (isNewer === (realState !== undefined)) return;
      const text = isNewer ? NEWER_VERSION_STATE : realState.text;
      realState = isNewer ? { text: location.get() } : undefined;
      location.put(text);
    },

    /** Returns the store for `run`, which records on the run what it loaded and whether it tried to save. */
    storeFor(run, watch, issueClient) {
      const store = location.storeFor(run, watch, issueClient);
      return {
        location: store.location,
        async read() {
          run.loadedState = "unreadable";
          const texts = await store.read();
          run.loadedState = classify(texts);
          run.stateSavedBy = savers[saves.findLastIndex((text) => texts.includes(text))];
          return texts;
        },
        write(state) {
          run.triedToSave = true;
          saves = [...saves, JSON.stringify(state)].slice(-MAX_SAVES);
          savers = [...savers, run.id].slice(-MAX_SAVES);
          return store.write(state);
        },
      };
    },
  };
}
