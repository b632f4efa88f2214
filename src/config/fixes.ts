import { FIX_KINDS } from "../model/tickets.js";
import { list, oneOf } from "./fields.js";

export const fixKeys = {
  fix: list(oneOf(FIX_KINDS)).describe("What the watchdog corrects by itself: state-labels, dependency-links"),
} as const;
