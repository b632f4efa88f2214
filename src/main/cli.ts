import { Command, CommanderError, Option } from "commander";
import { explain, UsageError } from "../model/errors.js";
import { VERSION } from "../model/project.js";
import { plain } from "../text/escape.js";
import { redactor } from "../text/redact.js";
import { cellCommand } from "./cell-command.js";
import { flagsOf } from "./command.js";
import { EXIT } from "./failure.js";
import { loopCommand } from "./loop-command.js";
import { OPTIONS, type OptionRow } from "./option-table.js";
import { secretValues } from "./secrets.js";
import type { Terminal } from "./terminal.js";

const HELP = `
Examples:
  agent-watchdog demo       see a report, with no network or token
  agent-watchdog check      look at this checkout's repository, and the loops below it
  agent-watchdog init       write a workflow that keeps watching`;

const CHECK_HELP = `
Secrets come only from the environment:
  WATCHDOG_TOKEN            the forge's; else GITHUB_TOKEN or GH_TOKEN on GitHub, and FORGEJO_TOKEN elsewhere
  OPENCODE_SERVER_PASSWORD  the OpenCode server's
  WATCHDOG_WEBHOOK_URL      where new and resolved findings are posted
  WATCHDOG_HEARTBEAT_URL    pinged after each good cycle

Exit: 0 fine; 1 a finding at or above --fail-on; 2 bad usage or config; 3 an audit could not check, or a write failed.

Examples:
  agent-watchdog check
  agent-watchdog check --transcripts ~/.claude/projects --transcripts ~/.codex/sessions
  agent-watchdog check --repository acme/shop --api-url https://forge.example/api/v1 --format json
  agent-watchdog check --repository acme/shop --opencode http://127.0.0.1:4096 --apply --state-file ~/shop.json`;

const INIT_HELP = `
With a token in WATCHDOG_TOKEN it asks the forge about the repository. With none it makes no request, and says what it assumed.

Examples:
  agent-watchdog init
  agent-watchdog init --uses acme/agent-watchdog@v1
  agent-watchdog init --host`;

function flag(name: string, { value, about, cli, repeats }: OptionRow): Option {
  const option = new Option(
    value ? `--${name} <${value}>` : `--${name}`,
    `${about}${repeats ? "; may repeat" : ""} (default: ${cli})`,
  );
  // One to a line, as an action's input has them.
  return repeats ? option.argParser((next, earlier?: string) => (earlier ? `${earlier}\n${next}` : next)) : option;
}

/** Gives the exit code. Each command's code is loaded only when it is run. */
export async function runCli(args: string[], terminal: Terminal): Promise<number> {
  let exitCode: number = EXIT.fine;
  const program = new Command("agent-watchdog")
    .description("Watches a fleet of coding agents: their repository, sessions, tmux cells and Ralph loops.")
    .addHelpText("after", HELP)
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err });

  const check = program
    .command("check")
    .description("Run one cycle. It changes nothing without --apply.")
    .addHelpText("after", CHECK_HELP);
  for (const [name, row] of Object.entries(OPTIONS)) if ("cli" in row) check.addOption(flag(name, row));
  check.action(async () => {
    exitCode = await (await import("./check.js")).check(flagsOf(check), terminal);
  });

  const demo = program
    .command("demo")
    .description("Run a cycle over a sample fleet in memory, with no network or token.");
  demo
    .addOption(flag("format", OPTIONS.format))
    .action(async () => (await import("./demo.js")).demo(flagsOf(demo), terminal));

  const init = program
    .command("init")
    .description("Write a workflow and a short config for this repository. It never overwrites.")
    .option("--host", "Write the set-up for a self-hosted runner on the agents' machine")
    .option("--uses <OWNER/NAME@REF>", "The copy of agent-watchdog that the workflow calls")
    .addHelpText("after", INIT_HELP);
  init.action(async () => (await import("./init/init.js")).init(flagsOf(init), terminal));

  for (const register of [cellCommand, loopCommand]) {
    register(program, terminal, (code) => {
      exitCode = code;
    });
  }
  const usage = args[0] === "cell" ? EXIT.cellUsage : EXIT.usage;

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : usage;
    const message = redactor(secretValues(terminal.env))(explain(error));
    for (const line of message.split("\n")) terminal.err(`agent-watchdog: ${plain(line)}\n`);
    return error instanceof UsageError ? usage : EXIT.incomplete;
  }
}
