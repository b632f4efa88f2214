import { onTestFinished } from "vitest";
import { LIMITS } from "../../src/model/limits.js";

/** Lowers one of the watchdog's limits until the test ends. */
export function lowerLimit(name: keyof typeof LIMITS, value: number) {
  const originalLimit = LIMITS[name];
  Object.assign(LIMITS, { [name]: value });
  onTestFinished(() => void Object.assign(LIMITS, { [name]: originalLimit }));
}
