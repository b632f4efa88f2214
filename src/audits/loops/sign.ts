import type { Config } from "../../config/schema.js";
import type { LoopLevel } from "../../model/loop.js";
import type { LoopFindingType } from "./rules.js";

/** Something wrong with one loop. */
export interface Sign {
  type: LoopFindingType;
  level: LoopLevel;
  summary: string;
  evidence: string[];
  since?: number;
}

/** The part of an audit's context that judging a loop needs. */
export interface LoopContext {
  config: Config;
  now: number;
}
