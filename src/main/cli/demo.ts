// The `demo` command: runs real cycles on a sample fleet that is held in memory.
import picocolors from "picocolors";
import { AUDITS, catalogueOf } from "../../audits/registry.js";
import { runCycle, runDigestCycle } from "../../cycle/cycle.js";
import type { CycleSetup } from "../../cycle/setup.js";
import { sampleMachine } from "../../demo/cells.js";
import { sampleLoopSource } from "../../demo/loops.js";
import { sampleFleet } from "../../demo/sample-fleet.js";
import type { Digest } from "../../model/digest.js";
import type { CycleOutcome } from "../../model/outcome.js";
import { HOUR, MINUTE } from "../../model/time.js";
import { IssueClient } from "../../publish/issues/client.js";
import { agentRecovery } from "../../recover/agents/recovery.js";
import { cellHost } from "../../recover/cells/cell-host.js";
import { digestText } from "../../report/digest/terminal.js";
import { renderOverview } from "../../report/overview.js";
import { paragraphs } from "../../report/parts.js";
import { issueStore } from "../../state/issue-store.js";
import { createRedactor } from "../../text/redact.js";
import { configOf } from "../load-config.js";
import { AUDITS_OF_AGENTS } from "./agents.js";
import { parseFormat, printOutcome, wantsColor } from "./output.js";
import type { Flags, Terminal } from "./terminal.js";

const HOURS_OF_NIGHT = 8;
const CONFIG = { agents: { recover: ["steer"] }, digest: { timezone: "UTC" } };

const INTRODUCTION = "A sample fleet, held in memory, has worked all night. In the morning you run:";
const NEXT_STEPS = `To watch your own:
  agent-watchdog agents    on the machine where your agents run
  agent-watchdog check     in a checkout, with a token in WATCHDOG_TOKEN
  agent-watchdog init      to keep watching, from a workflow
`;

/** What `check --apply`, `agents` and `report` give in the morning. */
interface Morning {
  check: CycleOutcome;
  agents: CycleOutcome;
  report: Digest;
}

/** Runs a cycle in each hour of one night. `check` is one more, which also watches Ralph loops and cells. */
async function playNight(morning: number): Promise<Morning> {
  const { forge, agents, playHour } = sampleFleet(morning, HOURS_OF_NIGHT);
  const watch = { repository: forge.name, scope: "default" };
  const config = configOf([CONFIG]);
  const setup = (): CycleSetup => {
    const issues = new IssueClient({ tracker: forge.tracker(), watch, config, catalogue: catalogueOf(AUDITS) });
    return {
      agents,
      sessions: agents.sessions,
      agentRecovery: agentRecovery(agents),
      watch,
      config,
      registry: AUDITS,
      forge: { reader: forge.reader(), issues, pulls: issues.comments, filesElsewhere: false },
      store: issueStore(issues),
      apply: true,
      save: true,
      now: forge.now,
      redact: createRedactor([]),
      requests: () => ({ forge: 0, opencode: 0 }),
    };
  };
  for (let hoursLeft = HOURS_OF_NIGHT; hoursLeft >= 0; hoursLeft--) {
    playHour(hoursLeft);
    await runCycle(setup());
  }
  const machine = sampleMachine(morning);
  const host = { loops: sampleLoopSource(morning), cells: cellHost(machine.cells, machine) };
  return {
    agents: await runCycle({ ...setup(), only: AUDITS_OF_AGENTS, store: undefined, apply: false, save: false }),
    report: await runDigestCycle(setup(), morning - HOURS_OF_NIGHT * HOUR),
    check: await runCycle({ ...setup(), ...host }),
  };
}

/** As text it prints the agents and the digest. Its JSON and Markdown are the full report of `check`. */
export async function demo(flags: Flags, terminal: Terminal): Promise<void> {
  const format = parseFormat(flags);
  const { check, agents, report } = await playNight(Math.floor((terminal.now ?? Date.now)() / MINUTE) * MINUTE);
  if (format !== "text") return printOutcome(check, format, terminal);

  const [useColor, width] = [wantsColor(terminal), terminal.size?.()?.columns];
  const { cyan } = picocolors.createColors(useColor);
  const session = (command: string, output: string): string =>
    `${cyan(`$ agent-watchdog ${command}`)}\n${output.trimEnd()}`;
  terminal.out(
    paragraphs(
      INTRODUCTION,
      session("agents", renderOverview(agents, useColor, width)),
      session(
        `report --since ${HOURS_OF_NIGHT}h --agents --repository ${check.repository}`,
        digestText(report, useColor, width),
      ),
      NEXT_STEPS,
    ),
  );
}
