import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import * as z from "zod";
import { adapterFor, isForgejo } from "../../adapters/detect.js";
import { type Checkout, type Remote, remoteDefaultBranch } from "../../adapters/host/git-checkout.js";
import { networkFetch } from "../../adapters/http/network.js";
import { Transport } from "../../adapters/http/transport.js";
import { attempt, failed, WatchdogError } from "../../model/errors.js";
import { type Label, OWN_LABEL } from "../../model/tracker.js";
import { locateForge } from "../locate.js";
import { TOKEN_NAMES } from "../secrets.js";
import type { Terminal } from "../terminal.js";

export type ForgeName = "GitHub" | "Forgejo" | "Gitea";

/** What the forge said of the repository, or what was assumed in its place. */
export interface Survey {
  forge: ForgeName;
  defaultBranch: string;
  public: boolean;
  labels: Label[];
  /** Why the forge's word is missing. */
  assumed?: string;
}

const FOLDERS: Record<ForgeName, string[]> = {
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
  if (!site.token) throw new WatchdogError("There is no token for this forge in WATCHDOG_TOKEN.");
  const access = { ...site, repository: checkout.remote.repository, send };
  const adapter = await adapterFor(site);
  const repository = await adapter.reader(access, {}).repository();
  const labels = await adapter.tracker(access).labels();
  return {
    forge: site.kind === "github" ? "GitHub" : (await isForgejo(site, send)) ? "Forgejo" : "Gitea",
    defaultBranch: repository.defaultBranch || remoteDefaultBranch(checkout.folder),
    public: repository.public,
    labels: labels.filter(({ description }) => !description?.includes(OWN_LABEL)),
  };
}

export async function survey(checkout: Required<Checkout>, terminal: Terminal): Promise<Survey> {
  const forge = guessForge(checkout.remote, checkout.folder);
  const hasToken = TOKEN_NAMES[forge === "GitHub" ? "github" : "gitea"].some((name) => terminal.env[name]?.trim());
  const asked = hasToken
    ? await attempt(askForge(checkout, terminal))
    : new WatchdogError("WATCHDOG_TOKEN is not set, so the forge was not asked.");
  if (!failed(asked)) return asked;
  // Taking a public repository for private only slows the schedule. The other way round costs money.
  return {
    forge,
    defaultBranch: remoteDefaultBranch(checkout.folder),
    public: false,
    labels: [],
    assumed: asked.message,
  };
}

/** Forgejo and Gitea read only the first of their folders that has workflows, so starting another would turn off the CI. */
export function forgeFolder(forge: ForgeName, checkout: string): string {
  const [own = ".github", ...others] = FOLDERS[forge];
  return [own, ...others].find((folder) => existsSync(join(checkout, folder, "workflows"))) ?? own;
}

const workflowHead = z.object({
  name: z.string().optional(),
  on: z.union([
    z.string().transform((one) => [one]),
    z.array(z.string()),
    z.record(z.string(), z.unknown()).transform(Object.keys),
  ]),
});

/** The names of the GitHub workflows that run on a push. */
export function pushWorkflows(checkout: string): string[] {
  const folder = ".github/workflows";
  const files = existsSync(join(checkout, folder)) ? readdirSync(join(checkout, folder), { withFileTypes: true }) : [];
  return files.flatMap((file) => {
    if (!file.isFile() || !/\.ya?ml$/.test(file.name)) return [];
    const text = readFileSync(join(checkout, folder, file.name), "utf8");
    const document = parseDocument(text, { schema: "failsafe" });
    const head = document.errors.length === 0 ? workflowHead.safeParse(document.toJS()).data : undefined;
    return head?.on.includes("push") && !text.includes("/agent-watchdog")
      ? (head.name ?? `${folder}/${file.name}`)
      : [];
  });
}
