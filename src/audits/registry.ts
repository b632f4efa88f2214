// The list of all audits. A new audit is added here.
import type * as z from "zod";
import { buildConfigSchema, type Config } from "../config/schema.js";
import type { Catalogue } from "../model/finding.js";
import { agentRuns } from "./agents/agent-runs/audit.js";
import { cells } from "./agents/cells.js";
import { loops } from "./agents/loops/audit.js";
import { sessionIntrospection } from "./agents/session-introspection/audit.js";
import { sessionSpotCheck } from "./agents/session-spot-check.js";
import { spend } from "./agents/spend/audit.js";
import { supervisorHealth } from "./agents/supervisor-health/audit.js";
import type { Audit } from "./audit.js";
import { branchProtection } from "./repository/branch-protection/audit.js";
import { changeReview } from "./repository/change-review/audit.js";
import { prPipeline } from "./repository/pr-pipeline/audit.js";
import { qualityGates } from "./repository/quality-gates/audit.js";
import { testHealth } from "./repository/test-health/audit.js";
import { improvementFlow } from "./tickets/improvement-flow.js";
import { labelsAndLinks } from "./tickets/labels-and-links.js";
import { priorityOrder } from "./tickets/priority-order.js";
import { ticketHierarchy } from "./tickets/ticket-hierarchy.js";
import { ticketStates } from "./tickets/ticket-states/audit.js";
import { SELF_AUDIT } from "./watchdog.js";

/** The audits run in this order, so when time or quota runs short, the last ones go unchecked. */
export const AUDITS: readonly Audit[] = [
  cells,
  loops,
  qualityGates,
  branchProtection,
  sessionSpotCheck,
  supervisorHealth,
  agentRuns,
  spend,
  testHealth,
  prPipeline,
  changeReview,
  priorityOrder,
  sessionIntrospection,
  ticketStates,
  labelsAndLinks,
  ticketHierarchy,
  improvementFlow,
];

/** The rules of these audits and of the watchdog's check of itself, by finding type. */
export function catalogueOf(audits: readonly Audit[]): Catalogue {
  return new Map(
    [...audits, SELF_AUDIT].flatMap(({ id, rules }) =>
      Object.entries(rules).map(([type, rule]) => [type, { ...rule, type, audit: id }]),
    ),
  );
}

export function configSchema(audits: readonly Audit[]): z.ZodType<Config> {
  return buildConfigSchema(audits, [...catalogueOf(audits).keys()]);
}
