import { sampleMachine } from "../adapters/memory/cells.js";
import { memoryLoopSource } from "../adapters/memory/loops.js";
import { sampleFleet } from "../adapters/memory/sample.js";
import { catalogueOf } from "../audits/audit.js";
import { AUDITS } from "../audits/registry.js";
import { runCycle } from "../cycle/cycle.js";
import type { Sources } from "../cycle/setup.js";
import type { Outcome } from "../model/outcome.js";
import { HOUR, MINUTE } from "../model/time.js";
import { cellHost } from "../recover/cells.js";
import { Comments } from "../respond/comments.js";
import { Desk } from "../respond/desk.js";
import { issueStore } from "../state/issue-store.js";
import { redactor } from "../text/redact.js";
import { configOf } from "./config.js";
import { parseFormat, print } from "./print.js";
import type { Flags, Terminal } from "./terminal.js";

const HOURS_OF_NIGHT = 10;

const CLOSING = `
This was a sample fleet, held in memory. To watch your own:
  agent-watchdog check     in a checkout, with a token in WATCHDOG_TOKEN
  agent-watchdog init      to keep watching, from a workflow
`;

/** A cycle for each hour of the night, and the report that is waiting in the morning. */
export async function demo(flags: Flags, terminal: Terminal): Promise<void> {
  const format = parseFormat(flags);
  const morning = Math.floor((terminal.now ?? Date.now)() / MINUTE) * MINUTE;
  const { forge, sessions, events } = sampleFleet(morning);
  const watch = { repository: forge.name, scope: "default" };
  const config = configOf([]);

  const cycle = (hoursLeft: number, host: Sources = {}): Promise<Outcome> => {
    const now = morning - hoursLeft * HOUR;
    forge.now = now - 20 * MINUTE;
    events[hoursLeft]?.();
    forge.now = now;
    const tracker = forge.tracker();
    const desk = new Desk({ tracker, watch, config, catalogue: catalogueOf(AUDITS) });
    return runCycle({
      ...host,
      sessions,
      watch,
      config,
      registry: AUDITS,
      forge: { reader: forge.reader(), desk, pulls: new Comments(tracker, watch, config), elsewhere: false },
      store: issueStore(desk),
      apply: true,
      save: true,
      now,
      redact: redactor([]),
      requests: () => ({ forge: 0, opencode: 0 }),
    });
  };
  for (let hoursLeft = HOURS_OF_NIGHT; hoursLeft > 0; hoursLeft--) await cycle(hoursLeft);
  const machine = sampleMachine(morning);
  print(
    await cycle(0, { loops: memoryLoopSource(morning), cells: cellHost(machine.cells, machine) }),
    format,
    terminal,
  );
  if (format === "text") terminal.out(CLOSING);
}
