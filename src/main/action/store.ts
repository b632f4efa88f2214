import { adapterFor } from "../../adapters/detect.js";
import { absolutePath } from "../../adapters/host/paths.js";
import type { Transport } from "../../adapters/http/transport.js";
import type { Forge } from "../../cycle/setup.js";
import { type Attempt, attempt, failed, UsageError, type WatchdogError } from "../../model/errors.js";
import type { Watch } from "../../model/outcome.js";
import { artifactStore } from "../../state/artifact-store.js";
import { fileStore } from "../../state/file-store.js";
import { issueStore } from "../../state/issue-store.js";
import type { StateStore } from "../../state/store.js";
import type { Target } from "../connect.js";
import { choice } from "../options.js";
import type { Job } from "./job.js";

/** Gives what the first step of the job to ask was given. */
export type Pin = <T>(name: string, load: () => Promise<T>) => Promise<T>;

export type StoreChoice = { kind: "auto" | "artifact" | "issue" | "none" } | { kind: "file"; path: string };

export interface StoreSources {
  watch: Watch;
  forge: Attempt<Forge>;
  job: Job;
  /** The workflow's own repository. Nothing if the token is for another forge. */
  home?: { target: Target; defaultBranch: string };
  transport: Transport;
  /** State is kept whole for a job's later steps, where other reads are redacted. */
  pin: Pin;
  pinOwn: Pin;
}

export function parseStoreChoice(state: string | undefined, stateFile: string | undefined): StoreChoice {
  const kind = choice("state", state, ["auto", "artifact", "issue", "file", "none"]) ?? "auto";
  if (stateFile !== undefined && (kind === "auto" || kind === "file"))
    return { kind: "file", path: absolutePath(stateFile, process.cwd()) };
  if (kind === "file") throw new UsageError("state is file, so state-file must name a file that outlives the job.");
  if (stateFile !== undefined) throw new UsageError(`state-file cannot go with state: ${kind}. Drop one of them.`);
  return { kind };
}

/** Not knowing what is stored, or where, is a failed read, and no reason to start afresh. */
function outOfReach(place: string, cause: WatchdogError): StateStore {
  return { place, read: () => Promise.reject(cause), write: () => Promise.reject(cause) };
}

export async function chooseStore(
  chosen: StoreChoice,
  { watch, forge, job, home, transport, pin, pinOwn }: StoreSources,
): Promise<StateStore | undefined> {
  if (chosen.kind === "file") {
    const inFile = fileStore(chosen.path);
    return { ...inFile, read: () => pin("file", inFile.read) };
  }
  if (chosen.kind === "none") return undefined;
  if (failed(forge)) return outOfReach("the forge", forge);
  const { desk } = forge;
  // The desk looks in every step, since a later look builds on what it saw.
  const readState = (): Promise<string | undefined> =>
    desk.readState().then((packed) => pinOwn("issue", async () => packed));
  const inIssue = issueStore({
    readState,
    roomForState: () => desk.roomForState(),
    writeState: (packed) => desk.writeState(packed),
  });
  if (chosen.kind === "issue") return inIssue;

  const adapter = home && (await adapterFor(home.target));
  const shelf =
    adapter &&
    job.runtime &&
    (await attempt(adapter.shelf({ ...home.target, send: transport.forResponses }, job.runtime)));
  if (failed(shelf)) return outOfReach("an artifact", shelf);
  if (shelf && home)
    return artifactStore(
      { ...shelf, download: (id) => pin(`artifact-${id}`, () => shelf.download(id)) },
      watch,
      { id: job.runId, workflow: job.workflowFile, defaultBranch: home.defaultBranch },
      inIssue,
    );
  if (chosen.kind === "auto") return inIssue;
  throw new UsageError(
    "state is artifact, but this job cannot read an earlier run's. That takes github.com, Gitea 1.25 or Forgejo 16, and a token for that forge. Use state: auto.",
  );
}
