import type { Survey } from "./survey.js";

const FOLDER = "watchdog-host";
const FILES = ["cells.yml", "agent-tmux.service", "agent-watchdog.service", "agent-watchdog.timer"];

export interface SetUp {
  /** By path in the checkout. The workflow comes first. */
  files: Record<string, string>;
  advice: string[];
}

/** Nothing is written outside the checkout: this may not be the host, and its services are the user's to turn on. */
export function hostSetUp(
  workflowPath: string,
  workflow: string,
  shipped: (name: string) => string,
  found: Survey,
): SetUp {
  const forHost = FILES.map((name) => [`${FOLDER}/${name}`, shipped(name)]);
  return {
    files: { [workflowPath]: workflow, ...Object.fromEntries(forHost) },
    advice: [
      "It runs every 5 minutes, on a self-hosted runner on the tmux host.",
      found.public
        ? "Warning: this repository is public. Whoever can run a job on that runner can type into every agent, so use a private one."
        : "Whoever can run a job on that runner can type into every agent, so keep the agents from pushing to this repository.",
      `Move these out of ${FOLDER}/ and onto the host, and do not commit them:`,
      "- cells.yml to ~/.config/agent-watchdog/, with your agents listed in it",
      "- agent-tmux.service to ~/.config/systemd/user/, then: systemctl --user enable --now agent-tmux.service",
      "- agent-watchdog.service and agent-watchdog.timer likewise, but only if the host has no runner",
    ],
  };
}
