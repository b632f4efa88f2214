import { existsSync } from "node:fs";
import { isAbsolute, posix } from "node:path";
import * as core from "@actions/core";
import { cleanApiUrl, siteByShape, siteOfApiUrl } from "../adapters/detect.js";
import { networkFetch } from "../adapters/http/network.js";
import { Transport } from "../adapters/http/transport.js";
import { CONFIG_PATHS, type Layer } from "../config/load.js";
import { runCycle } from "../cycle/cycle.js";
import { attempt, explain, failed, UsageError } from "../model/errors.js";
import type { ForgeReader } from "../model/forge.js";
import { markdown, plain } from "../text/escape.js";
import { type Redact, redactor } from "../text/redact.js";
import { conclude, publish, writeSummary } from "./action-report.js";
import { chooseStore, parseStoreChoice } from "./action-store.js";
import { type Job, readJob, runsOrdinaryCycle } from "./job.js";
import { choice, type Given, parseOptions } from "./options.js";
import type { Secrets } from "./secrets.js";
import { connect, fileLayer, givenLayers, readerFor, readLocalConfig } from "./setup.js";

const input: Given = (name) => core.getInput(name) || undefined;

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

async function run(job: Job, token: string | undefined, secrets: Secrets, redact: Redact): Promise<void> {
  const options = parseOptions(input);
  const storeChoice = parseStoreChoice(input("state"), options.stateFile);
  const dryRun = choice("dry-run", input("dry-run"), ["true", "false"]) === "true";
  const given = givenLayers(options);

  const transport = new Transport(networkFetch);
  const apiUrl = options.apiUrl === undefined ? job.apiUrl : cleanApiUrl(options.apiUrl);
  const site = apiUrl === job.apiUrl ? siteByShape(apiUrl) : await siteOfApiUrl(apiUrl, transport.forAudits);
  const target = { ...site, repository: options.repository ?? job.repository, token };
  // The token is the watched forge's. If the workflow runs on another, its own repository is out of reach.
  const homeTarget = site.apiUrl === job.apiUrl ? { ...target, repository: job.repository } : undefined;
  const watchesHome = homeTarget !== undefined && target.repository.toLowerCase() === job.repository.toLowerCase();
  const reader = await readerFor(target, transport, watchesHome ? job : {});
  const homeReader = watchesHome ? reader : homeTarget && (await readerFor(homeTarget, transport, {}));

  const homeRepository = homeReader && (await attempt(homeReader.repository()));
  const defaultBranch = failed(homeRepository) || !homeRepository ? job.defaultBranch : homeRepository.defaultBranch;
  const ordinary = runsOrdinaryCycle(job, defaultBranch);
  const readFileLayer = (): Promise<Layer> => readConfigFile(options.configFile, homeReader, ordinary);
  const connected = await connect(
    { repository: { target, reader, transport }, given, readFileLayer },
    {
      options: ordinary ? options : { ...options, opencode: undefined, transcripts: [], loops: [], cells: undefined },
      secrets,
      redact,
      env: process.env,
      cwd: process.cwd(),
      fetch: networkFetch,
      inJob: true,
      requests: { forge: 0, opencode: 0 },
    },
  );
  const home = homeTarget && defaultBranch !== undefined ? { target: homeTarget, defaultBranch } : undefined;

  const outcome = await runCycle({
    ...connected,
    store: ordinary ? await chooseStore(storeChoice, { ...connected, job, home, transport }) : undefined,
    apply: ordinary && !dryRun,
    save: !dryRun,
    now: Date.now(),
  });
  await publish(outcome);
  // A red default branch must not block the pull request that fixes it.
  const aboutPull = outcome.findings.filter(
    ({ subject }) => watchesHome && subject.kind === "pr" && subject.id === String(job.pull),
  );
  conclude(outcome, job.event.startsWith("pull_request") ? aboutPull : outcome.findings, options.failOn ?? "never");
}

export async function runAction(): Promise<void> {
  const token = input("token");
  const secrets = {
    opencodePassword: input("opencode-password"),
    webhookUrl: input("webhook-url"),
    heartbeatUrl: input("heartbeat-url"),
  };
  const redact = redactor([token, ...Object.values(secrets), process.env.ACTIONS_RUNTIME_TOKEN]);
  try {
    await run(readJob(process.env), token, secrets, redact);
  } catch (error) {
    const lines = redact(explain(error)).split("\n").map(plain);
    await writeSummary(`## ❓ Nothing was checked\n\n${lines.map((line) => `- ${markdown(line)}`).join("\n")}\n`);
    core.setFailed(lines.join("\n"));
  }
}
