import { sampleForge } from "../adapters/memory/sample.js";
import { catalogueOf } from "../audits/audit.js";
import { AUDITS } from "../audits/registry.js";
import { resolveConfig } from "../config/load.js";
import { configSchema } from "../config/schema.js";
import { runCycle } from "../cycle/cycle.js";
import type { Outcome } from "../model/outcome.js";
import { MINUTE } from "../model/time.js";
import { Comments } from "../respond/comments.js";
import { Desk } from "../respond/desk.js";
import { redactor } from "../text/redact.js";
import { type Flags, parseFormat, print, type Terminal } from "./print.js";

/** A calm evening, so that watching has begun, and then the morning after. */
export async function demo(flags: Flags, terminal: Terminal): Promise<void> {
  const format = parseFormat(flags);
  const morning = Math.floor((terminal.now ?? Date.now)() / MINUTE) * MINUTE;
  const { forge, passTheNight } = sampleForge(morning);
  const watch = { repository: forge.name, scope: "default" };
  const config = resolveConfig(configSchema(AUDITS), []);

  const cycle = (): Promise<Outcome> => {
    const tracker = forge.tracker();
    const desk = new Desk({ tracker, watch, config, catalogue: catalogueOf(AUDITS) });
    return runCycle({
      watch,
      config,
      registry: AUDITS,
      forge: { reader: forge.reader(), desk, pulls: new Comments(tracker, watch, config), elsewhere: false },
      apply: true,
      save: false,
      now: forge.now,
      redact: redactor([]),
      requests: () => ({ forge: 0, opencode: 0 }),
    });
  };
  await cycle();
  passTheNight();
  print(await cycle(), format, terminal);
  if (format === "text")
    terminal.out("\nThis was a sample repository, held in memory. Try your own with: check --repository OWNER/NAME\n");
}
