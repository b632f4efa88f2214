// Starts a cycle from an action's inputs and its job, and decides whether the run may write.
import { existsSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { detectSiteFromApiUrl, normalizeApiUrl, siteFromApiRoot } from "../../adapters/forge/detect.js";
import { networkFetch } from "../../adapters/http/network.js";
import type { ReplyCache } from "../../adapters/http/replies.js";
import { Transport } from "../../adapters/http/transport.js";
import { CONFIG_PATHS } from "../../config/layers.js";
import { startCycle } from "../../cycle/cycle.js";
import type { Cycle, Sources } from "../../cycle/setup.js";
import { attempt, isAccessDenied, isError, NotApplicable, UsageError } from "../../model/errors.js";
import type { ForgeReader } from "../../model/forge.js";
import { isSameRepository } from "../../model/repository-name.js";
import type { StateStore } from "../../state/store.js";
import { type OpenRepository, openRepository } from "../connect-forge.js";
import { type ConfigReading, optionLayers, readForgeConfig, readGivenConfig } from "../load-config.js";
import { inputName } from "../option-table.js";
import type { Options } from "../options.js";
import { connect } from "../wiring.js";
import { type ActionContext, type Inputs, isTrustedRun, type WorkflowJob } from "./context.js";
import type { OncePerJob } from "./job-folder.js";
import { type PullConfig, readPullConfig } from "./pull-config.js";
import { chooseStore } from "./state-store.js";

/** The caches through which the steps of one job see the same things. */
interface Sharing {
  once: OncePerJob;
  replyCache?: ReplyCache;
  /** These two are for the watchdog's own issues and the state in them, which differ from one token to another. */
  oncePerToken: OncePerJob;
  ownIssuesCache?: ReplyCache;
}

export interface PreparedCycle {
  cycle: Cycle;
  inputs: Inputs;
  job: WorkflowJob;
  /** Whether the workflow runs in the repository that it watches. */
  watchesOwnRepository: boolean;
  /** On a pull request, what its own config is like. */
  pullConfig?: PullConfig;
}

/** For a cycle that runs as a single step. */
const NO_SHARING: Sharing = { once: (_name, load) => load(), oncePerToken: (_name, load) => load() };

const REPORT_ONLY_NOTE =
  "This run only reports. To write or keep state, it must be started by schedule, workflow_dispatch, workflow_run or a push to the default branch.";
const NO_CONFIG_NOTE = `No config file was read, because ${inputName("api-url")} names a different forge from the workflow's. Put the config in ${inputName("config")}.`;

const HOST_WITHHELD = new NotApplicable("A run that only reports reads nothing on the host.");
const NO_HOST_SOURCES: Sources = { sessions: HOST_WITHHELD, loops: HOST_WITHHELD, cells: HOST_WITHHELD };

interface Repositories {
  watched: OpenRepository[];
  /** The one that gets the status issue. */
  home: OpenRepository;
  /** The workflow's own. It is unset if the token is for another forge. */
  own?: OpenRepository;
  configHolder?: OpenRepository;
}

/** A run on a pull request reports on that alone, so it leaves out any other repositories. */
function namesToWatch({ repositories }: Options, job: WorkflowJob): string[] {
  const own = repositories.filter((name) => isSameRepository(name, job.repository));
  if (job.isPullEvent && own.length > 0) return own;
  return repositories.length > 0 ? repositories : [job.repository];
}

/** If the forge refuses the given token in the workflow's own repository, the job's token is tried there. */
async function withJobToken(
  own: OpenRepository,
  { token, jobToken }: Inputs,
  transport: Transport,
): Promise<OpenRepository> {
  if (!jobToken || jobToken === token || !isAccessDenied(await attempt(own.reader.repository()))) return own;
  // The shared replies are those to the other token.
  const reopened = await openRepository({ ...own.target, token: jobToken, replyCache: undefined }, transport);
  const isReadable = !isError(await attempt(reopened.reader.repository()));
  return isReadable ? { ...reopened, ownIssuesCache: undefined, usesJobToken: true } : own;
}

async function openRepositories(
  inputs: Inputs,
  job: WorkflowJob,
  transport: Transport,
  { once, replyCache, ownIssuesCache }: Sharing,
): Promise<Repositories> {
  const { options, token } = inputs;
  const apiUrl = options.apiUrl === undefined ? job.apiUrl : normalizeApiUrl(options.apiUrl);
  const site =
    apiUrl === job.apiUrl
      ? siteFromApiRoot(apiUrl)
      : await once("site", () => detectSiteFromApiUrl(apiUrl, transport.forAudits));
  const isOwn = (name: string): boolean => site.apiUrl === job.apiUrl && isSameRepository(name, job.repository);
  const open = async (repository: string): Promise<OpenRepository> => {
    const opened = await openRepository(
      { ...site, repository, token, replyCache },
      transport,
      isOwn(repository) ? job : {},
    );
    return { ...opened, ownIssuesCache };
  };
  const names = namesToWatch(options, job);
  const watched = await Promise.all(names.map(open));
  const listed = (name: string): OpenRepository | undefined =>
    watched.find(({ target }) => isSameRepository(target.repository, name));
  const own = isOwn(job.repository)
    ? await withJobToken(listed(job.repository) ?? (await open(job.repository)), inputs, transport)
    : undefined;
  const homeName = options.issuesRepository ?? (own && names.length > 1 ? job.repository : (names[0] ?? ""));
  const home = (isOwn(homeName) && own) || (listed(homeName) ?? (await open(homeName)));
  // The same name at another address is the same forge by another route, or a mirror, so it has the same config.
  return { watched, home, own, configHolder: own ?? listed(job.repository) };
}

/** An untrusted run may be running a workflow that anyone edited, so it gets no access to the host. */
function withoutHost(options: Options): Options {
  return { ...options, opencode: undefined, transcripts: [], loops: [], cells: undefined };
}

export async function prepareCycle(
  inputs: Inputs,
  { job, redact }: ActionContext,
  sharing: Sharing = NO_SHARING,
): Promise<PreparedCycle> {
  const { options, secrets, dryRun } = inputs;
  const { once, replyCache, oncePerToken } = sharing;
  const overrides = await optionLayers(options);
  const transport = new Transport(networkFetch);
  const { watched, home, own, configHolder } = await openRepositories(inputs, job, transport, sharing);
  const watchesOwnRepository =
    own !== undefined && watched.every(({ target }) => isSameRepository(target.repository, job.repository));
  const now = await once("now", async () => Date.now());

  const configReader = configHolder?.reader;
  const ownResult = own && (await attempt(own.reader.repository()));
  const ownInfo = isError(ownResult) ? undefined : ownResult;
  const defaultBranch = ownInfo?.defaultBranch ?? job.defaultBranch;
  const isTrusted = isTrustedRun(job, defaultBranch);
  const configSources = { reader: configReader, workspace: job.workspace, isTrusted };
  const artifactSource = own && defaultBranch !== undefined ? { target: own.target, defaultBranch } : undefined;
  const openStore = async (setup: Pick<Cycle, "watch" | "forge">): Promise<StateStore | undefined> =>
    isTrusted ? chooseStore(inputs.store, { ...setup, job, artifactSource, transport, once, oncePerToken }) : undefined;
  const apply = isTrusted && !dryRun;
  const connected = await connect(
    {
      ...{ watched, home, configHolder, overrides, openStore, apply, now },
      readConfig: () => once("config", () => readConfigFile(options.configFile, configSources)),
    },
    {
      options: isTrusted ? options : withoutHost(options),
      secrets: isTrusted ? secrets : {},
      redact,
      env: process.env,
      cwd: process.cwd(),
      transport,
      inJob: true,
      replyCache,
    },
  );

  const lacksConfig = !configReader && options.config === undefined && options.configFile === undefined;
  const cycle = await startCycle({
    ...connected,
    ...(isTrusted ? { store: await openStore(connected) } : NO_HOST_SOURCES),
    // The summary and the log can be read by whoever can read the workflow's own repository, wherever the issues go.
    public: connected.public || (ownInfo?.public ?? job.public),
    notes: [isTrusted ? [] : REPORT_ONLY_NOTE, connected.notes ?? [], lacksConfig ? NO_CONFIG_NOTE : []].flat(),
    pull: job.isPullEvent && watchesOwnRepository ? job.pull : undefined,
    apply,
    save: !dryRun,
    now,
  });
  const paths = configPaths(options.configFile, job.workspace);
  const pullConfig =
    job.isPullEvent && own ? await once("pull config", () => readPullConfig(own.reader, paths, job)) : undefined;
  return { cycle, inputs, job, watchesOwnRepository, pullConfig };
}

interface ConfigSources {
  /** The workflow's own repository, if the token reaches it. */
  reader?: ForgeReader;
  workspace: string;
  isTrusted: boolean;
}

/** The paths in the repository at which the config is looked for. There are none if `configFile` is outside it. */
function configPaths(configFile: string | undefined, workspace: string): string[] {
  if (configFile === undefined) return CONFIG_PATHS;
  const parts = relative(workspace, resolve(workspace, configFile)).split(sep);
  return parts[0] === ".." ? [] : [parts.join("/")];
}

/** Reads from the default branch. The workspace may hold a pull request, so only a trusted run falls back to it. */
async function readConfigFile(
  configFile: string | undefined,
  { reader, workspace, isTrusted }: ConfigSources,
): Promise<ConfigReading> {
  if (configFile === undefined) return readForgeConfig(reader);
  const paths = configPaths(configFile, workspace);
  if (paths.length === 0 && isAbsolute(configFile)) return readGivenConfig(configFile, workspace);
  const committed = paths.length > 0 ? await readForgeConfig(reader, paths) : undefined;
  if (committed?.path) return committed;
  if (isTrusted && existsSync(resolve(workspace, configFile))) return readGivenConfig(configFile, workspace);
  const cause = reader
    ? "the default branch has no such file. Merge it first, or correct the path"
    : `${inputName("api-url")} names a different forge from the one that holds it. Use ${inputName("config")} instead`;
  const problem = `The ${inputName("config-file")} is ${configFile}, but ${cause}.`;
  if (!committed) throw new UsageError(problem);
  return { source: "default-branch", path: paths[0], layer: {}, problem, isMissing: true };
}
