import { type Checkout, findCheckout } from "../adapters/host/git-checkout.js";
import { absolutePath } from "../adapters/host/paths.js";
import { networkFetch } from "../adapters/http/network.js";
import { Transport } from "../adapters/http/transport.js";
import { CONFIG_PATHS, type Layer } from "../config/layers.js";
import { runCycle } from "../cycle/cycle.js";
import { UsageError } from "../model/errors.js";
import type { Outcome } from "../model/outcome.js";
import { fileStore } from "../state/file-store.js";
import { redactor } from "../text/redact.js";
import { nowOf } from "./clock.js";
import { fileLayer, givenLayers, localLayer } from "./config.js";
import { type Connected, connect, readerFor } from "./connect.js";
import { EXIT, failing } from "./failure.js";
import { locateForge } from "./locate.js";
import { type Options, parseOptions } from "./options.js";
import { parseFormat, print } from "./print.js";
import { progressOn } from "./progress.js";
import { secretsIn, secretValues } from "./secrets.js";
import type { Flags, Terminal } from "./terminal.js";

/** The checkout we are in, unless another repository was named. */
function watchedCheckout({ repository }: Options, cwd: string): Checkout | undefined {
  const checkout = findCheckout(cwd);
  return !repository || repository.toLowerCase() === checkout?.remote?.repository.toLowerCase() ? checkout : undefined;
}

function namesHost({ opencode, cells, transcripts, loops }: Options): boolean {
  return Boolean(opencode ?? cells) || transcripts.length + loops.length > 0;
}

/** Given no source, it takes the git remote and the loops below the working directory. */
async function connectTo(options: Options, terminal: Terminal, transport: Transport): Promise<Connected> {
  const { env, cwd } = terminal;
  const given = await givenLayers(options);
  const checkout = watchedCheckout(options, cwd);
  const local = await localLayer(options, checkout, cwd);
  const discovering = !namesHost(options) && !options.repository;
  const watched =
    options.repository ??
    (discovering || (options.apiUrl && !options.issuesRepository) ? checkout?.remote?.repository : undefined);
  const name = watched ?? options.issuesRepository;
  const target = name && {
    ...(await locateForge(options.apiUrl, checkout, terminal, transport.forAudits)),
    repository: name,
  };
  const repository = target
    ? { target, reader: await readerFor(target, transport, {}), filesOnly: !watched }
    : undefined;
  const readFileLayer = async (): Promise<Layer> => local ?? fileLayer(await repository?.reader.file(CONFIG_PATHS));

  return connect(
    { repository, given, readFileLayer },
    {
      options: discovering ? { ...options, loops: [cwd] } : options,
      secrets: secretsIn(env),
      redact: redactor(secretValues(env)),
      env,
      cwd,
      transport,
      inJob: env.GITHUB_ACTIONS === "true",
      discovering,
    },
  );
}

/** An unset shell variable must not change what is watched. */
function refuseEmpty(flags: Flags): void {
  for (const [name, value] of Object.entries(flags)) {
    if (name !== "config" && typeof value === "string" && value.trim() === "")
      throw new UsageError(`${name} is empty. Give it a value, or leave it out.`);
  }
}

function exitCodeOf({ findings, audits, responses }: Outcome, { failOn = "high" }: Options): number {
  if (failing(findings, failOn).length > 0) return EXIT.findings;
  const incomplete =
    audits.some(({ status }) => status === "unknown") || responses.some(({ status }) => status === "failed");
  return incomplete ? EXIT.incomplete : EXIT.fine;
}

export async function check(flags: Flags, terminal: Terminal): Promise<number> {
  refuseEmpty(flags);
  const options = parseOptions((name) => flags[name] as string | undefined);
  const format = parseFormat(flags);
  const now = nowOf(flags, terminal);
  const store = options.stateFile === undefined ? undefined : fileStore(absolutePath(options.stateFile, terminal.cwd));
  const transport = new Transport(terminal.fetch ?? networkFetch);
  const progress = progressOn(terminal, () => transport.requests);

  const outcome = await connectTo(options, terminal, transport)
    .then((connected) =>
      runCycle({
        ...connected,
        store,
        apply: flags.apply === true,
        save: true,
        now,
        onAudit: (id) => progress.show(`Checking ${id}`),
      }),
    )
    .finally(progress.end);
  if (!namesHost(options) && !outcome.repository && outcome.loops.length === 0)
    throw new UsageError(
      "There is nothing to watch. Give --repository OWNER/NAME, --opencode, --transcripts, --loops or --cells, or run this in a checkout that has a remote.",
    );
  print(outcome, format, terminal);
  return exitCodeOf(outcome, options);
}
