import { existsSync } from "node:fs";
import { isAbsolute, posix } from "node:path";
import type { Share } from "../../adapters/connection.js";
import { cleanApiUrl, siteByShape, siteOfApiUrl } from "../../adapters/detect.js";
import { networkFetch } from "../../adapters/http/network.js";
import { Transport } from "../../adapters/http/transport.js";
import { CONFIG_PATHS, type Layer } from "../../config/layers.js";
import type { CycleSetup } from "../../cycle/setup.js";
import { attempt, failed, UsageError } from "../../model/errors.js";
import type { ForgeReader } from "../../model/forge.js";
import type { Redact } from "../../text/redact.js";
import { fileLayer, givenLayers, readLocalConfig } from "../config.js";
import type { Options } from "../options.js";
import { connect, readerFor } from "../setup.js";
import type { Inputs } from "./inputs.js";
import { type Job, runsOrdinaryCycle } from "./job.js";
import { chooseStore, type Pin } from "./store.js";

/** How the steps of one job come to see the same things. The whole cycle as one step needs none of it. */
export interface Sharing {
  pin: Pin;
  share?: Share;
  /** For the watchdog's own issues, which must be read afresh once writing begins. */
  shareOwn?: Share;
}

export interface Prepared {
  setup: CycleSetup;
  job: Job;
  /** Whether the workflow runs in the repository that it watches. */
  watchesHome: boolean;
}

const ALONE: Sharing = { pin: (_name, load) => load() };

/** From the default branch. The workspace may hold a pull request, so it is the last resort of an ordinary cycle only. */
async function readConfigFile(
  configFile: string | undefined,
  home: ForgeReader | undefined,
  ordinary: boolean,
): Promise<Layer> {
  if (configFile === undefined) return fileLayer(await home?.file(CONFIG_PATHS));
  if (isAbsolute(configFile)) return fileLayer(await readLocalConfig(configFile));
  const path = posix.normalize(configFile);
  const committed = path.startsWith("../") ? undefined : await home?.file([path]);
  if (committed) return fileLayer(committed);
  if (ordinary && existsSync(configFile)) return fileLayer(await readLocalConfig(configFile));
  throw new UsageError(
    `config-file is ${configFile}, but the default branch has no such file. Merge it first, or correct the path.`,
  );
}

/** A run that only reports may be running anyone's workflow. */
function withoutHost(options: Options): Options {
  return { ...options, opencode: undefined, transcripts: [], loops: [], cells: undefined };
}

export async function prepare(inputs: Inputs, job: Job, redact: Redact, sharing: Sharing = ALONE): Promise<Prepared> {
  const { options, token, secrets, dryRun } = inputs;
  const { pin, share, shareOwn } = sharing;
  const given = await givenLayers(options);

  const transport = new Transport(networkFetch);
  const apiUrl = options.apiUrl === undefined ? job.apiUrl : cleanApiUrl(options.apiUrl);
  const site =
    apiUrl === job.apiUrl ? siteByShape(apiUrl) : await pin("site", () => siteOfApiUrl(apiUrl, transport.forAudits));
  const target = { ...site, repository: options.repository ?? job.repository, token, share };
  // The token is the watched forge's. If the workflow runs on another, its own repository is out of reach.
  const homeTarget = site.apiUrl === job.apiUrl ? { ...target, repository: job.repository } : undefined;
  const watchesHome = homeTarget !== undefined && target.repository.toLowerCase() === job.repository.toLowerCase();
  const reader = await readerFor(target, transport, watchesHome ? job : {});
  const homeReader = watchesHome ? reader : homeTarget && (await readerFor(homeTarget, transport, {}));

  const reached = homeReader && (await attempt(homeReader.repository()));
  const homeRepository = failed(reached) ? undefined : reached;
  const defaultBranch = homeRepository?.defaultBranch ?? job.defaultBranch;
  const ordinary = runsOrdinaryCycle(job, defaultBranch);
  const readFileLayer = (): Promise<Layer> =>
    pin("config", () => readConfigFile(options.configFile, homeReader, ordinary));
  const connected = await connect(
    { repository: { target, reader, shareOwn }, given, readFileLayer },
    {
      options: ordinary ? options : withoutHost(options),
      secrets: ordinary ? secrets : {},
      redact,
      env: process.env,
      cwd: process.cwd(),
      fetch: networkFetch,
      transport,
      inJob: true,
      share,
      requests: { forge: 0, opencode: 0 },
    },
  );

  const home = homeTarget && defaultBranch !== undefined ? { target: homeTarget, defaultBranch } : undefined;
  const store = ordinary ? await chooseStore(inputs.store, { ...connected, job, home, transport, pin }) : undefined;
  const setup: CycleSetup = {
    ...connected,
    // The summary and the log are as open as the workflow's own repository, wherever the issues go.
    public: connected.public || (homeRepository?.public ?? job.public),
    store,
    apply: ordinary && !dryRun,
    save: !dryRun,
    now: await pin("now", async () => Date.now()),
  };
  return { setup, job, watchesHome };
}
