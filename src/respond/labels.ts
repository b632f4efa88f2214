import { type Config, overridesFor } from "../config/schema.js";
import type { Rule, Severity } from "../model/finding.js";
import { chosenLabels, inFamily } from "../model/labels.js";
import { findLabel, type Label } from "../model/tracker.js";

const COLORS = {
  watchdog: "5319e7",
  "ci-blocker": "b60205",
  bug: "d73a4a",
  high: "d93f0b",
  "needs-feedback": "0e8a16",
};

export interface LabelWish {
  attach: Label[];
  /** Attached too, and created first if missing. */
  ensure: { name: string; color: string }[];
}

function ensured(config: Config, ...roles: (keyof typeof COLORS)[]): LabelWish["ensure"] {
  return roles.map((role) => ({ name: config.labels[role], color: COLORS[role] }));
}

function firstDefined(defined: Label[], ...names: string[]): Label[] {
  const chosen = chosenLabels(defined);
  return names.flatMap((name) => findLabel(chosen, name) ?? []).slice(0, 1);
}

export function statusLabels(config: Config): LabelWish {
  return { attach: [], ensure: ensured(config, "watchdog") };
}

/** `State/`, `Type/` and `Priority/` labels are used where they are defined, and never introduced. */
export function openingLabels(rule: Rule, severity: Severity, defined: Label[], config: Config): LabelWish {
  const { labels } = config;
  const blocker = overridesFor(config, rule.type)["ci-blocker"] ?? rule.label === "ci-blocker";
  const [highBug, feedback] = [rule.label === "high-bug", rule.label === "needs-feedback"];
  const isBug = severity === "critical" || (rule.label !== undefined && !feedback);
  const type = isBug ? firstDefined(defined, labels.bug) : firstDefined(defined, labels.task, labels.bug);
  const bug = rule.label === "bug" || highBug ? firstDefined(defined, labels.bug, "bug") : undefined;
  const priority = blocker || highBug || severity === "low" ? [] : firstDefined(defined, labels[severity]);
  return {
    attach: [...firstDefined(defined, labels.unverified), ...type, ...(bug ?? []), ...priority],
    ensure: [
      ...ensured(config, "watchdog"),
      ...(blocker ? ensured(config, "ci-blocker") : []),
      ...(bug?.length === 0 ? ensured(config, "bug") : []),
      ...(highBug ? ensured(config, "high") : []),
      ...(feedback ? ensured(config, "needs-feedback") : []),
    ],
  };
}

/** The labels for an issue that is being closed or reopened. Nothing if they are right as they are. */
export function labelsOnceNow(
  state: "completed" | "unverified",
  current: Label[],
  defined: Label[],
  config: Config,
): LabelWish | undefined {
  const wanted = findLabel(defined, config.labels[state]);
  if (findLabel(current, config.labels.watchdog) && (!wanted || findLabel(current, wanted.name))) return undefined;
  const isState = ({ name }: Label): boolean => inFamily(name, "state", config.labels);
  return {
    attach: wanted ? [...current.filter((label) => !isState(label)), wanted] : current,
    ensure: ensured(config, "watchdog"),
  };
}
