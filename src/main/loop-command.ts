import type { Register } from "./command.js";

export const loopCommand: Register = (program) => {
  program.command("loop");
};
