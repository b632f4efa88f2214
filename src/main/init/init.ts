import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { causeOf } from "../../adapters/host/files.js";
import { type Checkout, findCheckout, type Remote } from "../../adapters/host/git-checkout.js";
import { CONFIG_PATHS } from "../../config/layers.js";
import { UsageError, WatchdogError } from "../../model/errors.js";
import { plain } from "../../text/escape.js";
import { count, listOf } from "../../text/words.js";
import { readShipped } from "../shipped.js";
import type { Flags, Terminal } from "../terminal.js";
import { hostSetUp, type SetUp } from "./host.js";
import { scheduled } from "./schedule.js";
import { configFile, labelsInUse } from "./starter-config.js";
import { forgeFolder, pushWorkflows, type Survey, survey } from "./survey.js";
import { calling, OWN_ACTION, withoutPreamble } from "./templates.js";

const COPY = /^(?<site>https?:\/\/[\w.:/-]+\/)?(?<name>[\w.-]+\/[\w.-]+)@(?<ref>[\w./-]+)$/;

const IF_NOT_FORGEJO = "Only Forgejo reads .forgejo. On Gitea, rename that folder .gitea; on GitHub, .github.";

/** The copy of agent-watchdog that the workflow calls. */
interface Copy {
  uses: string;
  schemaUrl: string;
}

function copyFor(uses: string | undefined, { forge }: Survey, remote: Remote): Copy {
  const { site, name, ref } = COPY.exec(uses ?? OWN_ACTION)?.groups ?? {};
  const onGitHub = site ? site === "https://github.com/" : forge === "GitHub" || uses === undefined;
  const root = onGitHub ? "https://github.com/" : (site ?? `${remote.webRoot}/`);
  const folder = onGitHub ? `https://raw.githubusercontent.com/${name}/${ref}` : `${root}${name}/raw/${ref}`;
  return {
    uses: `${forge === "GitHub" ? "" : root}${name}@${ref}`,
    schemaUrl: `${folder}/schemas/watchdog.schema.json`,
  };
}

function create(path: string, text: string): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new WatchdogError(`Could not write ${path} (${causeOf(error)}). Check that its folder can be written to.`);
  }
}

function describe({ repository }: Remote, { forge, defaultBranch, labels, assumed, public: open }: Survey): string[] {
  const facts = `${repository} is ${open ? "public" : "private"}, on ${forge}, with the default branch ${defaultBranch}.`;
  if (assumed) return [assumed, `Assumed: ${facts} Its labels are not known.`];
  const used = labelsInUse(labels);
  return [
    facts,
    used.length > 0
      ? `The ticket audits will go by ${count(used.length, "label")}: ${listOf(used)}.`
      : "It has no State/, Type/ or Priority/ labels, so the audits that need them will be skipped.",
  ];
}

function setUpFor(host: boolean, found: Survey, { uses }: Copy, checkout: string): SetUp {
  const workflows = `${forgeFolder(found.forge, checkout)}/workflows`;
  const flavour = found.forge === "GitHub" ? "github" : "forgejo";
  const template = (path: string): string => calling(uses, readShipped(`workflows/${path}`));
  if (host) {
    const forHost = (name: string): string => template(`host/${name}`);
    return hostSetUp(`${workflows}/watchdog-host.yml`, forHost(`${flavour}.yml`), forHost, found);
  }
  const usual = withoutPreamble(template(`${flavour}/watchdog.yml`));
  const { workflow, explanation } = scheduled(usual, found, pushWorkflows(checkout));
  return { files: { [`${workflows}/watchdog.yml`]: workflow }, advice: [explanation] };
}

function checkoutWithRemote(cwd: string): Required<Checkout> {
  const { folder, remote } = findCheckout(cwd) ?? {};
  if (!folder) throw new UsageError("This is no git checkout. Run init in a clone of the repository to watch.");
  if (!remote) throw new UsageError("This checkout has no remote on a forge. Add one with git remote add origin URL.");
  return { folder, remote };
}

export async function init(flags: Flags, terminal: Terminal): Promise<void> {
  const uses = typeof flags.uses === "string" ? flags.uses.trim() : undefined;
  if (uses !== undefined && !COPY.test(uses))
    throw new UsageError(`uses is "${uses}", but must be OWNER/NAME@REF, such as acme/agent-watchdog@v1.`);
  const checkout = checkoutWithRemote(terminal.cwd);
  const found = await survey(checkout, terminal);
  const copy = copyFor(uses, found, checkout.remote);
  const folder = forgeFolder(found.forge, checkout.folder);
  const { files, advice } = setUpFor(flags.host === true, found, copy, checkout.folder);
  const configPath = CONFIG_PATHS.find((path) => existsSync(join(checkout.folder, path))) ?? `${folder}/watchdog.yml`;

  const written = Object.entries({ ...files, [configPath]: configFile(copy.schemaUrl, found.labels) }).map(
    ([path, text]) => {
      const file = join(checkout.folder, path);
      return { name: relative(terminal.cwd, file), created: create(file, text) };
    },
  );
  const next = [
    ...advice,
    uses === undefined
      ? `The workflow calls ${copy.uses}, which is a placeholder. Put your copy's name there.`
      : `The workflow calls ${copy.uses}.`,
    ...(found.assumed && folder === ".forgejo" ? [IF_NOT_FORGEJO] : []),
    `Next: commit the ${folder} folder, push to ${found.defaultBranch}, and run the workflow once from the Actions tab.`,
  ];
  const sections = [
    describe(checkout.remote, found),
    written.map(({ name, created }) => (created ? `Wrote ${name}` : `Kept ${name}, which already exists`)),
    written[0]?.created ? next : ["To start afresh, remove a file and run init again."],
  ];
  terminal.out(`${sections.map((lines) => lines.map(plain).join("\n")).join("\n\n")}\n`);
}
