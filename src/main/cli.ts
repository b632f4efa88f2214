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
import type { Terminal } from "./print.js";
import { secretValues } from "./secrets.js";

const CHECK_HELP = `
The token comes from WATCHDOG_TOKEN, else GITHUB_TOKEN or GH_TOKEN on GitHub and FORGEJO_TOKEN on Forgejo and Gitea.

Exit: 0 fine; 1 a finding at or above --fail-on; 2 bad usage or config; 3 an audit could not check, or a write failed.

Examples:
  agent-watchdog check
  agent-watchdog check --repository acme/shop --api-url https://forge.example/api/v1 --format json
  agent-watchdog check --apply --state-file ~/.local/state/watchdog/shop.json`;

function flag(name: string, { value, about, cli, repeats }: OptionRow): Option {
  const option = new Option(value ? `--${name} <${value}>` : `--${name}`, `${about} (default: ${cli})`);
  // One to a line, as an action's input has them.
  return repeats ? option.argParser((next, earlier?: string) => (earlier ? `${earlier}\n${next}` : next)) : option;
}

/** Gives the exit code. Each command's code is loaded only when it is run. */
export async function runCli(args: string[], terminal: Terminal): Promise<number> {
  let exitCode: number = EXIT.fine;
  const program = new Command("agent-watchdog")
    .description("Watches the repository that a fleet of coding agents works in.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err });

  const check = program
    .command("check")
    .description("Run one cycle. It writes nothing to the forge without --apply.")
    .addHelpText("after", CHECK_HELP);
  for (const [name, row] of Object.entries(OPTIONS)) if ("cli" in row) check.addOption(flag(name, row));
  check.action(async () => {
    exitCode = await (await import("./check.js")).check(flagsOf(check), terminal);
  });

  const demo = program
    .command("demo")
    .description("Run a cycle over a sample repository in memory, with no network or token.");
  demo
    .addOption(flag("format", OPTIONS.format))
    .action(async () => (await import("./demo.js")).demo(flagsOf(demo), terminal));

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
