import { LOOP_ACTIONS, type LoopAction } from "../model/loop.js";
import { flagsOf, type Register } from "./command.js";
import { OPTIONS } from "./option-table.js";

const ABOUT: Record<LoopAction, string> = {
  pause: "Pause a running loop once its iteration ends.",
  resume: "Resume a loop that is paused or in a handoff.",
  handoff: "Save a checkpoint, and give a running loop a modified prompt: what is done, what is left and what failed.",
  stop: "Save a checkpoint, and stop a loop by its runner's own means.",
};

const EXIT_HELP =
  "\nExit: 0 done, or asked for; 2 bad usage, or its state or its runner does not allow it; 3 it was tried and failed.";

export const loopCommand: Register = (program, terminal, exit) => {
  const loop = program.command("loop").description("Report on Ralph loops, or steer one.");

  const report = loop
    .command("report")
    .description("Show how each loop is doing. It changes nothing.")
    .argument("[paths...]", "A loop's state file, or a folder to search (default: the working directory)")
    .option("--since <duration>", "Add each loop's efficiency over this long, such as 24h");
  for (const name of ["config-file", "config", "now"] as const)
    report.option(`--${name} <${OPTIONS[name].value}>`, OPTIONS[name].about);
  report.action(async (paths: string[]) => (await import("./loop.js")).reportLoops(paths, flagsOf(report), terminal));

  for (const action of LOOP_ACTIONS) {
    loop
      .command(action)
      .description(ABOUT[action])
      .argument("<path>", "The loop's folder or state file")
      .addHelpText("after", EXIT_HELP)
      .action(async (path: string) => exit(await (await import("./loop.js")).steerLoop(action, path, terminal)));
  }
};
