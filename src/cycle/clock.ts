// Tells a clock that has jumped ahead from time that has really passed, by the forge's clock.
import type { Audit } from "../audits/audit.js";
import { NotApplicable } from "../model/errors.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import { inFuture, MIN_CLOCK_JUMP } from "../model/time.js";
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

/** The cycle's time, by the forge's clock if the two are minutes apart. It is for times that the forge has given. */
export function forgeTimeOf({ clockLead, forge, now }: LoadedCycle): number {
  const onForge = now - (forge instanceof NotApplicable ? 0 : (clockLead?.() ?? 0));
  return inFuture(now, onForge) || inFuture(onForge, now) ? onForge : now;
}

function readsHost({ id, sessionConsumer }: Audit): boolean {
  return sessionConsumer !== undefined || HOST_AUDITS.includes(id);
}

/** An audit judges the forge's dates by the forge's clock if ours is behind or has jumped. A smaller lead only shortens a wait. */
export function nowForForgeOf(cycle: LoadedCycle): number {
  const onForge = forgeTimeOf(cycle);
  return cycle.now - onForge >= MIN_CLOCK_JUMP ? onForge : Math.max(cycle.now, onForge);
}

/** The host's files are dated by its own clock, right or wrong, so an audit that reads them has to go by that. */
export function timeFor(audit: Audit, cycle: LoadedCycle): number {
  return readsHost(audit) ? cycle.now : nowForForgeOf(cycle);
}

/** The audits whose findings may only look too old to report while the clock is ahead. */
export function auditsMisledBy(jump: number, registry: readonly Audit[]): string[] {
  return jump > 0 ? registry.filter(readsHost).map(({ id }) => id) : [];
}
