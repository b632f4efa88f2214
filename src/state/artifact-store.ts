import { unzipSync } from "fflate";
import { sha256 } from "../adapters/sha256.js";
import { type Artifact, type ArtifactShelf, CYCLE_EVENTS } from "../model/artifacts.js";
import { memoise, once } from "../model/collections.js";
import { attempt, failed } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import type { Watch } from "../model/outcome.js";
import { type StateStore, serialise } from "./store.js";

const FILE = "state.json";
const KEEP_DAYS = 7;
const RUNS_EXAMINED = 30;

/** The run that is asking. */
export interface OwnRun {
  id: number;
  /** The workflow's file name, where the runner tells it. */
  workflow?: string;
  defaultBranch: string;
}

function artifactName({ repository, scope }: Watch): string {
  const hash = sha256(repository.toLowerCase(), 12);
  return `agent-watchdog-v1-${scope}-${hash}`;
}

function textIn(zip: Uint8Array): string {
  try {
    const files = unzipSync(zip, {
      filter: ({ name, originalSize }) => name === FILE && originalSize <= LIMITS.stateBytes,
    });
    return Buffer.from(files[FILE] ?? []).toString();
  } catch {
    return "";
  }
}

/** `fallback` is read too, so that state survives a move from one store to the other. */
export function artifactStore(shelf: ArtifactShelf, watch: Watch, own: OwnRun, fallback: StateStore): StateStore {
  const name = artifactName(watch);
  const runOf = memoise((id: number) => shelf.run(id));
  const ownWorkflow = once(async () => own.workflow ?? (await runOf(own.id))?.workflow);

  /** Any run can upload under our name, a fork's pull request included. */
  const isTrusted = async ({ runId }: Artifact): Promise<boolean> => {
    const run = await runOf(runId);
    if (!run || run.fromFork || run.branch !== own.defaultBranch || !CYCLE_EVENTS.includes(run.event)) return false;
    return run.workflow === (await ownWorkflow());
  };

  const readArtifacts = async (): Promise<string[]> => {
    const texts: string[] = [];
    let latestRun = 0;
    for (const artifact of (await shelf.list(name)).slice(0, RUNS_EXAMINED)) {
      // An older upload can be ahead only if its run started later, as when runs overlap.
      if (artifact.runId <= latestRun || !(await isTrusted(artifact))) continue;
      const zip = await shelf.download(artifact.id);
      if (!zip) continue;
      texts.push(textIn(zip));
      latestRun = artifact.runId;
    }
    return texts;
  };

  return {
    place: `the artifact ${name}`,

    async read() {
      const [texts, others] = await Promise.all([readArtifacts(), attempt(fallback.read())]);
      if (!failed(others)) return [...texts, ...others];
      if (texts.length === 0) throw others;
      return texts;
    },

    async write(state) {
      await shelf.upload(name, { name: FILE, content: serialise(state) }, KEEP_DAYS);
      return undefined;
    },
  };
}
