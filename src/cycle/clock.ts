// Tells a clock that has jumped ahead from time that has really passed, by the forge's clock.
import type { Audit } from "../audits/audit.js";
import { ticketStates } from "../audits/tickets/ticket-states/audit.js";
import { NotApplicable } from "../model/errors.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import { MIN_CLOCK_JUMP } from "../model/time.js";
import type { LoadedCycle } from "./setup.js";

/**
 * Returns how far the clock has jumped ahead, or 0. While the forge does not answer, a long wait between two of the
 * latest cycles may have been a jump, and counts as one.
 */
export function clockJumpOf({ clockLead, forge, loaded, now }: LoadedCycle): number {
  if (!clockLead || forge instanceof NotApplicable) return 0;
  const times = [...loaded.state.recent, now];
  const jump = clockLead() ?? Math.max(...times.map((at, index) => at - (times[index - 1] ?? at)));
  return jump >= MIN_CLOCK_JUMP ? jump : 0;
}

/**
 * The audits whose findings may only look too old to report while the clock is ahead: those that read the host, and the
 * one that reads recently closed issues. The others go by what the forge shows, whatever the time.
 */
export function auditsMisledBy(jump: number, registry: readonly Audit[]): string[] {
  const goesByAge = ({ id, sessionConsumer }: Audit): boolean =>
    sessionConsumer !== undefined || HOST_AUDITS.includes(id) || id === ticketStates.id;
  return jump > 0 ? registry.filter(goesByAge).map(({ id }) => id) : [];
}
