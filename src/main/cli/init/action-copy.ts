// Locates the copy of agent-watchdog that a workflow calls, and asks the forge whether a runner will find it.
import type { Remote } from "../../../adapters/host/git.js";
import { attempt, ignoreNotFound, isError } from "../../../model/errors.js";
import type { ForgeReader } from "../../../model/forge.js";
import { PROJECT_REPOSITORY } from "../../../model/project.js";
import type { Survey } from "./survey.js";

export const USES_VALUE: RegExp = /^(?<site>https?:\/\/[\w.:/-]+\/)?(?<name>[\w.-]+\/[\w.-]+)@(?<ref>[\w./-]+)$/;

const GITHUB = "https://github.com/";

export interface ActionCopy {
  name: string;
  ref: string;
  /** The value of the workflow's `uses` key. */
  uses: string;
  schemaUrl: string;
  /** Whether it is on the forge of the checkout, which is the only one that the token may be sent to. */
  isOnOwnForge: boolean;
}

export function isPlaceholder(uses: string): boolean {
  const [owner] = PROJECT_REPOSITORY.split("/");
  return USES_VALUE.exec(uses)?.groups?.name?.startsWith(`${owner}/`) ?? false;
}

export function locateCopy(uses: string, { forge }: Survey, { webRoot }: Remote): ActionCopy {
  const { site, name = "", ref = "" } = USES_VALUE.exec(uses)?.groups ?? {};
  const ownRoot = /[/.]github\.com$/.test(webRoot) ? GITHUB : `${webRoot}/`;
  const root = site ?? (isPlaceholder(uses) ? GITHUB : ownRoot);
  const folder = root === GITHUB ? `https://raw.githubusercontent.com/${name}/${ref}` : `${root}${name}/raw/${ref}`;
  return {
    name,
    ref,
    uses: `${forge === "GitHub" ? "" : root}${name}@${ref}`,
    schemaUrl: `${folder}/schemas/watchdog.schema.json`,
    isOnOwnForge: root === ownRoot,
  };
}

export type CopyCheck =
  { found: true; public: boolean } | { found: false; problem: string } | { found: undefined; reason: string };

async function lookFor({ name, ref }: ActionCopy, reader: ForgeReader): Promise<CopyCheck> {
  const repository = await ignoreNotFound(reader.repository());
  if (!repository) {
    const problem = `${name} does not exist, or the token cannot read it. Push your copy of agent-watchdog there. If it is there already, use a token that can read it, or none.`;
    return { found: false, problem };
  }
  if (await reader.file(["action.yml"], ref)) return { found: true, public: repository.public };
  const problem = (await reader.file(["action.yml"]))
    ? `${name} has no branch, tag or commit ${ref}. Use --uses ${name}@${repository.defaultBranch}, or push that tag first.`
    : `${name} has no action.yml, so it is not a copy of agent-watchdog. Push your copy there.`;
  return { found: false, problem };
}

export async function checkCopy(copy: ActionCopy, { readerOf }: Survey): Promise<CopyCheck> {
  if (!readerOf) return { found: undefined, reason: "the forge was not asked" };
  if (!copy.isOnOwnForge) return { found: undefined, reason: "it is on another forge" };
  const check = await attempt(lookFor(copy, readerOf(copy.name)));
  return isError(check) ? { found: undefined, reason: check.message.replace(/\.$/, "") } : check;
}

/** What a user must do before a runner can fetch a private copy. */
export function accessAdvice({ forge, public: isPublic }: Survey): string {
  if (forge === "GitHub")
    return isPublic
      ? "make it public, since a public repository cannot call a private action"
      : "allow this repository under its Settings > Actions > General > Access";
  return forge === "Gitea"
    ? "make it public or, if its Settings > Actions > General has collaborative owners, add this repository's owner there"
    : "make it public, since the job's token cannot read another private repository";
}
