import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Site } from "../adapters/connection.js";
import { cleanApiUrl, GITHUB_COM, siteByShape, siteOfApiUrl, siteOfWebRoot } from "../adapters/detect.js";
import { type Checkout, findCheckout } from "../adapters/host/git-checkout.js";
import { networkFetch } from "../adapters/http/network.js";
import { type Send, Transport } from "../adapters/http/transport.js";
import { isoMoment } from "../config/fields.js";
import { CONFIG_PATHS, type Layer } from "../config/load.js";
import { runCycle } from "../cycle/cycle.js";
import { UsageError } from "../model/errors.js";
import { fileStore } from "../state/file-store.js";
import { redactor } from "../text/redact.js";
import { EXIT, failing } from "./failure.js";
import { type Options, parseOptions } from "./options.js";
import { type Flags, parseFormat, print, type Terminal } from "./print.js";
import { secretsIn, secretValues, TOKEN_NAMES } from "./secrets.js";
import { connect, fileLayer, givenLayers, readerFor, readLocalConfig, type Wiring } from "./setup.js";

function parseNow({ now, apply }: Flags): number | undefined {
  if (typeof now !== "string") return undefined;
  if (apply)
    throw new UsageError("--now cannot go with --apply, since issues must carry the real time. Drop one of them.");
  if (isoMoment().safeParse(now).success) return Date.parse(now);
  throw new UsageError(`now is "${now}", but must be an ISO time with its zone, such as 2027-01-31T18:00:00Z.`);
}

/** The checkout we are in, unless another repository was named. */
function watchedCheckout({ repository }: Options, cwd: string): Checkout | undefined {
  const checkout = findCheckout(cwd);
  return !repository || repository.toLowerCase() === checkout?.remote?.repository.toLowerCase() ? checkout : undefined;
}

async function findSite(
  { apiUrl }: Options,
  checkout: Checkout | undefined,
  { env }: Terminal,
  send: Send,
): Promise<Site> {
  if (apiUrl !== undefined) return siteOfApiUrl(cleanApiUrl(apiUrl), send);
  if (checkout?.remote) return siteOfWebRoot(checkout.remote.webRoot, send);
  return env.GITHUB_API_URL ? siteByShape(cleanApiUrl(env.GITHUB_API_URL)) : GITHUB_COM;
}

async function localLayer(
  { configFile }: Options,
  checkout: Checkout | undefined,
  cwd: string,
): Promise<Layer | undefined> {
  const inCheckout =
    checkout && CONFIG_PATHS.map((path) => join(checkout.folder, path)).find((path) => existsSync(path));
  const path = configFile === undefined ? inCheckout : resolve(cwd, configFile);
  return path === undefined ? undefined : fileLayer(await readLocalConfig(path));
}

async function openRepository(
  repository: string,
  options: Options,
  checkout: Checkout | undefined,
  terminal: Terminal,
  transport: Transport,
): Promise<Wiring["repository"]> {
  const site = await findSite(options, checkout, terminal, transport.forAudits);
  const token = TOKEN_NAMES[site.kind].map((name) => terminal.env[name]?.trim()).find(Boolean);
  const target = { ...site, repository, token };
  return { target, reader: await readerFor(target, transport, {}) };
}

export async function check(flags: Flags, terminal: Terminal): Promise<number> {
  const { env, cwd } = terminal;
  const options = parseOptions((name) => flags[name] as string | undefined);
  const format = parseFormat(flags);
  const now = parseNow(flags) ?? (terminal.now ?? Date.now)();
  const given = givenLayers(options);
  const checkout = watchedCheckout(options, cwd);
  const local = await localLayer(options, checkout, cwd);
  const hostNamed = Boolean(options.opencode ?? options.cells) || options.transcripts.length + options.loops.length > 0;
  const discovering = !hostNamed && !options.repository;
  const name = options.repository ?? (discovering || options.apiUrl ? checkout?.remote?.repository : undefined);
  const transport = new Transport(terminal.fetch ?? networkFetch);
  const repository =
    name === undefined ? undefined : await openRepository(name, options, checkout, terminal, transport);
  const readFileLayer = async (): Promise<Layer> => local ?? fileLayer(await repository?.reader.file(CONFIG_PATHS));

  const connected = await connect(
    { repository, given, readFileLayer },
    {
      options: discovering ? { ...options, loops: [cwd] } : options,
      secrets: secretsIn(env),
      redact: redactor(secretValues(env)),
      env,
      cwd,
      fetch: terminal.fetch ?? networkFetch,
      transport,
      inJob: env.GITHUB_ACTIONS === "true",
      checkout: repository && checkout?.folder,
      discovering,
      requests: { forge: 0, opencode: 0 },
    },
  );
  const outcome = await runCycle({
    ...connected,
    store: options.stateFile === undefined ? undefined : fileStore(resolve(cwd, options.stateFile)),
    apply: flags.apply === true,
    save: true,
    now,
  });
  if (discovering && !repository && outcome.loops.length === 0)
    throw new UsageError(
      "There is nothing to watch. Give --repository OWNER/NAME, --opencode, --transcripts, --loops or --cells, or run this in a checkout that has a remote.",
    );
  print(outcome, format, terminal);

  if (failing(outcome.findings, options.failOn ?? "high").length > 0) return EXIT.findings;
  const incomplete =
    outcome.audits.some(({ status }) => status === "unknown") ||
    outcome.responses.some(({ status }) => status === "failed");
  return incomplete ? EXIT.incomplete : EXIT.fine;
}
