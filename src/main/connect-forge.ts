// Opens the repositories that a cycle watches and files its issues in, and gives it their readers and writers.
import type { ForgeAccess, OwnJob } from "../adapters/forge/connection.js";
import { loadForgeAdapter } from "../adapters/forge/detect.js";
import type { ReplyCache } from "../adapters/http/replies.js";
import type { Send, Transport } from "../adapters/http/transport.js";
import { AUDITS, catalogueOf } from "../audits/registry.js";
import type { Config } from "../config/schema.js";
import type { CycleSetup } from "../cycle/setup.js";
import { attempt, isError, NotApplicable, OutOfBudgetError, WatchdogError } from "../model/errors.js";
import type { ForgeReader } from "../model/forge.js";
import { isSameRepository } from "../model/repository-name.js";
import type { Tracker } from "../model/tracker.js";
import { CommentClient } from "../publish/comments.js";
import { IssueClient } from "../publish/issues/client.js";
import type { NameOf } from "./option-table.js";
import type { RunContext } from "./sources.js";

/** A repository, its forge and the token for it. */
export type RepositoryTarget = Omit<ForgeAccess, "send">;

export interface OpenRepository {
  target: RepositoryTarget;
  reader: ForgeReader;
  /** Whether one of the reader's requests has found the cycle's time or the token's quota spent. */
  isOverBudget(): boolean;
  /** Shares the replies about the watchdog's own issues between a job's steps. */
  ownIssuesCache?: ReplyCache;
  /** True if `target` has the job's token, because the forge refused the one that was given. */
  usesJobToken?: boolean;
}

export type ForgeSetup = Pick<CycleSetup, "forge" | "fixTracker" | "public" | "notes">;

interface ForgeInput extends Pick<CycleSetup, "watch" | "config"> {
  /** It is left out for the host. */
  watched?: OpenRepository;
  /** The repository that gets the issues. */
  filing: OpenRepository;
  parent?: IssueClient["options"]["parent"];
  /** The tracker for `filing`, if other members file there too. */
  sharedTracker?: Tracker;
}

export async function openRepository(
  target: RepositoryTarget,
  transport: Transport,
  ownJob: OwnJob = {},
): Promise<OpenRepository> {
  let isOverBudget = false;
  const send: Send = async (request) => {
    if (target.outage) throw new WatchdogError(target.outage);
    return transport.forAudits(request).catch((error: unknown) => {
      isOverBudget ||= error instanceof OutOfBudgetError;
      throw error;
    });
  };
  const reader = (await loadForgeAdapter(target)).reader({ ...target, send }, ownJob);
  return { target, reader, isOverBudget: () => isOverBudget };
}

export function noRepository(nameOf: NameOf): NotApplicable {
  return new NotApplicable(`No repository is watched. To watch one, use ${nameOf("repository")}.`);
}

export async function connectForge(input: ForgeInput, { options, transport }: RunContext): Promise<ForgeSetup> {
  const { watched, filing, watch, config, parent } = input;
  const [filingInfo, watchedInfo] = await Promise.all([
    attempt(filing.reader.repository()),
    attempt((watched ?? filing).reader.repository()),
  ]);
  // If the repository cannot be read, it is not known who can see the report, so assume that anyone can.
  if (isError(watchedInfo) && isError(filingInfo)) return { forge: watchedInfo, public: true };

  const adapter = await loadForgeAdapter(filing.target);
  const trackerOf = ({ target, ownIssuesCache }: OpenRepository): Tracker =>
    adapter.tracker({ ...target, replyCache: ownIssuesCache, send: transport.forWrites });
  const issuesTracker = input.sharedTracker ?? trackerOf(filing);
  const watchedTracker = watched && watched.target !== filing.target ? trackerOf(watched) : issuesTracker;
  const catalogue = catalogueOf(AUDITS);
  const issues = new IssueClient({
    tracker: issuesTracker,
    watch,
    config,
    catalogue,
    parent,
    usesJobToken: filing.usesJobToken,
  });
  const reader = isError(watchedInfo) ? watchedInfo : watched?.reader;
  return {
    forge: {
      reader: reader ?? noRepository(options.nameOf),
      issues,
      pulls: new CommentClient(watchedTracker, issues.watch, config),
      filesElsewhere: watched !== undefined && !isSameRepository(watched.target.repository, filing.target.repository),
    },
    fixTracker: watchedTracker,
    public: isError(filingInfo) || filingInfo.public,
    notes: await mentionNotes(config, issuesTracker),
  };
}

/** A forge notifies nobody of their own posts. */
async function mentionNotes({ notify }: Config, tracker: Tracker): Promise<string[]> {
  const self = notify.mention.length > 0 ? await attempt(tracker.self()) : undefined;
  const own = notify.mention.find(
    (name) => typeof self === "string" && name.toLowerCase() === `@${self.toLowerCase()}`,
  );
  if (!own) return [];
  return [
    `notify.mention names ${own.slice(1)}, the account of the watchdog's token, and nobody is notified of their own mention. Give the watchdog an account of its own, or use a webhook.`,
  ];
}
