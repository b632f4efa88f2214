// The `check` command: runs one cycle, and prints its report.
import { readerAsOf } from "../../adapters/agents/past-reader.js";
import { absolutePath } from "../../adapters/host/files.js";
import type { Checkout } from "../../adapters/host/git.js";
import { networkFetch } from "../../adapters/http/network.js";
import { Transport } from "../../adapters/http/transport.js";
import { runCycle } from "../../cycle/cycle.js";
import type { CycleSetup } from "../../cycle/setup.js";
import { isConfigInvalid } from "../../model/config-origin.js";
import { attempt, isError, UsageError, WatchdogError } from "../../model/errors.js";
import type { Severity } from "../../model/finding.js";
import type { CycleOutcome } from "../../model/outcome.js";
import { isSameRepository } from "../../model/repository-name.js";
import { configProblems } from "../../report/config.js";
import { fileStore } from "../../state/file-store.js";
import { plainLine } from "../../text/escape.js";
import { createRedactor } from "../../text/redact.js";
import { type OpenRepository, openRepository } from "../connect-forge.js";
import { EXIT_CODE, failingFindings } from "../exit-codes.js";
import { type ConfigReading, configOf, optionLayers, readConfigOnDisk, readForgeConfig } from "../load-config.js";
import { flagName } from "../option-table.js";
import { namesHostSource, type Options, parseOptions } from "../options.js";
import { secretsIn, secretValues } from "../secrets.js";
import { requireWebhookUrl, sendTestNotification } from "../test-notification.js";
import { type ConnectedSetup, connect } from "../wiring.js";
import { checkoutAround } from "./checkout.js";
import { locateForge } from "./locate-forge.js";
import { parseFormat, printOutcome, startProgress } from "./output.js";
import { type Flags, nowOf, type Terminal } from "./terminal.js";

const SOURCE_OPTIONS = ["repository", "agents", "transcripts", "opencode", "loops", "cells"] as const;

/** The git checkout around the working folder, unless the config is to come from a different repository. */
function watchedCheckout(options: Options, terminal: Terminal): Checkout | undefined {
  const { repositories, issuesRepository } = options;
  const checkout = checkoutAround(terminal, !namesSource(options));
  const holder = (repositories.length > 1 && issuesRepository) || repositories[0];
  return !holder || isSameRepository(holder, checkout?.remote?.repository ?? "") ? checkout : undefined;
}

export function namesSource(options: Options): boolean {
  return namesHostSource(options) || options.repositories.length > 0;
}

/** With no source named, the git remote's repository is watched. */
async function openRepositories(
  options: Options,
  checkout: Checkout | undefined,
  terminal: Terminal,
  transport: Transport,
): Promise<{ watched?: OpenRepository[]; home?: OpenRepository; configHolder?: OpenRepository }> {
  const { repositories, issuesRepository, apiUrl } = options;
  const usesRemote = !namesSource(options) || (apiUrl && !issuesRepository);
  const remote = usesRemote ? checkout?.remote?.repository : undefined;
  const names = repositories.length === 0 && remote ? [remote] : repositories;
  const homeName = issuesRepository ?? names[0];
  if (!homeName) return {};
  // Any of several repositories may be the one whose checkout shows which forge they are on.
  const around = checkout ?? (names.length > 1 ? checkoutAround(terminal, false) : undefined);
  const isListed = names.some((name) => isSameRepository(name, around?.remote?.repository ?? ""));
  const site = await locateForge(apiUrl, isListed ? around : checkout, terminal, transport.forAudits);
  const open = (repository: string): Promise<OpenRepository> => openRepository({ ...site, repository }, transport);
  const watched = await Promise.all(names.map(open));
  const home = watched.find(({ target }) => isSameRepository(target.repository, homeName)) ?? (await open(homeName));
  return { watched, home, configHolder: watched.length === 1 ? watched[0] : home };
}

/** If no source is named, watches the git remote's repository and the Ralph loops below the working directory. */
async function connectSources(
  options: Options,
  checkout: Checkout | undefined,
  terminal: Terminal,
  transport: Transport,
  { store, apply, now }: Pick<CycleSetup, "store" | "apply" | "now">,
): Promise<ConnectedSetup> {
  const { env, cwd } = terminal;
  const overrides = await optionLayers(options);
  const localConfig = await readConfigOnDisk(options, checkout, cwd);
  const discovering = !namesSource(options);
  const opened = await openRepositories(options, checkout, terminal, transport);
  const readConfig = async (): Promise<ConfigReading> => localConfig ?? readForgeConfig(opened.configHolder?.reader);
  const checkoutFolder = checkout?.folder;

  return connect(
    { ...opened, overrides, readConfig, checkoutFolder, apply, now, openStore: async () => store },
    {
      options: discovering ? { ...options, loops: [cwd] } : options,
      secrets: secretsIn(env),
      redact: createRedactor(secretValues(env)),
      env,
      cwd,
      transport,
      inJob: env.GITHUB_ACTIONS === "true",
      discovering,
    },
  );
}

export function parseCheckFlags(flags: Flags): Options {
  // An unset shell variable must not change what is watched, so an empty flag is an error.
  for (const [name, value] of Object.entries(flags)) {
    if (name !== "config" && typeof value === "string" && value.trim() === "")
      throw new UsageError(`--${name} is empty. Give it a value, or leave it out.`);
  }
  return parseOptions((name) => flags[name]?.toString(), flagName);
}

export function exitCodeOf(outcome: CycleOutcome, failOn: Severity | "never"): number {
  const { findings, audits, responses, configTrust } = outcome;
  if (isConfigInvalid(configTrust)) return EXIT_CODE.usage;
  if (failingFindings(findings, failOn).length > 0) return EXIT_CODE.findings;
  const incomplete =
    audits.some(({ status }) => status === "unknown") || responses.some(({ status }) => status === "failed");
  return incomplete ? EXIT_CODE.incomplete : EXIT_CODE.fine;
}

interface CheckRun {
  now: number;
  /** True if `now` is from `--now`, so that what sessions have done since is not to be seen. */
  hidesLaterEvents?: boolean;
  apply?: boolean;
  /** True to take neither a config nor a repository from the checkout that the command runs in. */
  ignoresCheckout?: boolean;
  /** True to show no progress line. */
  isQuiet?: boolean;
}

function withSessionsAsOf(setup: ConnectedSetup, until: number): ConnectedSetup {
  const { sessions } = setup;
  return !sessions || isError(sessions) ? setup : { ...setup, sessions: readerAsOf(sessions, until) };
}

/** Connects to the sources, and shows the progress of the cycle that `runWith` runs on them. */
export async function withCycleSetup<T>(
  options: Options,
  terminal: Terminal,
  run: CheckRun,
  runWith: (setup: CycleSetup) => Promise<T>,
): Promise<T> {
  const { now, apply = false, ignoresCheckout, isQuiet } = run;
  const store = options.stateFile === undefined ? undefined : fileStore(absolutePath(options.stateFile, terminal.cwd));
  const checkout = ignoresCheckout ? undefined : watchedCheckout(options, terminal);
  const transport = new Transport(terminal.fetch ?? networkFetch);
  const progress = isQuiet ? undefined : startProgress(terminal, () => transport.requests);
  const onAudit = (id: string): void => progress?.show(`Checking ${id}`);
  return connectSources(options, checkout, terminal, transport, { store, apply, now })
    .then((connected) => (run.hidesLaterEvents ? withSessionsAsOf(connected, now) : connected))
    .then((connected) => runWith({ ...connected, store, apply, save: true, now, onAudit }))
    .finally(progress?.end);
}

/** Runs one cycle. The commands `agents` and `watch` call this too. */
export function runCheck(options: Options, terminal: Terminal, run: CheckRun): Promise<CycleOutcome> {
  return withCycleSetup(options, terminal, run, runCycle);
}

/** Reads the config as a cycle would, since that may set the message's format. It reads nothing else. */
async function testNotification(options: Options, terminal: Terminal, now: number): Promise<number> {
  const url = requireWebhookUrl(secretsIn(terminal.env).webhookUrl, "WATCHDOG_WEBHOOK_URL");
  const checkout = watchedCheckout(options, terminal);
  const transport = new Transport(terminal.fetch ?? networkFetch);
  const overrides = await optionLayers(options);
  const readFromForge = async (): Promise<ConfigReading> =>
    readForgeConfig((await openRepositories(options, checkout, terminal, transport)).configHolder?.reader);
  const reading = (await readConfigOnDisk(options, checkout, terminal.cwd)) ?? (await attempt(readFromForge()));
  const trouble = isError(reading) ? reading.message : reading.problem;
  const config = configOf([isError(reading) ? {} : reading.layer, ...overrides]);
  const { repositories, scope } = options;
  const [first = checkout?.remote?.repository ?? "", second] = repositories;
  const watch = second ? { repository: "", repositories, scope } : { repository: first, scope };

  const { lines, failure } = await sendTestNotification(url, { watch, config, now }, transport);
  const redact = createRedactor(secretValues(terminal.env));
  const notes = trouble ? [`Note: the config could not be used, so a cycle may use another format. ${trouble}`] : [];
  for (const line of [...lines, ...notes]) terminal.out(`${plainLine(redact(line))}\n`);
  if (failure) throw new WatchdogError(failure);
  return EXIT_CODE.fine;
}

export async function check(flags: Flags, terminal: Terminal): Promise<number> {
  const options = parseCheckFlags(flags);
  const format = parseFormat(flags);
  if (flags["test-notification"]) return testNotification(options, terminal, nowOf(flags, terminal));
  const outcome = await runCheck(options, terminal, {
    now: nowOf(flags, terminal),
    hidesLaterEvents: flags.now !== undefined,
    apply: flags.apply === true,
  });
  if (!namesSource(options) && !outcome.repository && outcome.loops.length === 0)
    throw new UsageError(
      `There is nothing to watch. Run this in a checkout that has a remote, or use one of ${SOURCE_OPTIONS.map(flagName).join(", ")}.`,
    );
  printOutcome(outcome, format, terminal);
  for (const line of configProblems(outcome)) terminal.err(`agent-watchdog: ${plainLine(line)}\n`);
  return exitCodeOf(outcome, options.failOn ?? "high");
}
