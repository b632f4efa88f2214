import type { Access, OwnJob, Share } from "../adapters/connection.js";
import { adapterFor } from "../adapters/detect.js";
import type { Transport } from "../adapters/http/transport.js";
import { catalogueOf } from "../audits/audit.js";
import { AUDITS } from "../audits/registry.js";
import type { Layer } from "../config/layers.js";
import type { CycleSetup, Forge } from "../cycle/setup.js";
import { type Attempt, attempt, failed, NotApplicable, UsageError } from "../model/errors.js";
import type { ForgeReader } from "../model/forge.js";
import type { Tracker } from "../model/tracker.js";
import { Comments } from "../respond/comments.js";
import { Desk } from "../respond/desk.js";
import { configOf } from "./config.js";
import { openSources } from "./sources/open.js";
import type { SourceWiring, Surroundings } from "./sources/wiring.js";

/** A repository, and how to get at it. */
export type Target = Omit<Access, "send">;

const UNWATCHED = new NotApplicable("No repository is watched. Name one with repository.");

export async function readerFor(target: Target, transport: Transport, own: OwnJob): Promise<ForgeReader> {
  return (await adapterFor(target)).reader({ ...target, send: transport.forAudits }, own);
}

export interface Wiring {
  /** Nothing when only a host is watched. */
  repository?: {
    target: Target;
    reader: ForgeReader;
    shareOwn?: Share;
    /** It gets the issues, and is not watched. */
    filesOnly?: boolean;
  };
  given: Layer[];
  readFileLayer(): Promise<Layer>;
}

export type Connected = Omit<CycleSetup, "store" | "apply" | "save" | "now">;

interface Reached {
  forge: Attempt<Forge>;
  fixTracker?: Tracker;
  public?: boolean;
}

async function reachForge(
  { target, reader, shareOwn, filesOnly }: NonNullable<Wiring["repository"]>,
  { watch, config, options, transport }: SourceWiring,
): Promise<Reached> {
  const issuesRepository = options.issuesRepository ?? target.repository;
  const elsewhere = issuesRepository.toLowerCase() !== target.repository.toLowerCase();
  const reached = await attempt(reader.repository());
  // Who can read the report is not known, so it may be anyone.
  if (failed(reached)) return { forge: reached, public: true };
  const filedIn = elsewhere
    ? await attempt((await readerFor({ ...target, repository: issuesRepository }, transport, {})).repository())
    : reached;

  const adapter = await adapterFor(target);
  const trackerOf = (repository: string) =>
    adapter.tracker({ ...target, repository, share: shareOwn, send: transport.forResponses });
  const filing = trackerOf(issuesRepository);
  const tracker = elsewhere ? trackerOf(target.repository) : filing;
  const desk = new Desk({ tracker: filing, watch, config, catalogue: catalogueOf(AUDITS) });
  const pulls = new Comments(tracker, watch, config);
  return {
    forge: { reader: filesOnly ? UNWATCHED : reader, desk, pulls, elsewhere },
    fixTracker: tracker,
    public: failed(filedIn) || filedIn.public,
  };
}

/** A config that is wrong ends the run. One that cannot be fetched leaves the forge unusable, as its silences are unknown. */
export async function connect({ repository, given, readFileLayer }: Wiring, around: Surroundings): Promise<Connected> {
  const { options, redact, transport } = around;
  const watch = {
    repository: repository && !repository.filesOnly ? repository.target.repository : "",
    scope: options.scope,
  };
  const file = await attempt(readFileLayer());
  if (file instanceof UsageError) throw file;
  const config = configOf(failed(file) ? given : [file, ...given]);
  const wiring = { ...around, watch, config, requests: { opencode: 0 } };
  const reached: Reached = failed(file)
    ? { forge: file, public: true }
    : repository
      ? await reachForge(repository, wiring)
      : { forge: UNWATCHED };
  return {
    ...reached,
    ...(await openSources(wiring)),
    watch,
    config,
    registry: AUDITS,
    only: options.only,
    redact,
    requests: () => ({ forge: transport.requests, opencode: wiring.requests.opencode }),
  };
}
