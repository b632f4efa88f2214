import type { Register } from "./command.js";

export const cellCommand: Register = (program) => {
  program.command("cell");
};
