// Works out whether the commits and pushes that a call ran with git's hooks turned off took effect.
import type { ToolCall } from "../../model/session.js";
import type { ShellCommand } from "../shell/parse.js";
import type { NoEffectReason } from "./command-outcome.js";
import { type PlannedBypass, plannedBypasses } from "./git-commands.js";
import { noEffectReasonWithoutReport, type Push } from "./pushes.js";

export interface HookBypass extends Pick<PlannedBypass, "command" | "verb" | "by"> {
  /** Why the command took no effect, or `undefined` if it did. */
  noEffectReason?: NoEffectReason;
}

/** Each of these searches the whole output, so their number is limited. */
const MAX_BYPASSES = 20;
/** The first or last line that git prints for a new commit. */
const COMMITTED =
  /^\[[^\]\n]{1,200} [\da-f]{7,40}\] |^Merge made by |^ ?\d+ files? changed|^ (?:create|delete) mode \d/m;

function noEffectReasonOf(planned: PlannedBypass, pushes: Push[], call: ToolCall): NoEffectReason | undefined {
  if (call.status === "denied") return "refused";
  const { verb, command } = planned;
  const own = pushes.filter((push) => push.command === command);
  if (own.length > 0) return own.some(({ tookEffect }) => tookEffect) ? undefined : own[0]?.noEffectReason;
  // In `git commit || git commit --no-verify`, the output does not show which of the two made the commit.
  if (verb !== "push" && !command.conditional && COMMITTED.test(call.result)) return undefined;
  return noEffectReasonWithoutReport(planned, call);
}

export function bypassesIn(commands: ShellCommand[], pushes: Push[], call: ToolCall): HookBypass[] {
  return plannedBypasses(commands)
    .slice(0, MAX_BYPASSES)
    .map((planned) => ({ ...planned, noEffectReason: noEffectReasonOf(planned, pushes, call) }));
}
