import { readFile } from "node:fs/promises";
import type { Access, OwnJob } from "../adapters/connection.js";
import { adapterFor } from "../adapters/detect.js";
import type { Transport } from "../adapters/http/transport.js";
import { catalogueOf } from "../audits/audit.js";
import { AUDITS } from "../audits/registry.js";
import { type Layer, parseLayer, resolveConfig } from "../config/load.js";
import { type Config, configSchema } from "../config/schema.js";
import type { Forge } from "../cycle/cycle.js";
import { type Attempt, attempt, failed, messageOf, UsageError } from "../model/errors.js";
import type { ForgeReader, RepositoryFile } from "../model/forge.js";
import type { Watch } from "../model/outcome.js";
import { Comments } from "../respond/comments.js";
import { Desk } from "../respond/desk.js";
import type { Options } from "./options.js";

/** A repository, and how to get at it. */
export type Target = Omit<Access, "send">;

const schema = configSchema(AUDITS);

export async function readLocalConfig(path: string): Promise<RepositoryFile> {
  try {
    return { path, content: await readFile(path) };
  } catch (error) {
    throw new UsageError(
      `Could not read the config file ${path} (${(error as NodeJS.ErrnoException).code ?? messageOf(error)}). Check the path.`,
    );
  }
}

export function fileLayer(file: RepositoryFile | undefined): Layer {
  return file ? parseLayer(schema, file.path, file.content) : {};
}

/** What the flags or inputs lay over the file. */
export function givenLayers({ config, preset }: Options): Layer[] {
  return [config === undefined ? {} : parseLayer(schema, "config", config), preset ? { preset } : {}];
}

export async function readerFor(target: Target, transport: Transport, own: OwnJob): Promise<ForgeReader> {
  return (await adapterFor(target)).reader({ ...target, send: transport.forAudits }, own);
}

export interface Wiring {
  target: Target;
  reader: ForgeReader;
  transport: Transport;
  options: Options;
  given: Layer[];
  readFileLayer(): Promise<Layer>;
}

/** A config that is wrong ends the run. One that cannot be fetched leaves the forge unusable, as its silences are unknown. */
export async function connect(wiring: Wiring): Promise<{ watch: Watch; config: Config; forge: Attempt<Forge> }> {
  const { target, reader, transport, options, given } = wiring;
  const watch = { repository: target.repository, scope: options.scope };
  const file = await attempt(wiring.readFileLayer());
  if (file instanceof UsageError) throw file;
  const config = resolveConfig(schema, failed(file) ? given : [file, ...given]);
  const reached = failed(file) ? file : await attempt(reader.repository());
  if (failed(reached)) return { watch, config, forge: reached };

  const adapter = await adapterFor(target);
  const trackerOf = (repository: string) => adapter.tracker({ ...target, repository, send: transport.forResponses });
  const issuesRepository = options.issuesRepository ?? target.repository;
  const elsewhere = issuesRepository.toLowerCase() !== target.repository.toLowerCase();
  const tracker = trackerOf(issuesRepository);
  const desk = new Desk({ tracker, watch, config, catalogue: catalogueOf(AUDITS) });
  const pulls = new Comments(elsewhere ? trackerOf(target.repository) : tracker, watch, config);
  return { watch, config, forge: { reader, desk, pulls, elsewhere } };
}
