// Hashes the settings that decide a process's account, config and sandbox, so that they can be compared and stored
// without their values. An attempt log holds these hashes under the key `surroundings`.
import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { ignoreErrors } from "../../model/errors.js";
import { sha256 } from "../../text/hash.js";
import type { Environment } from "./run.js";

/** The key under which a process's confinement stands among its variables. No variable has such a name. */
export const CONFINEMENT = "its confinement";

/** The variables of the agent programs and their providers, any that may hold a credential, and those that move a config. */
const ACCOUNT_VARIABLES =
  /^(?:ANTHROPIC|CLAUDE|CODEX|OPENAI|AWS|AZURE|GOOGLE|GCLOUD|CLOUD_ML|VERTEX)|(?:API|ACCESS|PRIVATE|^[A-Z\d]+)_?KEY|TOKEN|SECRET|CREDENTIAL|PROXY|BASE_URL|SANDBOX|^(?:HOME|XDG_CONFIG_HOME|GH_CONFIG_DIR|GIT_CONFIG_\w+|NODE_OPTIONS|LD_PRELOAD)$/i;
const CONFINING_STATUS = /^(?:Uid|Gid|Groups|Cap(?:Bnd|Eff)|NoNewPrivs|Seccomp\w*):.*$/gm;

/** Its namespaces, root, user, privileges and security label. A wrapper such as `unshare` leaves no other trace. */
function confinementOf(pid: number): string | undefined {
  const folder = `/proc/${pid}`;
  return ignoreErrors(() => {
    const namespaces = readdirSync(`${folder}/ns`).map((name) =>
      ignoreErrors(() => readlinkSync(`${folder}/ns/${name}`)),
    );
    const { dev, ino } = statSync(`${folder}/root`);
    const status = readFileSync(`${folder}/status`, "utf8").match(CONFINING_STATUS);
    const label = ignoreErrors(() => readFileSync(`${folder}/attr/current`, "utf8"));
    return JSON.stringify([namespaces, dev, ino, status, label]);
  });
}

/**
 * A hash of each variable of `env` that matters, and of the confinement of the process `pid`. It is `undefined` if that
 * cannot be read. `salt` keeps one value from having the same hash in two files.
 */
export function hashSettings(pid: number, env: Environment, salt: string): Record<string, string> | undefined {
  const confinement = confinementOf(pid);
  if (confinement === undefined) return undefined;
  const variables = Object.entries(env).filter(([name, value]) => value !== undefined && ACCOUNT_VARIABLES.test(name));
  const entries = [...variables, [CONFINEMENT, confinement]];
  return Object.fromEntries(entries.map(([name, value]) => [name, sha256(`${salt} ${value}`, 16)]));
}
