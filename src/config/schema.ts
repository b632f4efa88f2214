// The keys of watchdog.yml, with their defaults and descriptions. Each audit supplies its own keys under `audits`.
import * as z from "zod";
import { AGENT_ACTIONS } from "../model/agent-recovery.js";
import { FIX_KINDS } from "../model/tickets.js";
import { WEBHOOK_FORMATS } from "../model/webhook.js";
import { digestSection } from "./digest.js";
import {
  accountsField,
  asSwitch,
  booleanField,
  deadlineField,
  durationField,
  enumField,
  integerField,
  integerWithDefault,
  listField,
  section,
  severityField,
  stringField,
  switchable,
  withDefault,
} from "./fields.js";
import { hookSection } from "./hook.js";
import { ignoreSection } from "./ignore.js";
import { labelsSection } from "./labels.js";
import { loopKeys } from "./loops.js";
import { PRESET_NAMES } from "./presets.js";
import { type RepositoryEntries, repositoriesField } from "./repositories.js";
import { spendKeys } from "./spend.js";

const mention = stringField()
  .refine((name) => /^@?[\w.-]+(?:\/[\w.-]+)?$/.test(name), 'expected an account or team, such as "@ops"')
  .transform((name) => name.replace(/^@?/, "@"));

const AGENT_ERROR = "expected the name of an OpenCode agent, or false";
const agentName = z
  .string()
  .trim()
  .regex(/^\w[\w ./-]{0,99}$/, AGENT_ERROR);

const dispatchAgent = (task: string) =>
  z
    .preprocess(asSwitch, z.union([z.literal(false), agentName], AGENT_ERROR))
    .optional()
    .describe(`The OpenCode agent that is sent to ${task}. If not set, none is sent`);

const findingSettings = section({
  severity: severityField.optional().describe("Replaces the finding's own severity"),
  "ci-blocker": booleanField().optional().describe("Whether its issue carries the CI-Blocker label"),
});

const silence = (type: z.ZodType<string, unknown>) =>
  section({
    type: type.optional().describe("The finding type. If not set, every type"),
    subject: z
      .string("expected text")
      .trim()
      .min(1, "expected a subject, but it is empty")
      .meta({ type: ["string", "integer"] })
      .optional()
      .describe("A number, a branch name, or at least 7 characters of a SHA. If not set, every subject"),
    repository: stringField()
      .refine((name) => /^[\w.-]+\/[\w.-]+$/.test(name), "expected a repository, such as acme/shop")
      .optional()
      .describe("The watched repository, as OWNER/NAME. If not set, every repository"),
    until: deadlineField()
      .optional()
      .describe("The last day, in UTC, or an exact time. If not set, the silence never ends"),
    reason: z.string("expected text").optional().describe("Why it is silenced, for whoever reads the config"),
  }).refine((entry) => entry.type ?? entry.subject ?? entry.repository, "expected a type, a subject or a repository");

const generalKeys = {
  preset: withDefault(enumField(PRESET_NAMES), "default").describe("The set of defaults that this file overrides"),
  rules: withDefault(enumField(["evidence", "literal"]), "evidence").describe(
    "How sessions and loops are judged: evidence weighs what each step achieved; literal counts repeats, and raises more alarms",
  ),
  "require-pull-requests": booleanField()
    .optional()
    .describe("Whether every change must come through a pull request. If not set, branch protection decides"),
  "required-checks": listField(stringField()).describe(
    "The checks that must pass, as names or globs. If not set, those that branch protection requires, else every check",
  ),
  operators: accountsField().describe(
    "Accounts that give `/watchdog` commands, and acknowledge a finding by closing its issue. If not set, there are no commands, and any person acknowledges",
  ),
  "trusted-authors": accountsField().describe("Other accounts that the watchdog has posted as"),
  "status-issue": integerField(1, 2 ** 31 - 1)
    .optional()
    .describe("An existing issue to comment on, instead of opening a status issue"),
  notify: section({
    mention: listField(mention).describe("Who is mentioned on HIGH and CRITICAL findings"),
    "min-severity": withDefault(severityField, "high").describe("The lowest severity that is sent to the webhook"),
    format: enumField(WEBHOOK_FORMATS)
      .optional()
      .describe("json, slack, discord or ntfy. If not set, json unless the webhook is on one of those services"),
  }).prefault({}),
  digest: digestSection,
  "expect-scopes": z
    .record(z.string(), durationField("90m").unwrap(), "expected scopes and durations, such as { host: 90m }")
    .transform((scopes) => Object.fromEntries(Object.entries(scopes).map(([name, time]) => [name.toLowerCase(), time])))
    .prefault({})
    .describe("Other scopes, and how long each may go without a heartbeat, such as `{ host: 90m }`"),
  labels: labelsSection,
  ignore: ignoreSection,
  fix: listField(enumField(FIX_KINDS)).describe("What the watchdog corrects by itself: state-labels, dependency-links"),
  supervisors: listField(stringField()).describe(
    "Agents that should always be running, by agent name or session title",
  ),
  agents: section({
    recover: listField(enumField(AGENT_ACTIONS), /[\s,]/).describe(
      "What the watchdog does by itself for an agent in trouble: steer, retry, resume, halt",
    ),
  }).prefault({}),
  hook: hookSection,
  dispatch: section({
    "quality-enforcer": dispatchAgent("fix CI and branch protection"),
    "state-reconciler": dispatchAgent("correct state labels"),
    "test-skipper": dispatchAgent("open a pull request that skips a flaky test"),
    "skip-broken-tests": withDefault(booleanField(), false).describe(
      "Whether the test-skipper is also sent for a test that only fails",
    ),
    "skips-per-day": integerWithDefault(3, 0, 100).describe(
      "The most tests that the test-skipper is sent for in a day",
    ),
    "retry-after": durationField("1h").describe(
      "How long to wait after an agent stops before sending another for the same problem",
    ),
    "title-prefix": z
      .string("expected text; put it in quotes if it starts with [")
      .trim()
      .max(40, "expected at most 40 characters")
      .default("[watchdog]")
      .describe("What a dispatched session's title starts with"),
  }).prefault({}),
  ...spendKeys,
  ...loopKeys,
  caps: section({
    issues: integerWithDefault(5, 0, 100).describe("The most issues opened or reopened in a cycle"),
    comments: integerWithDefault(10, 0, 100).describe("The most comments posted in a cycle"),
    fixes: integerWithDefault(20, 0, 100).describe("The most label or link corrections in a cycle"),
    "dispatches-per-episode": integerWithDefault(3, 0, 100).describe(
      "The most agents sent for one problem before a person is asked",
    ),
    "dispatches-per-day": integerWithDefault(12, 0, 1000).describe("The most agents sent in a day"),
  }).prefault({}),
  timing: section({
    "clear-after": durationField("15m").describe("How long a condition must stay clear to resolve"),
    "medium-sightings": integerWithDefault(3, 1, 1000).describe(
      "How many cycles in a row must see a MEDIUM condition before it is filed",
    ),
    "medium-after": durationField("10m").describe("How long a MEDIUM condition must last before it is filed"),
    flaps: integerWithDefault(3, 1, 100).describe(
      "How many times in a day a condition may come back before its issue is kept open",
    ),
  }).prefault({}),
};

export type Silence = z.output<ReturnType<typeof silence>>;

export type Config = z.output<z.ZodObject<typeof generalKeys>> & {
  /** Each audit's settings, parsed by its own schema, or `false` if the audit is turned off. */
  audits: Record<string, unknown>;
  findings: Record<string, z.output<typeof findingSettings> | false>;
  silences: Silence[];
  repositories: RepositoryEntries;
  /** The same config for another repository or, with no name, under no entry. It is set only if there are entries. */
  resolveFor?(repository: string | undefined): Config;
};

/** What the config changes about one type of finding. */
export function overridesFor(config: Config, type: string): z.output<typeof findingSettings> {
  return config.findings[type] || {};
}

/** The parts of an audit that the config's schema is built from. */
export interface Configurable {
  /** The audit's key under `audits`, such as `pr-pipeline`. */
  id: string;
  /** What the audit checks, as shown in the JSON Schema and the reference. */
  description: string;
  settings: z.ZodType;
}

/** `findingTypes` are the types that `findings` and `silences` may name. */
export function buildConfigSchema(audits: readonly Configurable[], findingTypes: string[]): z.ZodType<Config> {
  const types = findingTypes as [string, ...string[]];
  const auditSections = audits.map((audit) => [audit.id, switchable(audit.settings).describe(audit.description)]);
  const finding = switchable(findingSettings);
  const keys = {
    ...generalKeys,
    audits: section(Object.fromEntries(auditSections)).prefault({}),
    findings: section(Object.fromEntries(types.map((type) => [type, finding]))).prefault({}),
    silences: listField(silence(enumField(types))),
  };
  return section({ ...keys, repositories: repositoriesField(keys) });
}
