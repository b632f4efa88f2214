import { section, word } from "./fields.js";

const label = (name: string, use: string) => word().default(name).describe(use);

export const labelKeys = {
  labels: section({
    watchdog: label("watchdog", "On every issue of the watchdog's"),
    unverified: label("State/Unverified", "An issue that nobody has looked into yet. The watchdog's open with it"),
    "in-progress": label("State/In Progress", "An issue that is being worked on"),
    "in-review": label("State/In Review", "An issue whose pull request is open"),
    completed: label("State/Completed", "An issue that is done. The watchdog's close with it"),
    bug: label("Type/Bug", "A bug. The watchdog puts it on broken rules"),
    task: label("Type/Task", "On the watchdog's other issues"),
    epic: label("Type/Epic", "The parent of ordinary issues"),
    legendary: label("Type/Legendary", "The parent of Epics"),
    "ci-blocker": label("Priority/CI-Blocker", "Trouble that blocks every merge"),
    critical: label("Priority/Critical", "A bug that comes before later milestones; also on CRITICAL findings"),
    high: label("Priority/High", "On HIGH findings"),
    medium: label("Priority/Medium", "On MEDIUM findings"),
    "must-have": label("MoSCoW/Must Have", "A bug that comes before later milestones"),
    "needs-feedback": label("needs feedback", "A proposal that waits for a person"),
  }).prefault({}),
} as const;
