import type { Outcome } from "../model/outcome.js";
import { renderJson } from "../report/json.js";
import { renderSummary } from "../report/summary.js";
import { renderText } from "../report/terminal.js";
import { choice } from "./options.js";
import type { Flags, Terminal } from "./terminal.js";

const RENDERERS = { json: renderJson, markdown: renderSummary };

export type Format = "text" | keyof typeof RENDERERS;

export function parseFormat(flags: Flags): Format {
  return choice("format", flags.format as string | undefined, ["text", "json", "markdown"]) ?? "text";
}

/** As no-color.org and force-color.org ask. */
function wantsColour({ env, interactive }: Terminal): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : interactive?.out === true && env.TERM !== "dumb";
}

export function print(outcome: Outcome, format: Format, terminal: Terminal): void {
  terminal.out(format === "text" ? renderText(outcome, wantsColour(terminal)) : RENDERERS[format](outcome));
  // The JSON report has no field for them.
  if (format === "json") for (const note of outcome.notes) terminal.err(`${note}\n`);
}
