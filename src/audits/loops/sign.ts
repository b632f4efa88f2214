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

export interface Bench {
  config: Config;
  now: number;
}
