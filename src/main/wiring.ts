// Connects the forge, the config, the sources and the notifiers into the setup of a cycle.

import { basename } from "node:path";
import { AUDITS } from "../audits/registry.js";
import type { Layer } from "../config/layers.js";
import type { Config } from "../config/schema.js";
import type { CycleSetup } from "../cycle/setup.js";
import type { ConfigOrigin } from "../model/config-origin.js";
import { attempt, isError, UsageError } from "../model/errors.js";
import type { WatchScope } from "../model/outcome.js";
import { loadState, type StateStore } from "../state/store.js";
import { chooseConfig } from "./choose-config.js";
import { configCopy } from "./config-copy.js";
import { connectForge, type ForgeSetup, noRepository, type OpenRepository } from "./connect-forge.js";
import { connectMembers, withoutFormerNames } from "./connect-members.js";
import { type ConfigReading, overridingOptions } from "./load-config.js";
import { namesHostSource } from "./options.js";
import { openSources, type RunContext } from "./sources.js";

interface ConnectInput {
  /** There are none if only a host is watched. */
  watched?: OpenRepository[];
  /** The repository that gets the status issue. It is `undefined` if no forge is used. */
  home?: OpenRepository;
  /** Config from flags or inputs, which overrides the config file. */
  overrides: Layer[];
  /** Throws a `UsageError` to end the run, and any other error if the forge does not give the file. */
  readConfig(): Promise<ConfigReading>;
  /** Where the config is read from: a repository on a forge, or a checkout's folder. */
  configHolder?: OpenRepository;
  checkoutFolder?: string;
  /** Opens the store of state, to look in it for the last good config. */
  openStore?(setup: Pick<CycleSetup, "watch" | "forge">): Promise<StateStore | undefined>;
  /** Whether the cycle may write and act. */
  apply?: boolean;
  now: number;
}

export type ConnectedSetup = Omit<CycleSetup, "store" | "apply" | "save" | "now">;

/** A list that shrinks to one name because the others were its former names is still a list of several. */
async function listOf(
  named: OpenRepository[],
  scope: string,
): Promise<{ watch: WatchScope; watched: OpenRepository[]; notes: string[] }> {
  if (named.length < 2)
    return { watch: { repository: named[0]?.target.repository ?? "", scope }, watched: named, notes: [] };
  const { kept: watched, notes } = await withoutFormerNames(named);
  return {
    watch: { repository: "", repositories: watched.map(({ target }) => target.repository), scope },
    watched,
    notes,
  };
}

/** If the config cannot be fetched, its repository is not used, since the config may have changed. */
export async function connect(input: ConnectInput, context: RunContext): Promise<ConnectedSetup> {
  const { home, overrides, openStore, configHolder, now } = input;
  const { options, redact } = context;
  const [reading, list] = await Promise.all([attempt(input.readConfig()), listOf(input.watched ?? [], options.scope)]);
  if (reading instanceof UsageError) throw reading;
  const { watch, watched } = list;
  const forgeUnder = async (config: Config): Promise<ForgeSetup> => {
    if (isError(reading)) return { forge: reading, public: true };
    if (!home) return { forge: noRepository(options.nameOf) };
    return connectForge({ watched: watch.repositories ? undefined : watched[0], filing: home, watch, config }, context);
  };
  const owner = [home?.target.apiUrl, watch.repository.toLowerCase(), watch.scope, input.checkoutFolder];
  const { configFor, isConfigKnown, ...chosen } = await chooseConfig({
    ...{ reading, overrides, overriddenBy: overridingOptions(options), reader: configHolder?.reader },
    copy: input.apply && namesHostSource(options) ? configCopy(context.env, owner) : undefined,
    async readFromState(provisional) {
      const { forge } = await forgeUnder(provisional);
      const isFormerName = isError(forge) ? undefined : (name: string) => forge.issues.isFormerName(name);
      return (await loadState(await openStore?.({ watch, forge }), watch, isFormerName)).state.config;
    },
  });

  const config = configFor(watch.repository);
  const homeSetup = await forgeUnder(config);
  const sources = await openSources(context, config);
  const configOrigin = homeSetup.public ? withoutFolder(chosen.configOrigin) : chosen.configOrigin;
  const notes = [chosen, list, homeSetup].flatMap((part) => part.notes ?? []);
  const setup = {
    ...homeSetup,
    ...sources,
    ...chosen,
    config,
    configOrigin,
    notes,
    watch,
    redact,
    registry: AUDITS,
    only: options.only,
  };
  if (!watch.repositories || !home) return setup;

  const isConfigOfHolder = !isError(reading) && reading.source !== "file";
  const configRepository = isConfigOfHolder ? configHolder?.target.repository : undefined;
  const filingError = isError(reading) && !isConfigKnown ? reading : undefined;
  const members = await connectMembers(
    { watch, watched, home, homeSetup, configFor, configRepository, filingError, now },
    context,
  );
  return { ...setup, members, filedIn: home.target.repository };
}

/** A report that strangers can read names no folder on this machine. */
function withoutFolder(origin: ConfigOrigin | undefined): ConfigOrigin | undefined {
  return origin?.source === "file" && origin.path ? { ...origin, path: basename(origin.path) } : origin;
}
