// Chooses where an action keeps its state: in an artifact, in the status issue, in a file, or nowhere.
import { loadForgeAdapter } from "../../adapters/forge/detect.js";
import type { Transport } from "../../adapters/http/transport.js";
import type { CycleSetup } from "../../cycle/setup.js";
import { attempt, isError, UsageError, type WatchdogError } from "../../model/errors.js";
import { artifactStore } from "../../state/artifact-store.js";
import { fileStore } from "../../state/file-store.js";
import { issueStore } from "../../state/issue-store.js";
import type { StateStore } from "../../state/store.js";
import { inputName } from "../option-table.js";
import type { RepositoryTarget } from "../wiring.js";
import type { StoreChoice, WorkflowJob } from "./context.js";
import type { OncePerJob } from "./job-folder.js";

interface StoreContext extends Pick<CycleSetup, "watch" | "forge"> {
  job: WorkflowJob;
  /** The workflow's own repository, which holds its artifacts. `undefined` if the token is for another forge. */
  artifactSource?: { target: RepositoryTarget; defaultBranch: string };
  transport: Transport;
  /** These caches pass state on to a job's later steps. Unlike the cache of replies, they do not redact it. */
  once: OncePerJob;
  oncePerToken: OncePerJob;
}

/** A store whose reads and writes fail. An empty store in its place would make the cycle start afresh. */
function unreachableStore(location: string, cause: WatchdogError): StateStore {
  return { location, read: () => Promise.reject(cause), write: () => Promise.reject(cause) };
}

/** Saving has its own share of the cycle's time, so it is still tried after the writes of issues have hung. */
export async function chooseStore(choice: StoreChoice, context: StoreContext): Promise<StateStore | undefined> {
  const store = await openStore(choice, context);
  return store && { ...store, write: (state) => context.transport.savingState(() => store.write(state)) };
}

async function openStore(
  choice: StoreChoice,
  { watch, forge, job, artifactSource, transport, once, oncePerToken }: StoreContext,
): Promise<StateStore | undefined> {
  if (choice.kind === "file") {
    const inFile = fileStore(choice.path);
    return { ...inFile, read: () => once("file", inFile.read) };
  }
  if (choice.kind === "none") return undefined;
  if (isError(forge)) return unreachableStore("the forge", forge);
  const { issues } = forge;
  // Every step calls `issues.readState`, since the client's later reads build on what that call returns.
  const readState = (): Promise<string | undefined> =>
    issues.readState().then((packed) => oncePerToken("issue", async () => packed));
  const inIssue = issueStore({
    readState,
    roomForState: () => issues.roomForState(),
    writeState: (packed) => issues.writeState(packed),
  });
  if (choice.kind === "issue") return inIssue;

  const adapter = artifactSource && (await loadForgeAdapter(artifactSource.target));
  const artifacts =
    adapter &&
    job.runtime &&
    (await attempt(adapter.artifacts({ ...artifactSource.target, send: transport.forWrites }, job.runtime)));
  if (isError(artifacts)) return unreachableStore("an artifact", artifacts);
  if (artifacts && artifactSource)
    return artifactStore(
      { ...artifacts, download: (id) => once(`artifact-${id}`, () => artifacts.download(id)) },
      watch,
      { id: job.runId, workflow: job.workflowFile, defaultBranch: artifactSource.defaultBranch },
      inIssue,
      { writesToFallback: choice.kind === "auto" },
    );
  if (choice.kind === "auto") return inIssue;
  throw new UsageError(
    `The ${inputName("state")} is artifact, but this job cannot read an earlier run's artifacts. That needs github.com, Gitea 1.25 or Forgejo 16, and a token for that forge. Use state: auto.`,
  );
}
