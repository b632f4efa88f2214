// What the agent is told when a call is refused. Each reason holds our own words, and says what to do instead.

export function forcedMergeReason(forcedBy: string): string {
  return `It merges a pull request with ${forcedBy}, which skips the required checks and reviews. Merge without ${forcedBy} once they have passed, or leave the pull request open and tell the user what blocks it.`;
}

export function directPushReason(branch: string): string {
  // A checkout chooses its branches' names, so only one that cannot hold a sentence is repeated.
  const name = /^[\w./-]{1,40}$/.test(branch) ? ` (${branch})` : "";
  return `It pushes straight to the default branch${name}. Push a branch of your own instead, as with \`git switch -c NAME && git push -u origin HEAD\`, and open a pull request. If the work must go to the default branch, ask the user to push it.`;
}

export function skippedHooksReason(verb: string, by: string): string {
  return `It would ${verb} with git's hooks turned off by ${by}. Run it again without that, and fix what the hooks report. If a hook itself is broken, tell the user.`;
}

export const COMMAND_REASON =
  "It posts a /watchdog command, and only a person may give one. Fix what the watchdog reported, or ask the user to post the command. To mention a command in a comment, put it in backticks.";

export const NOTHING_RAN = "No part of the call was run.";
