// Chooses where an action keeps its state: in an artifact, in the status issue, in a file, or nowhere.
import { loadForgeAdapter } from "../../adapters/forge/detect.js";
import type { Transport } from "../../adapters/http/transport.js";
import type { CycleSetup } from "../../cycle/setup.js";
import { attempt, isAccessDenied, isError, UsageError, type WatchdogError } from "../../model/errors.js";
import { artifactStore } from "../../state/artifact-store.js";
import { fileStore } from "../../state/file-store.js";
import { issueStore, type StateSlot } from "../../state/issue-store.js";
import type { StateStore } from "../../state/store.js";
import type { RepositoryTarget } from "../connect-forge.js";
import { inputName } from "../option-table.js";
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

function statusIssueStore(issues: StateSlot, oncePerToken: OncePerJob): StateStore {
  return issueStore({
    // Every step calls `issues.readState`, since the client's later reads build on what that call returns.
    readState: () => issues.readState().then((packed) => oncePerToken("issue", async () => packed)),
    roomForState: () => issues.roomForState(),
    writeState: (packed) => issues.writeState(packed),
  });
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
  // A token that is refused must not cost the state in an artifact, by which the cycles without it are counted.
  if (isError(forge) && !isAccessDenied(forge)) return unreachableStore("the forge", forge);
  const inIssue = isError(forge) ? unreachableStore("the forge", forge) : statusIssueStore(forge.issues, oncePerToken);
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
      isError(forge) ? { ...inIssue, read: async () => [] } : inIssue,
      { writesToFallback: choice.kind === "auto" },
    );
  if (choice.kind === "auto" || isError(forge)) return inIssue;
  throw new UsageError(
    `The ${inputName("state")} is artifact, but this job cannot read an earlier run's artifacts. That needs github.com, Gitea 1.25 or Forgejo 16, and a token for that forge. Use state: auto.`,
  );
}
