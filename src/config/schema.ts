import * as z from "zod";
import { OWN_AUDIT } from "../model/own-audit.js";
import { dispatchKeys } from "./dispatch.js";
import {
  accounts,
  amount,
  deadline,
  flag,
  list,
  oneOf,
  section,
  severity,
  span,
  switchable,
  whole,
  word,
} from "./fields.js";
import { fixKeys } from "./fixes.js";
import { labelKeys } from "./labels.js";
import { loopKeys } from "./loops.js";
import { notifyKeys } from "./notify.js";
import { PRESET_NAMES } from "./presets.js";
import { sessionKeys } from "./sessions.js";

const findingSettings = section({
  severity: severity.optional().describe("In place of the finding's own severity"),
  "ci-blocker": flag().optional().describe("Whether its issue carries the CI-Blocker label"),
});

const silence = (type: z.ZodType<string, unknown>) =>
  section({
    type: type.optional().describe("The finding type; without it, every type"),
    subject: z
      .string("expected text")
      .trim()
      .min(1, "expected a subject, but it is empty")
      .meta({ type: ["string", "integer"] })
      .optional()
      .describe("A number, a branch name, or at least 7 characters of a SHA; without it, every subject"),
    until: deadline().optional().describe("The last day, in UTC, or an exact time; without it, for good"),
    reason: z.string("expected text").optional().describe("Why, for the next reader"),
  }).refine((entry) => entry.type ?? entry.subject, "expected a type, a subject or both");

const general = {
  preset: oneOf(PRESET_NAMES)
    .prefault("default")
    .meta({ default: "default" })
    .describe("The defaults that this file is laid over"),
  rules: oneOf(["evidence", "literal"])
    .prefault("evidence")
    .meta({ default: "evidence" })
    .describe(
      "For sessions and loops: evidence weighs what each step achieved; literal counts repeats, and alarms more",
    ),
  "require-pull-requests": flag()
    .optional()
    .describe("Whether every change must come through a pull request; without it, branch protection decides"),
  "required-checks": list(word()).describe("Names or globs; without them, branch protection's, else every check"),
  operators: accounts().describe("Whose closing of an issue acknowledges it; without them, any person's"),
  "trusted-authors": accounts().describe("Other accounts that the watchdog has posted as"),
  "status-issue": whole(1, 2 ** 31 - 1)
    .optional()
    .describe("An existing issue to comment on, instead of opening a status issue"),
  ...notifyKeys,
  ...labelKeys,
  ...fixKeys,
  ...sessionKeys,
  ...dispatchKeys,
  ...loopKeys,
  caps: section({
    issues: amount(5, 0, 100).describe("Issues opened or reopened in a cycle"),
    comments: amount(10, 0, 100).describe("Comments posted in a cycle"),
    fixes: amount(20, 0, 100).describe("Label or link corrections in a cycle"),
    "dispatches-per-episode": amount(3, 0, 100).describe("Agents sent at one trouble before a person is asked"),
    "dispatches-per-day": amount(12, 0, 1000).describe("Agents sent in a day"),
  }).prefault({}),
  timing: section({
    "clear-after": span("15m").describe("How long a condition must stay clear to resolve"),
    "medium-sightings": amount(3, 1, 1000).describe("Cycles running before a MEDIUM condition is filed"),
    "medium-after": span("10m").describe("Time before a MEDIUM condition is filed"),
    flaps: amount(3, 1, 100).describe("Relapses in a day after which an issue is held open"),
  }).prefault({}),
};

export type Silence = z.output<ReturnType<typeof silence>>;

export type Config = z.output<z.ZodObject<typeof general>> & {
  /** Each audit's settings as its own schema gave them, or false if it is off. */
  audits: Record<string, unknown>;
  findings: Record<string, z.output<typeof findingSettings> | false>;
  silences: Silence[];
};

/** What the config changes about one type of finding. */
export function overridesFor(config: Config, type: string): z.output<typeof findingSettings> {
  return config.findings[type] || {};
}

/** What the config needs to know of an audit. */
export interface Configurable {
  id: string;
  description: string;
  settings: z.ZodType;
  rules: Record<string, unknown>;
}

export function configSchema(audits: readonly Configurable[]): z.ZodType<Config> {
  const types = [...audits, OWN_AUDIT].flatMap((audit) => Object.keys(audit.rules)) as [string, ...string[]];
  const auditSections = audits.map((audit) => [audit.id, switchable(audit.settings).describe(audit.description)]);
  const finding = switchable(findingSettings);
  return section({
    ...general,
    audits: section(Object.fromEntries(auditSections)).prefault({}),
    findings: section(Object.fromEntries(types.map((type) => [type, finding]))).prefault({}),
    silences: list(silence(oneOf(types))),
  });
}
