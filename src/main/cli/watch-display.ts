// Shows the rounds of the `watch` command: as one screen that is redrawn on a terminal, and elsewhere as a log of changes.
import picocolors from "picocolors";
import type { CycleOutcome } from "../../model/outcome.js";
import { changesBetween, type Facts, factsOf } from "../../report/changes.js";
import { DEFAULT_WIDTH, wrap } from "../../report/columns.js";
import { configLine } from "../../report/config.js";
import { renderJson } from "../../report/json.js";
import { renderOverview } from "../../report/overview.js";
import { renderSummary } from "../../report/summary.js";
import { plainLine } from "../../text/escape.js";
import { type Format, wantsColor } from "./output.js";
import type { Terminal } from "./terminal.js";

export interface WatchDisplay {
  show(outcome: CycleOutcome): void;
  /** Shows why a round could not run. */
  showError(message: string, at: number): void;
  close(): void;
}

const DEFAULT_HEIGHT = 24;
const MAX_RECENT_CHANGES = 5;
/** The alternate screen leaves the scrollback alone, and the terminal shows what it held before once that is left. */
const ENTER_ALTERNATE_SCREEN = "\x1b[?1049h";
const LEAVE_ALTERNATE_SCREEN = "\x1b[?1049l";
const CLEAR_SCREEN = "\x1b[H\x1b[J";

function timestamp(at: number): string {
  return new Date(at).toISOString().replace(/\.\d+/, "");
}

/** The line that names the config file, if there is one. */
function configLines(outcome: CycleOutcome): string[] {
  const line = outcome.configOrigin?.path === undefined ? undefined : configLine(outcome);
  return line ? [line] : [];
}

/** Returns a function that takes each cycle's outcome in turn, and says what has changed since the one before. */
function trackChanges(): (outcome: CycleOutcome) => string[] {
  let facts: Facts = new Map();
  return (outcome) => {
    const earlier = facts;
    facts = factsOf(outcome, earlier);
    return changesBetween(earlier, facts);
  };
}

/** `status` says what is being done and how often. In JSON and Markdown, each round with a change is a whole report. */
function logDisplay({ out, err }: Terminal, format: Format, status: string): WatchDisplay {
  const changesIn = trackChanges();
  let isFirstRound = true;
  let lastError: string | undefined;
  let lastConfig: string[] = [];
  return {
    show(outcome) {
      const config = configLines(outcome);
      const newConfig = config.filter((line) => !lastConfig.includes(line));
      const lines = [...(isFirstRound || lastError ? [status] : []), ...newConfig, ...changesIn(outcome)];
      lastConfig = config;
      isFirstRound = false;
      lastError = undefined;
      if (format === "text") for (const line of lines) out(`${timestamp(outcome.at)} ${plainLine(line)}\n`);
      else if (lines.length > 0) out(format === "json" ? renderJson(outcome, 0) : `${renderSummary(outcome)}\n`);
    },
    showError(message, at) {
      if (message !== lastError) err(`${timestamp(at)} agent-watchdog: ${plainLine(message)}\n`);
      lastError = message;
    },
    close() {},
  };
}

function screenDisplay(terminal: Terminal, status: string): WatchDisplay {
  const useColor = wantsColor(terminal);
  const colors = picocolors.createColors(useColor);
  const changesIn = trackChanges();
  let last: CycleOutcome | undefined;
  let recentChanges: string[] = [];
  let error: string | undefined;

  function draw(): void {
    if (!last) return;
    const { columns = DEFAULT_WIDTH, rows = DEFAULT_HEIGHT } = terminal.size?.() ?? {};
    const changes = recentChanges.flatMap((change) => wrap(change, "  ", columns));
    const body = [
      ...(error ? [...wrap(error, "", columns).map(colors.red), ""] : []),
      ...renderOverview(last, useColor, columns).split("\n"),
      ...(changes.length > 0 ? [colors.bold("Latest changes"), ...changes, ""] : []),
    ];
    const footer = [...configLines(last), `Checked at ${timestamp(last.at)}. ${status} Ctrl-C stops.`].flatMap((line) =>
      wrap(line, "", columns).map(colors.dim),
    );
    const room = Math.max(rows - footer.length, 1);
    const shown = body.length > room ? [...body.slice(0, room - 1), `and ${body.length - room + 1} more lines`] : body;
    terminal.out(CLEAR_SCREEN + [...shown, ...footer].join("\n"));
  }

  terminal.onResize?.(draw);
  return {
    show(outcome) {
      const changes = changesIn(outcome).map(
        (change) => `${timestamp(outcome.at).slice("YYYY-MM-DDT".length)} ${change}`,
      );
      if (last) recentChanges = [...changes, ...recentChanges].slice(0, MAX_RECENT_CHANGES);
      else terminal.out(ENTER_ALTERNATE_SCREEN);
      last = outcome;
      error = undefined;
      draw();
    },
    showError(message) {
      error = `The latest round failed, so this screen is out of date. ${message}`;
      draw();
    },
    close() {
      if (last) terminal.out(LEAVE_ALTERNATE_SCREEN + renderOverview(last, useColor, terminal.size?.()?.columns));
    },
  };
}

export function openDisplay(terminal: Terminal, format: Format, status: string): WatchDisplay {
  const canRedraw = format === "text" && terminal.interactive?.out && terminal.env.TERM !== "dumb";
  return canRedraw ? screenDisplay(terminal, status) : logDisplay(terminal, format, status);
}
