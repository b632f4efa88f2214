import type { Audit } from "./audit.js";
import { branchProtection } from "./branch-protection.js";
import { prPipeline } from "./pr-pipeline.js";
import { qualityGates } from "./quality-gates.js";

/** In the order they run: when time or quota runs short, the last ones go unchecked. */
export const AUDITS: readonly Audit[] = [qualityGates, branchProtection, prPipeline];
