// Connects the forge, the config, the sources and the notifiers into the setup of a cycle.

import { basename } from "node:path";
import type { ForgeAccess, OwnJob } from "../adapters/forge/connection.js";
import { loadForgeAdapter } from "../adapters/forge/detect.js";
import type { ReplyCache } from "../adapters/http/replies.js";
import type { Transport } from "../adapters/http/transport.js";
import { AUDITS, catalogueOf } from "../audits/registry.js";
import type { Layer } from "../config/layers.js";
import type { Config } from "../config/schema.js";
import type { CycleSetup } from "../cycle/setup.js";
import type { ConfigOrigin } from "../model/config-origin.js";
import { attempt, isError, NotApplicable, UsageError } from "../model/errors.js";
import type { ForgeReader } from "../model/forge.js";
import type { Tracker } from "../model/tracker.js";
import { CommentClient } from "../publish/comments.js";
import { IssueClient } from "../publish/issues/client.js";
import { loadState, type StateStore } from "../state/store.js";
import { chooseConfig } from "./choose-config.js";
import { configCopy } from "./config-copy.js";
import { type ConfigReading, overridingOptions } from "./load-config.js";
import type { NameOf } from "./option-table.js";
import { namesHostSource } from "./options.js";
import { openSources, type RunContext } from "./sources.js";

/** A repository, its forge and the token for it. */
export type RepositoryTarget = Omit<ForgeAccess, "send">;

export interface OpenRepository {
  target: RepositoryTarget;
  reader: ForgeReader;
  /** Shares the replies about the watchdog's own issues between a job's steps. */
  ownIssuesCache?: ReplyCache;
  /** True if issues are filed in this repository, but it is not watched. */
  issuesOnly?: boolean;
}

interface ConnectInput {
  /** `undefined` if only a host is watched. */
  repository?: OpenRepository;
  /** Config from flags or inputs, which overrides the config file. */
  overrides: Layer[];
  /** Throws a `UsageError` to end the run, and any other error if the forge does not give the file. */
  readConfig(): Promise<ConfigReading>;
  /** Where the config is read from: a repository on a forge, or a checkout's folder. */
  configReader?: ForgeReader;
  checkoutFolder?: string;
  /** Opens the store of state, to look in it for the last good config. */
  openStore?(setup: Pick<CycleSetup, "watch" | "forge">): Promise<StateStore | undefined>;
  /** Whether the cycle may write and act. */
  apply?: boolean;
}

export type ConnectedSetup = Omit<CycleSetup, "store" | "apply" | "save" | "now">;

type ForgeSetup = Pick<CycleSetup, "forge" | "fixTracker" | "public" | "notes">;

export async function openForgeReader(
  target: RepositoryTarget,
  transport: Transport,
  ownJob: OwnJob,
): Promise<ForgeReader> {
  return (await loadForgeAdapter(target)).reader({ ...target, send: transport.forAudits }, ownJob);
}

function noRepository(nameOf: NameOf): NotApplicable {
  return new NotApplicable(`No repository is watched. To watch one, use ${nameOf("repository")}.`);
}

async function connectForge(
  { target, reader, ownIssuesCache, issuesOnly }: OpenRepository,
  { watch, config }: Pick<CycleSetup, "watch" | "config">,
  { options, transport }: RunContext,
): Promise<ForgeSetup> {
  const issuesRepository = options.issuesRepository ?? target.repository;
  const filesElsewhere = issuesRepository.toLowerCase() !== target.repository.toLowerCase();
  const watchedInfo = await attempt(reader.repository());
  // If the repository cannot be read, it is not known who can see the report, so assume that anyone can.
  if (isError(watchedInfo)) return { forge: watchedInfo, public: true };
  const issuesInfo = filesElsewhere
    ? await attempt((await openForgeReader({ ...target, repository: issuesRepository }, transport, {})).repository())
    : watchedInfo;

  const adapter = await loadForgeAdapter(target);
  const trackerOf = (repository: string) =>
    adapter.tracker({ ...target, repository, replyCache: ownIssuesCache, send: transport.forWrites });
  const issuesTracker = trackerOf(issuesRepository);
  const watchedTracker = filesElsewhere ? trackerOf(target.repository) : issuesTracker;
  const issues = new IssueClient({ tracker: issuesTracker, watch, config, catalogue: catalogueOf(AUDITS) });
  return {
    forge: {
      reader: issuesOnly ? noRepository(options.nameOf) : reader,
      issues,
      pulls: new CommentClient(watchedTracker, issues.watch, config),
      filesElsewhere,
    },
    fixTracker: watchedTracker,
    public: isError(issuesInfo) || issuesInfo.public,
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

/** If the config cannot be fetched, the forge is not used, since the config may have changed. */
export async function connect(input: ConnectInput, context: RunContext): Promise<ConnectedSetup> {
  const { repository, overrides, openStore } = input;
  const { options, redact } = context;
  const watch = {
    repository: repository && !repository.issuesOnly ? repository.target.repository : "",
    scope: options.scope,
  };
  const reading = await attempt(input.readConfig());
  if (reading instanceof UsageError) throw reading;
  const forgeUnder = async (config: Config): Promise<ForgeSetup> => {
    if (isError(reading)) return { forge: reading, public: true };
    return repository ? connectForge(repository, { watch, config }, context) : { forge: noRepository(options.nameOf) };
  };
  const owner = [repository?.target.apiUrl, watch.repository.toLowerCase(), watch.scope, input.checkoutFolder];
  const chosen = await chooseConfig({
    ...{ reading, overrides, overriddenBy: overridingOptions(options), reader: input.configReader },
    copy: input.apply && namesHostSource(options) ? configCopy(context.env, owner) : undefined,
    async readFromState(provisional) {
      const { forge } = await forgeUnder(provisional);
      const isFormerName = isError(forge) ? undefined : (name: string) => forge.issues.isFormerName(name);
      return (await loadState(await openStore?.({ watch, forge }), watch, isFormerName)).state.config;
    },
  });

  const forgeSetup = await forgeUnder(chosen.config);
  const sources = await openSources(context, chosen.config);
  const configOrigin = forgeSetup.public ? withoutFolder(chosen.configOrigin) : chosen.configOrigin;
  const notes = [chosen, forgeSetup].flatMap((part) => part.notes ?? []);
  const { only } = options;
  return { ...forgeSetup, ...sources, ...chosen, configOrigin, notes, watch, registry: AUDITS, only, redact };
}

/** A report that strangers can read names no folder on this machine. */
function withoutFolder(origin: ConfigOrigin | undefined): ConfigOrigin | undefined {
  return origin?.source === "file" && origin.path ? { ...origin, path: basename(origin.path) } : origin;
}
