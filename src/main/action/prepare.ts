import type { Share } from "../../adapters/connection.js";
import { cleanApiUrl, siteByShape, siteOfApiUrl } from "../../adapters/detect.js";
import { networkFetch } from "../../adapters/http/network.js";
import { Transport } from "../../adapters/http/transport.js";
import type { CycleSetup, Sources } from "../../cycle/setup.js";
import { attempt, failed, NotApplicable } from "../../model/errors.js";
import type { ForgeReader } from "../../model/forge.js";
import type { Redact } from "../../text/redact.js";
import { givenLayers } from "../config.js";
import { connect, readerFor, type Target } from "../connect.js";
import type { Options } from "../options.js";
import { readConfigFile } from "./config-file.js";
import type { Inputs } from "./inputs.js";
import { type Job, runsOrdinaryCycle } from "./job.js";
import { chooseStore, type Pin } from "./store.js";

/** How the steps of one job come to see the same things. The whole cycle as one step needs none of it. */
export interface Sharing {
  pin: Pin;
  share?: Share;
  /** For the watchdog's own issues and the state in them. Which those are depends on the token. */
  pinOwn: Pin;
  shareOwn?: Share;
}

export interface Prepared {
  setup: CycleSetup;
  job: Job;
  /** Whether the workflow runs in the repository that it watches. */
  watchesHome: boolean;
}

interface Place {
  target: Target;
  reader: ForgeReader;
}

const unpinned: Pin = (_name, load) => load();
const ALONE: Sharing = { pin: unpinned, pinOwn: unpinned };

const ONLY_REPORTS =
  "This run only reports. It takes a schedule, workflow_dispatch, workflow_run or a push to the default branch to write or keep state.";
const NO_CONFIG =
  "No config file was read, since api-url is another forge than the workflow's. Give the config in the config input.";

/** The watched repository, and the workflow's own. The token is the watched forge's, so a home on another is out of reach. */
async function locate(
  { options, token }: Inputs,
  job: Job,
  transport: Transport,
  { pin, share }: Sharing,
): Promise<{ watched: Place; home?: Place; namesake: boolean }> {
  const apiUrl = options.apiUrl === undefined ? job.apiUrl : cleanApiUrl(options.apiUrl);
  const site =
    apiUrl === job.apiUrl ? siteByShape(apiUrl) : await pin("site", () => siteOfApiUrl(apiUrl, transport.forAudits));
  const placeOf = async (repository: string, own = {}): Promise<Place> => {
    const target = { ...site, repository, token, share };
    return { target, reader: await readerFor(target, transport, own) };
  };
  const repository = options.repository ?? job.repository;
  const namesake = repository.toLowerCase() === job.repository.toLowerCase();
  if (site.apiUrl !== job.apiUrl) return { watched: await placeOf(repository), namesake };
  const home = await placeOf(namesake ? repository : job.repository, namesake ? job : {});
  return { watched: namesake ? home : await placeOf(repository), home, namesake };
}

/** A run that only reports may be running anyone's workflow. */
function withoutHost(options: Options): Options {
  return { ...options, opencode: undefined, transcripts: [], loops: [], cells: undefined };
}

function hostWithheld(): Sources {
  const reason = new NotApplicable("A run that only reports reads nothing on the host.");
  return { sessions: reason, loops: reason, cells: reason };
}

export async function prepare(inputs: Inputs, job: Job, redact: Redact, sharing: Sharing = ALONE): Promise<Prepared> {
  const { options, secrets, dryRun } = inputs;
  const { pin, share, pinOwn, shareOwn } = sharing;
  const given = await givenLayers(options);
  const transport = new Transport(networkFetch);
  const { watched, home, namesake } = await locate(inputs, job, transport, sharing);

  // Under its own name at another address, it is the same forge by another route, or a mirror.
  const holder = (home ?? (namesake ? watched : undefined))?.reader;
  const reached = home && (await attempt(home.reader.repository()));
  const homeRepository = failed(reached) ? undefined : reached;
  const defaultBranch = homeRepository?.defaultBranch ?? job.defaultBranch;
  const ordinary = runsOrdinaryCycle(job, defaultBranch);
  const configSources = { home: holder, workspace: job.workspace, ordinary };
  const connected = await connect(
    {
      repository: { ...watched, shareOwn },
      given,
      readFileLayer: () => pin("config", () => readConfigFile(options.configFile, configSources)),
    },
    {
      options: ordinary ? options : withoutHost(options),
      secrets: ordinary ? secrets : {},
      redact,
      env: process.env,
      cwd: process.cwd(),
      transport,
      inJob: true,
      share,
    },
  );

  const shelved = home && defaultBranch !== undefined ? { target: home.target, defaultBranch } : undefined;
  const storeSources = { ...connected, job, home: shelved, transport, pin, pinOwn };
  const unconfigured = !holder && options.config === undefined && options.configFile === undefined;
  const setup: CycleSetup = {
    ...connected,
    ...(ordinary ? { store: await chooseStore(inputs.store, storeSources) } : hostWithheld()),
    // The summary and the log are as open as the workflow's own repository, wherever the issues go.
    public: connected.public || (homeRepository?.public ?? job.public),
    notes: [ordinary ? [] : ONLY_REPORTS, unconfigured ? NO_CONFIG : []].flat(),
    apply: ordinary && !dryRun,
    save: !dryRun,
    now: await pin("now", async () => Date.now()),
  };
  return { setup, job, watchesHome: watched === home };
}
