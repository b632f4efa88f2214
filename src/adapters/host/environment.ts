import type { Environment } from "./run.js";

/** What a login has, and a job adds nothing to. */
const BASIC =
  /^(?:HOME|USER|LOGNAME|SHELL|PATH|TERM|TZ|LANG|LC_[A-Z]+|XDG_(?:RUNTIME_DIR|[A-Z]+_HOME)|DBUS_SESSION_BUS_ADDRESS)$/;
const OUR_SECRETS = /^(?:INPUT_|ACTIONS_|WATCHDOG_|OPENCODE_SERVER_PASSWORD$)/;
const OF_A_JOB = /^(?:INPUT_|ACTIONS_|RUNNER_|GITHUB_|FORGEJO_|GITEA_|WATCHDOG_|CI$)/;

function keeping(env: Environment, wanted: (name: string) => boolean): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => wanted(name)));
}

/** For tmux, which hands parts of its client's environment to new panes, and all of it to a new server. */
export function cleanEnvironment(env: Environment): Environment {
  return keeping(env, (name) => BASIC.test(name));
}

/** A probe may need the user's own variables. */
export function probeEnvironment(env: Environment): Environment {
  return keeping(env, (name) => !OUR_SECRETS.test(name));
}

/** What a server still holds of the job that once started it. */
export function jobLeftovers(server: Environment): string[] {
  const fromJob = "RUNNER_TRACKING_ID" in server || "GITHUB_ACTIONS" in server;
  return fromJob ? Object.keys(server).filter((name) => OF_A_JOB.test(name)) : [];
}
