import type { Audit } from "./audit.js";
import { branchProtection } from "./branch-protection.js";
import { cells } from "./cells.js";
import { improvementFlow } from "./improvement-flow.js";
import { labelsAndLinks } from "./labels-and-links.js";
import { loops } from "./loops.js";
import { prPipeline } from "./pr-pipeline.js";
import { priorityOrder } from "./priority-order.js";
import { qualityGates } from "./quality-gates.js";
import { sessionIntrospection } from "./session-introspection.js";
import { sessionSpotCheck } from "./session-spot-check.js";
import { supervisorHealth } from "./supervisor-health.js";
import { testHealth } from "./test-health.js";
import { ticketHierarchy } from "./ticket-hierarchy.js";
import { ticketStates } from "./ticket-states.js";

/** In the order they run: when time or quota runs short, the last ones go unchecked. */
export const AUDITS: readonly Audit[] = [
  cells,
  loops,
  qualityGates,
  branchProtection,
  sessionSpotCheck,
  supervisorHealth,
  testHealth,
  prPipeline,
  priorityOrder,
  sessionIntrospection,
  ticketStates,
  labelsAndLinks,
  ticketHierarchy,
  improvementFlow,
];
