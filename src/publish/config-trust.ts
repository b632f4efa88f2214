// Holds back the writes and the resolutions that an invalid config, or a wrong clock, gives no ground for.
import { type ConfigTrust, isConfigInvalid } from "../model/config-origin.js";
import type { AuditResult } from "../model/outcome.js";
import type { PublishInput } from "./input.js";
import type { Write } from "./writes.js";

/**
 * Under an invalid config no issue is closed, though an operator's `ack` is answered. With no last good one, only
 * `config_invalid` is written about.
 */
export function trustedWrites(writes: Write[], trust: ConfigTrust | undefined): Write[] {
  if (!isConfigInvalid(trust)) return writes;
  const closing = new Set(writes.flatMap(({ kind, target }) => (kind === "close-issue" ? target : [])));
  const isAboutConfig = ({ findings }: Write): boolean => findings.some(({ type }) => type === "config_invalid");
  const needsClosing = ({ target, isAwaited }: Write): boolean => closing.has(target) && !isAwaited;
  return writes.filter((write) => !needsClosing(write) && (trust !== "none" || isAboutConfig(write)));
}

/** Under an invalid config no audit counts as having checked, and under a wrong clock none that it may have misled. */
export function auditsThatMayResolve({ info, misledAudits }: PublishInput): AuditResult[] {
  return isConfigInvalid(info.configTrust) ? [] : info.audits.filter(({ id }) => !misledAudits.includes(id));
}
