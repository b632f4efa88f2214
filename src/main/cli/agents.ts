// The `agents` command: lists this user's agents, trouble first. It reads no config and no state, and changes nothing.
import { renderOverview } from "../../report/overview.js";
import { exitCodeOf, parseCheckFlags, runCheck } from "./check.js";
import { parseFormat, printOutcome, wantsColor } from "./output.js";
import type { Flags, Terminal } from "./terminal.js";

/** The audits that judge whether an agent is at work. The others look at what it has done, which takes longer. */
export const AUDITS_OF_AGENTS: string[] = ["supervisor-health"];

export async function agents(flags: Flags, terminal: Terminal): Promise<number> {
  const options = { ...parseCheckFlags(flags), agents: true, only: AUDITS_OF_AGENTS };
  const format = parseFormat(flags);
  const outcome = await runCheck(options, terminal, { now: (terminal.now ?? Date.now)(), ignoresCheckout: true });
  if (format === "text") terminal.out(renderOverview(outcome, wantsColor(terminal), terminal.size?.()?.columns));
  else printOutcome(outcome, format, terminal);
  return exitCodeOf(outcome, options.failOn ?? "never");
}
