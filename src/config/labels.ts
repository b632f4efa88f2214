import { section, word } from "./fields.js";

const label = (name: string, use: string) => word().default(name).describe(use);

export const labelKeys = {
  labels: section({
    watchdog: label("watchdog", "On every issue of the watchdog's"),
    "ci-blocker": label("Priority/CI-Blocker", "On trouble that blocks every merge"),
    bug: label("Type/Bug", "On broken rules"),
    task: label("Type/Task", "On other findings"),
    unverified: label("State/Unverified", "On an issue when it opens"),
    completed: label("State/Completed", "On an issue when it closes"),
    critical: label("Priority/Critical", "On CRITICAL findings"),
    high: label("Priority/High", "On HIGH findings"),
    medium: label("Priority/Medium", "On MEDIUM findings"),
  }).prefault({}),
} as const;
