// Runs the real cycle against a repository in memory, with the real audits or with audits that a test scripts.
import * as z from "zod";
import { AUDITS, catalogueOf, configSchema } from "../../src/audits/registry.js";
import { resolveConfig } from "../../src/config/layers.js";
import { parseLayer } from "../../src/config/load.js";
import { runCycle, runDigestCycle } from "../../src/cycle/cycle.js";
import { FakeForge } from "../../src/demo/forge.js";
import { NotApplicable, WatchdogError } from "../../src/model/errors.js";
import { IssueClient } from "../../src/publish/issues/client.js";
import { issueStore } from "../../src/state/issue-store.js";
import { readMarker } from "../../src/text/marker.js";
import { createRedactor } from "../../src/text/redact.js";
import { named } from "./run.js";

export const MINUTES_PER_HOUR = 60;
export const MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR;

/** Stands in for any method, to make it fail as if the forge were down. */
export const broken = () => Promise.reject(new WatchdogError("The forge is down."));

/** Returns a "world": a repository in memory, and `cycle` to run the watchdog. Only `waitMinutes` moves its clock. */
export function createWorld(config = "", registry = AUDITS) {
  const forge = new FakeForge("acme/shop", Date.parse("2027-01-01T12:00:00Z"));
  const schema = configSchema(registry);
  const store = {
    location: "the test",
    read: async () => (world.state === undefined ? [] : [world.state]),
    write: async (state) => {
      world.state = JSON.stringify(state);
    },
  };
  const world = {
    forge,
    config,
    /** The webhook, dispatcher and heartbeat that every cycle gets. */
    notifiers: {},
    state: undefined as string | undefined,
    waitMinutes(minutes: number) {
      forge.now += minutes * 60_000;
    },
    /** Runs one cycle, or with `digestSince` a report. The options `reader` and `tracker` get the real object, and return the methods to replace. */
    async cycle({
      reader = () => ({}),
      tracker = () => ({}),
      scope = "default",
      stateInIssue = false,
      digestSince = undefined,
      ...setup
    } = {}) {
      const watch = { repository: forge.name, scope };
      const config = resolveConfig(schema, [parseLayer(schema, "test", world.config)]);
      const issues = { ...forge.tracker(), ...tracker(forge.tracker()) };
      const client = new IssueClient({ tracker: issues, watch, config, catalogue: catalogueOf(registry) });
      const run = digestSince === undefined ? runCycle : (all) => runDigestCycle(all, digestSince);
      const outcome = await run({
        watch,
        config,
        registry,
        forge: {
          reader: { ...forge.reader(), ...reader(forge.reader()) },
          issues: client,
          pulls: client.comments,
          filesElsewhere: false,
        },
        store: stateInIssue ? issueStore(client) : store,
        notifiers: world.notifiers,
        apply: true,
        save: true,
        now: forge.now,
        redact: createRedactor([]),
        requests: () => ({ forge: 0, opencode: 0 }),
        ...setup,
      });
      const writes = outcome.responses.filter(({ kind }) => kind !== "save-state" && kind !== "status-issue");
      return {
        ...outcome,
        found: named(outcome.findings),
        writes: writes.map(({ status, kind }) => `${status} ${kind}`),
      };
    },
    issuesOf: (type: string) => forge.issues.all.filter(({ body }) => readMarker(body)?.type === type),
    commentsOn: (type: string) =>
      world.issuesOf(type).flatMap(({ number }) => forge.issues.commentsOn(number).map(({ body }) => body)),
    as: (login: string, kind = "user") => forge.issues.trackerFor({ login, kind }),
  };
  return world;
}

export const rule = (kind, severity, more = {}) => ({
  kind,
  severity,
  subject: "issue",
  title: "Trouble",
  when: "Always",
  remedy: "Mend it.",
  ...more,
});

const SCRIPTED_RULES = {
  critical_condition: rule("condition", "critical"),
  high_condition: rule("condition", "high"),
  medium_condition: rule("condition", "medium"),
  low_condition: rule("condition", "low"),
  alerting_incident: rule("incident", "critical", { alert: "also" }),
  medium_incident: rule("incident", "medium"),
  alert_only_condition: rule("condition", "high", { alert: "only" }),
  alert_only_medium: rule("condition", "medium", { alert: "only" }),
  alert_only_incident: rule("incident", "medium", { alert: "only" }),
  bug_incident: rule("incident", "high", { label: "high-bug" }),
  feedback_condition: rule("condition", "high", { label: "needs-feedback" }),
  enforcer_condition: rule("condition", "critical", { dispatch: "quality-enforcer" }),
  enforcer_incident: rule("incident", "critical", { dispatch: "quality-enforcer" }),
  reconciler_condition: rule("condition", "medium", { dispatch: "state-reconciler" }),
  flaky: rule("condition", "critical", { dispatch: "test-skipper" }),
  broken_test_on_master: rule("condition", "critical", {
    dispatch: "test-skipper",
    dispatchOnlyIf: "skip-broken-tests",
  }),
};

/**
 * Returns an audit and the script that controls it. The audit reports each of `script.observations`, which is either
 * "type subject" or an observation with that text in `finding`. Set `down` to make it fail, or `skipped` to skip it.
 */
export function scriptedAudit(id, rules) {
  const script = { observations: [], unchecked: [], down: false, skipped: false, fixes: [], memory: null };
  const audit = {
    id,
    description: "Reports what the test scripts",
    settings: z.object({}),
    memory: z.unknown(),
    rules,
    async gather() {
      if (script.skipped) throw new NotApplicable("It does not apply.");
      return script.down ? broken() : null;
    },
    judge() {
      const findings = script.observations.map((entry) => {
        const [type, id] = (entry.finding ?? entry).split(" ");
        return {
          type,
          subject: { kind: "issue", id },
          summary: `It is ${type}.`,
          evidence: [],
          ...(entry.finding && entry),
        };
      });
      return { findings, unchecked: script.unchecked, fixes: script.fixes, memory: script.memory };
    },
  };
  return { audit, script };
}

/** Returns a world whose only audit is scripted, with a rule for each way in which a finding can be published. */
export function scriptedWorld(config = "", id = "scripted") {
  const { audit, script } = scriptedAudit(id, SCRIPTED_RULES);
  return Object.assign(createWorld(config, [audit]), { script });
}
