// Finds out what `init` needs to know about a repository: its forge, default branch, visibility, labels and CI.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import * as z from "zod";
import { isForgejo, loadForgeAdapter } from "../../../adapters/forge/detect.js";
import { type Checkout, type Remote, remoteDefaultBranch } from "../../../adapters/host/git.js";
import { networkFetch } from "../../../adapters/http/network.js";
import { Transport } from "../../../adapters/http/transport.js";
import { attempt, isError, WatchdogError } from "../../../model/errors.js";
import type { ForgeReader } from "../../../model/forge.js";
import { type Label, OWN_LABEL_DESCRIPTION } from "../../../model/labels.js";
import { TOKEN_NAMES } from "../../secrets.js";
import { locateForge } from "../locate-forge.js";
import type { Terminal } from "../terminal.js";

type ForgeName = "GitHub" | "Forgejo" | "Gitea";

/** What the forge said about the repository, or what was assumed if the forge was not asked or did not answer. */
export interface Survey {
  forge: ForgeName;
  defaultBranch: string;
  public: boolean;
  labels: Label[];
  /** The account that the token belongs to. */
  account?: string;
  /** Opens another repository on the same forge. */
  readerOf?(repository: string): ForgeReader;
  /** Reads the labels of another repository on the same forge. */
  labelsOf?(repository: string): Promise<Label[]>;
  /** Set if the other fields are assumptions, and says why. */
  assumedBecause?: string;
}

/** The folders that each forge reads workflows from, in its order of preference. */
const WORKFLOW_FOLDERS: Record<ForgeName, string[]> = {
  GitHub: [".github"],
  Forgejo: [".forgejo", ".gitea", ".github"],
  Gitea: [".gitea", ".github"],
};

function guessForge({ webRoot }: Remote, folder: string): ForgeName {
  const { hostname } = new URL(webRoot);
  if (/(?:^|\.)github\.|\.ghe\.com$/.test(hostname)) return "GitHub";
  return hostname.includes("gitea") || existsSync(join(folder, ".gitea")) ? "Gitea" : "Forgejo";
}

async function askForge(checkout: Required<Checkout>, terminal: Terminal): Promise<Survey> {
  const { forAudits: send } = new Transport(terminal.fetch ?? networkFetch);
  const site = await locateForge(undefined, checkout, terminal, send);
  if (site.outage) throw new WatchdogError(site.outage);
  if (!site.token) throw new WatchdogError("There is no token for this forge in WATCHDOG_TOKEN.");
  const access = { ...site, repository: checkout.remote.repository, send };
  const adapter = await loadForgeAdapter(site);
  const repository = await adapter.reader(access, {}).repository();
  const labelsOf = async (name: string): Promise<Label[]> =>
    (await adapter.tracker({ ...access, repository: name }).labels()).filter(
      ({ description }) => !description?.includes(OWN_LABEL_DESCRIPTION),
    );
  const [labels, account] = await Promise.all([labelsOf(access.repository), adapter.tracker(access).self()]);
  return {
    account,
    readerOf: (name) => adapter.reader({ ...access, repository: name }, {}),
    forge: site.kind === "github" ? "GitHub" : (await isForgejo(site, send)) ? "Forgejo" : "Gitea",
    defaultBranch: repository.defaultBranch || remoteDefaultBranch(checkout.folder),
    public: repository.public,
    labels,
    labelsOf,
  };
}

export async function surveyRepository(checkout: Required<Checkout>, terminal: Terminal): Promise<Survey> {
  const forge = guessForge(checkout.remote, checkout.folder);
  const hasToken = TOKEN_NAMES[forge === "GitHub" ? "github" : "gitea"].some((name) => terminal.env[name]?.trim());
  const answer = hasToken
    ? await attempt(askForge(checkout, terminal))
    : new WatchdogError("WATCHDOG_TOKEN is not set, so the forge was not asked.");
  if (!isError(answer)) return answer;
  // Assume private: that only slows a public repository's schedule, while the opposite mistake costs money.
  return {
    forge,
    defaultBranch: remoteDefaultBranch(checkout.folder),
    public: false,
    labels: [],
    assumedBecause: answer.message,
  };
}

/** Forgejo and Gitea read only the first of their folders that has workflows, so creating another could turn off the CI. */
export function forgeFolder(forge: ForgeName, checkout: string): string {
  const [own = ".github", ...others] = WORKFLOW_FOLDERS[forge];
  return [own, ...others].find((folder) => existsSync(join(checkout, folder, "workflows"))) ?? own;
}

const workflowHeadSchema = z.object({
  name: z.string().optional(),
  on: z.union([
    z.string().transform((one) => [one]),
    z.array(z.string()),
    z.record(z.string(), z.unknown()).transform(Object.keys),
  ]),
});

/** The names of the GitHub workflows that run on a push, apart from the watchdog's own. */
export function pushWorkflows(checkout: string): string[] {
  const folder = ".github/workflows";
  const files = existsSync(join(checkout, folder)) ? readdirSync(join(checkout, folder), { withFileTypes: true }) : [];
  return files.flatMap((file) => {
    if (!file.isFile() || !/\.ya?ml$/.test(file.name)) return [];
    const text = readFileSync(join(checkout, folder, file.name), "utf8");
    const document = parseDocument(text, { schema: "failsafe" });
    const head = document.errors.length === 0 ? workflowHeadSchema.safeParse(document.toJS()).data : undefined;
    return head?.on.includes("push") && !text.includes("/agent-watchdog")
      ? (head.name ?? `${folder}/${file.name}`)
      : [];
  });
}
