// Finds the git checkout that a command runs in, for commands that can sometimes do without one.
import { type Checkout, findCheckout } from "../../adapters/host/git.js";
import { isError } from "../../model/errors.js";
import { plainLine } from "../../text/escape.js";
import type { Terminal } from "./terminal.js";

/** `watch` looks for the checkout in each round, and warns only in the first. */
const warned = new WeakSet<Terminal>();

/** If git refuses the checkout, this throws when `isNeeded`. Otherwise it warns, since the checkout's config is missed. */
export function checkoutAround(terminal: Terminal, isNeeded: boolean): Checkout | undefined {
  try {
    return findCheckout(terminal.cwd);
  } catch (error) {
    if (isNeeded || !isError(error)) throw error;
    if (!warned.has(terminal))
      terminal.err(`agent-watchdog: The checkout and its config are not used. ${plainLine(error.message)}\n`);
    warned.add(terminal);
    return undefined;
  }
}
