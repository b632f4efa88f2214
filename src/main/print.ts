import type { Fetch } from "../adapters/http/transport.js";
import type { Outcome } from "../model/outcome.js";
import { renderJson } from "../report/json.js";
import { renderSummary } from "../report/summary.js";
import { renderText } from "../report/terminal.js";
import { choice } from "./options.js";

/** All that a command takes from the process it runs in. */
export interface Terminal {
  env: Record<string, string | undefined>;
  cwd: string;
  out(text: string): void;
  err(text: string): void;
  /** In place of the network and the clock. */
  fetch?: Fetch;
  now?(): number;
}

export type Flags = Record<string, string | boolean | undefined>;

const RENDERERS = { text: renderText, json: renderJson, markdown: renderSummary };

export type Format = keyof typeof RENDERERS;

export function parseFormat(flags: Flags): Format {
  return choice("format", flags.format as string | undefined, ["text", "json", "markdown"]) ?? "text";
}

export function print(outcome: Outcome, format: Format, terminal: Terminal): void {
  terminal.out(RENDERERS[format](outcome));
  // The JSON report has no field for them.
  if (format === "json") for (const note of outcome.notes) terminal.err(`${note}\n`);
}
