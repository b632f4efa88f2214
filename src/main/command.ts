import type { Command } from "commander";
import type { Flags, Terminal } from "./terminal.js";

/** Adds a command to the program. Its action gives `exit` the exit code. */
export type Register = (program: Command, terminal: Terminal, exit: (code: number) => void) => void;

/** By the names they have on the command line. */
export function flagsOf(command: Command): Flags {
  return Object.fromEntries(
    command.options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]),
  );
}
