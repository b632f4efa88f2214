// Works out how an issue was closed on Gitea or Forgejo, whose `close` event does not say whether a change caused it.
import * as z from "zod";
import { ignoreNotFound } from "../../model/errors.js";
import type { Evidence } from "../../model/finding.js";
import { MINUTE, SECOND } from "../../model/time.js";
import type { Closing } from "../../model/tracker.js";
import { commitChange, pullChange } from "../../text/format.js";
import { falseReferenceIn, issuesClosedBy } from "../../text/references.js";
import { nested } from "../forge/client.js";
import { BARE_COMMITS, type GiteaClient, toActor } from "./client.js";
import { readPull, readTimeline, type TimelineEvent } from "./pulls.js";

/** How long after a merge, and after a commit's reference, the server closes the issue. */
const MERGE_DELAY = MINUTE;
const PUSH_DELAY = SECOND;
const MAX_COMMITS_READ = 5;

const commitSchema = z.object({ html_url: z.string(), commit: z.object({ message: z.string() }) });

/** A commit or a pull request, with its message or its title and body. */
interface Change {
  evidence: Evidence;
  texts: string[];
  /** Its number, if it is a pull request of this repository. */
  pull?: number;
}

function closingPull(events: TimelineEvent[], closedAt: number, repositoryUrl: string): Change | undefined {
  const pull = events.findLast(({ ref_action, ref_issue }) => {
    const mergedAt = ref_issue?.pull_request?.merged_at;
    return ref_action === "closes" && mergedAt && Math.abs(closedAt - mergedAt) <= MERGE_DELAY;
  })?.ref_issue;
  if (!pull) return undefined;
  const { number, html_url: url, title, body } = pull;
  const isOurs = url.startsWith(`${repositoryUrl}/`);
  return { evidence: pullChange(number, url), texts: [title, body ?? ""], pull: isOurs ? number : undefined };
}

/** A commit is referenced when it is pushed to any branch, and closes the issue only once it reaches the default one. */
async function closingCommit(
  client: GiteaClient,
  number: number,
  references: TimelineEvent[],
  closedAt: number,
): Promise<Change | undefined> {
  const { default_branch: branch } = await client.settings();
  for (const { ref_commit_sha: sha, created_at: at } of references.toReversed().slice(0, MAX_COMMITS_READ)) {
    const commit = await ignoreNotFound(client.json(`/git/commits/${sha}`, commitSchema, { query: BARE_COMMITS }));
    const change = { evidence: commitChange(sha, commit?.html_url), texts: [commit?.commit.message ?? ""] };
    // This also holds for a commit in another repository, and for a server that has its own closing keywords.
    if (closedAt - at <= PUSH_DELAY) return change;
    if (!commit || !issuesClosedBy(commit.commit.message, client.repository).includes(number)) continue;
    const ahead = client.json(`/compare/${encodeURIComponent(branch)}...${sha}`, nested(["total_commits"], z.number()));
    // If the server refuses to compare the two, the commit's closing keyword is the only evidence.
    if (((await ignoreNotFound(ahead, [403, 404])) ?? 0) === 0) return change;
  }
  return undefined;
}

async function readCause(client: GiteaClient, number: number): Promise<Pick<Closing, "actor"> & { change?: Change }> {
  const timeline = await readTimeline(client, number);
  const close = timeline.findLast(({ type }) => type === "close");
  if (!close) return {};
  const before = timeline.slice(0, timeline.indexOf(close));
  const whileOpen = before.slice(before.findLastIndex(({ type }) => type === "reopen") + 1);
  const reopenedAt = before.findLast(({ type }) => type === "reopen")?.created_at ?? 0;
  const references = whileOpen.filter(({ type }) => type === "commit_ref");
  const merges = before.filter(({ ref_issue }) => (ref_issue?.pull_request?.merged_at ?? 0) >= reopenedAt);
  const change =
    closingPull(merges, close.created_at, (await client.settings()).html_url) ??
    (await closingCommit(client, number, references, close.created_at));
  return { actor: toActor(close.user), change };
}

export async function readClosing(client: GiteaClient, number: number): Promise<Closing> {
  const { actor, change } = await readCause(client, number);
  return { actor, change: change?.evidence };
}

export async function wasClosedAsDone(client: GiteaClient, number: number): Promise<boolean> {
  const { change } = await readCause(client, number);
  if (!change || falseReferenceIn(change.texts, number, client.repository)) return false;
  // The server closes the issue whichever branch was merged into, even that of another pull request.
  return !change.pull || (await readPull(client, change.pull)).base === (await client.settings()).default_branch;
}
