// The `init` command: writes a workflow and a config file into the current checkout.
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { causeOf, followLinks, replaceFile, writeAdviceFor } from "../../../adapters/host/files.js";
import { type Checkout, findCheckout, type Remote } from "../../../adapters/host/git.js";
import { isBot } from "../../../config/accounts.js";
import { CONFIG_PATHS } from "../../../config/layers.js";
import { ignoreErrors, UsageError, WatchdogError } from "../../../model/errors.js";
import type { Label } from "../../../model/labels.js";
import { isSameRepository } from "../../../model/repository-name.js";
import { plainLine } from "../../../text/escape.js";
import { formatList, pluralize } from "../../../text/format.js";
import { invalidValue } from "../../option-table.js";
import { parseRepositories } from "../../repositories.js";
import type { Flags, Terminal } from "../terminal.js";
import {
  type ActionCopy,
  accessAdvice,
  type CopyCheck,
  checkCopy,
  isPlaceholder,
  locateCopy,
  USES_VALUE,
} from "./action-copy.js";
import { labelsInUse, SCHEMA_LINE, schemaLine, starterConfig } from "./starter-config.js";
import { forgeFolder, pushWorkflows, type Survey, surveyRepository } from "./survey.js";
import {
  fleetSetUp,
  hostSetUp,
  OWN_ACTION,
  repositorySetUp,
  type SetUp,
  withHostFiles,
  withRepository,
} from "./templates.js";
import { labelsOfWatched, stepsOnWatched } from "./watched.js";

const FORGEJO_FOLDER_ADVICE = "Only Forgejo reads .forgejo. On Gitea, rename that folder .gitea; on GitHub, .github.";

const NOTIFY_ADVICE =
  "To be told of findings, set notify.mention in the config, or give the workflow a webhook-url. Try a webhook with check --test-notification.";

const FLEET_NOTIFY_ADVICE =
  "To be told of findings, add the secret WATCHDOG_WEBHOOK_URL, or set notify.mention in the config. Try a webhook with check --test-notification.";

/** Returns false, and changes nothing, if the file already exists. */
function createFile(path: string, text: string): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    // The next run would keep a file that a full disk has cut short.
    if (syscall === "write") ignoreErrors(() => rmSync(path));
    const advice = writeAdviceFor(error, "Check that its folder can be written to.");
    throw new WatchdogError(`Could not write ${path} (${causeOf(error)}). ${advice}`);
  }
}

function describeSurvey({ repository }: Remote, survey: Survey, labels: Label[] | undefined): string[] {
  const { forge, defaultBranch, assumedBecause, public: isPublic } = survey;
  const facts = `${repository} is ${isPublic ? "public" : "private"}, on ${forge}, with the default branch ${defaultBranch}.`;
  if (assumedBecause) return [assumedBecause, `Assumed: ${facts} Its labels are not known.`];
  if (!labels) return [facts];
  const used = labelsInUse(labels);
  return [
    facts,
    used.length > 0
      ? `The ticket audits will use ${pluralize(used.length, "label")}: ${formatList(used)}.`
      : "The repository has no State/, Type/ or Priority/ labels, so the audits that need them will be skipped.",
  ];
}

function checkoutWithRemote(cwd: string): Required<Checkout> {
  const { folder, remote } = findCheckout(cwd) ?? {};
  if (!folder)
    throw new UsageError("This folder is not in a git checkout. Run init in a clone of the repository to watch.");
  if (!remote) throw new UsageError("This checkout has no remote on a forge. Add one with git remote add origin URL.");
  return { folder, remote };
}

function parseUses(flags: Flags): string | undefined {
  const uses = typeof flags.uses === "string" ? flags.uses.trim() : undefined;
  if (uses === undefined || (USES_VALUE.test(uses) && !isPlaceholder(uses))) return uses;
  throw invalidValue("--uses", uses, "OWNER/NAME@REF of your own copy, such as acme/agent-watchdog@main");
}

async function editFile(path: string, edit: (text: string) => string): Promise<void> {
  try {
    await replaceFile(followLinks(path), edit(readFileSync(path, "utf8")), { mode: statSync(path).mode });
  } catch (error) {
    const advice = writeAdviceFor(error, "Check that it can be written to.");
    throw new WatchdogError(`Could not change ${path} (${causeOf(error)}). ${advice}`);
  }
}

/** The copy of agent-watchdog that an existing workflow calls. */
function copyCalledIn(path: string, { name }: ActionCopy): string | undefined {
  const text = ignoreErrors(() => readFileSync(path, "utf8")) ?? "";
  const calls = [...text.matchAll(/^[ -]*uses: (\S+)/gm)].map(([, uses = ""]) => uses);
  return calls.find((uses) => USES_VALUE.test(uses) && (uses.includes(`${name}@`) || /watchdog[^/]*@/.test(uses)));
}

function stepsOnCopy(copy: ActionCopy, check: CopyCheck, survey: Survey): string[] {
  if (isPlaceholder(copy.uses))
    return [
      `The workflow calls ${copy.uses}, which is a placeholder. Push a copy of agent-watchdog to your forge, and run init again with --uses OWNER/NAME@REF.`,
    ];
  if (check.found === undefined)
    return [
      `Check that ${copy.uses} exists, which init could not: ${check.reason}. If that copy is private, ${accessAdvice(survey)}.`,
    ];
  return check.found && !check.public ? [`${copy.name} is private, so ${accessAdvice(survey)}.`] : [];
}

function stepOnOperators(operator: string | undefined, configPath: string): string {
  return operator
    ? `${configPath} names ${operator}, the token's account, as the operator. Add the others, and remove it if an agent uses that account.`
    : `Name the people in charge under operators in ${configPath}. Until then anyone can acknowledge a finding, and nobody can give commands.`;
}

/** `watched` is empty if the workflow is to watch its own repository. */
function chooseSetUp(checkout: string, uses: string, survey: Survey, watched: string[], isHost: boolean): SetUp {
  const folder = `${forgeFolder(survey.forge, checkout)}/workflows`;
  if (watched.length > 1) return fleetSetUp(folder, uses, survey, watched);
  const [other] = watched;
  // Another repository's CI cannot start a workflow here.
  const setUp = isHost
    ? hostSetUp(folder, uses, survey)
    : repositorySetUp(folder, uses, survey, other ? [] : pushWorkflows(checkout));
  return other ? withRepository(setUp, other, survey) : setUp;
}

export async function init(flags: Flags, terminal: Terminal): Promise<void> {
  const uses = parseUses(flags);
  const named = parseRepositories("--repository", typeof flags.repository === "string" ? flags.repository : undefined);
  const checkout = checkoutWithRemote(terminal.cwd);
  const watched = named.every((name) => isSameRepository(name, checkout.remote.repository)) ? [] : named;
  const survey = await surveyRepository(checkout, terminal);
  const locate = (reference: string): ActionCopy => locateCopy(reference, survey, checkout.remote);
  const copy = locate(uses ?? OWN_ACTION);
  const check = await checkCopy(copy, uses ? survey : { ...survey, readerOf: undefined });
  if (check.found === false) throw new UsageError(`${check.problem} Nothing was written.`);

  const folder = forgeFolder(survey.forge, checkout.folder);
  const setUp = chooseSetUp(checkout.folder, copy.uses, survey, watched, Boolean(flags.host));
  const { files, advice } = flags.host ? withHostFiles(setUp, copy.uses, survey) : setUp;
  const labels = await labelsOfWatched(watched, survey);
  const configPath = CONFIG_PATHS.find((path) => existsSync(join(checkout.folder, path))) ?? `${folder}/watchdog.yml`;
  const schemaUrl = check.found && !check.public ? undefined : copy.schemaUrl;
  const operator = isBot(survey.account) ? undefined : survey.account;
  const written = Object.entries({
    ...files,
    [configPath]: starterConfig(schemaUrl, labels ?? [], operator, watched),
  }).map(([path, text]) => {
    const file = join(checkout.folder, path);
    return { file, name: relative(terminal.cwd, file), created: createFile(file, text) };
  });
  const [workflow, config] = [written[0], written.at(-1)];

  // A reference that cannot work is the one thing that init corrects in a file that exists.
  const old = uses && workflow && !workflow.created ? copyCalledIn(workflow.file, copy) : undefined;
  const isBroken = old !== undefined && (isPlaceholder(old) || (await checkCopy(locate(old), survey)).found === false);
  if (isBroken && workflow && config) {
    await editFile(workflow.file, (text) => text.replaceAll(`uses: ${old}`, `uses: ${copy.uses}`));
    await editFile(config.file, (text) => text.replace(SCHEMA_LINE, () => schemaLine(schemaUrl)));
  }

  const steps = [
    ...stepsOnCopy(copy, check, survey),
    ...(await stepsOnWatched(watched, survey)),
    ...(config?.created ? [stepOnOperators(operator, configPath)] : []),
    ...(survey.assumedBecause && folder === ".forgejo" ? [FORGEJO_FOLDER_ADVICE] : []),
    watched.length > 1 ? FLEET_NOTIFY_ADVICE : NOTIFY_ADVICE,
    `Commit the ${folder} folder, push to ${survey.defaultBranch}, and run the workflow once from the Actions tab.`,
  ];
  const toDo = ["Left to do:", ...steps.map((step, index) => `${index + 1}. ${step}`)];
  const differs =
    old && old !== copy.uses ? `The workflow still calls ${old}. Edit its uses line to change that. ` : "";
  const unchanged = named.length > 0 ? "--repository changed nothing, since the workflow exists. " : "";
  const sections = [
    describeSurvey(checkout.remote, survey, labels),
    written.map(({ name, created }) => (created ? `Wrote ${name}` : `Kept ${name}, which already exists`)),
    ...(workflow?.created || isBroken
      ? [
          [
            ...(isBroken ? [`Replaced ${old}, which does not exist.`] : advice),
            ...(uses ? [`The workflow calls ${copy.uses}.`] : []),
          ],
          toDo,
        ]
      : [[`${differs}${unchanged}To start afresh, remove a file and run init again.`]]),
  ];
  terminal.out(`${sections.map((lines) => lines.map(plainLine).join("\n")).join("\n\n")}\n`);
}
