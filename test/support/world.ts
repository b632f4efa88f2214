import * as z from "zod";
import { MemoryForge } from "../../src/adapters/memory/forge.js";
import { catalogueOf } from "../../src/audits/audit.js";
import { AUDITS } from "../../src/audits/registry.js";
import { resolveConfig } from "../../src/config/layers.js";
import { parseLayer } from "../../src/config/load.js";
import { configSchema } from "../../src/config/schema.js";
import { runCycle } from "../../src/cycle/cycle.js";
import { NotApplicable, WatchdogError } from "../../src/model/errors.js";
import { Comments } from "../../src/respond/comments.js";
import { Desk } from "../../src/respond/desk.js";
import { issueStore } from "../../src/state/issue-store.js";
import { readMarker } from "../../src/text/marker.js";
import { redactor } from "../../src/text/redact.js";
import { named } from "./run.js";

export const HOUR = 60;
export const DAY = 24 * HOUR;

export const broken = () => Promise.reject(new WatchdogError("The forge is down."));

/** The real cycle over a repository in memory, on a clock that moves only when told. */
export function world(config = "", registry = AUDITS) {
  const forge = new MemoryForge("acme/shop", Date.parse("2027-01-01T12:00:00Z"));
  const schema = configSchema(registry);
  const store = {
    place: "the test",
    read: async () => (w.state === undefined ? [] : [w.state]),
    write: async (state) => {
      w.state = JSON.stringify(state);
    },
  };
  const w = {
    forge,
    config,
    /** What every cycle can reach beyond the forge. */
    outlets: {},
    state: undefined as string | undefined,
    wait(minutes: number) {
      forge.now += minutes * 60_000;
    },
    /** `reader` and `tracker` are given the real ones, and return the methods to replace. */
    async cycle({ reader = () => ({}), tracker = () => ({}), scope = "default", stateInIssue = false, ...setup } = {}) {
      const watch = { repository: forge.name, scope };
      const config = resolveConfig(schema, [parseLayer(schema, "test", w.config)]);
      const issues = { ...forge.tracker(), ...tracker(forge.tracker()) };
      const desk = new Desk({ tracker: issues, watch, config, catalogue: catalogueOf(registry) });
      const outcome = await runCycle({
        watch,
        config,
        registry,
        forge: {
          reader: { ...forge.reader(), ...reader(forge.reader()) },
          desk,
          pulls: new Comments(issues, watch, config),
          elsewhere: false,
        },
        store: stateInIssue ? issueStore(desk) : store,
        outlets: w.outlets,
        apply: true,
        save: true,
        now: forge.now,
        redact: redactor([]),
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
      w.issuesOf(type).flatMap(({ number }) => forge.issues.commentsOn(number).map(({ body }) => body)),
    as: (login: string, kind = "user") => forge.issues.trackerFor({ login, kind }),
  };
  return w;
}

const rule = (kind, severity, more = {}) => ({
  kind,
  severity,
  subject: "issue",
  title: "Trouble",
  when: "Always",
  remedy: "Mend it.",
  tallies: ["quality"],
  ...more,
});

/** A world whose one audit reports whatever the test puts in `truth`, as "type subject" or as an observation. */
export function scriptedWorld(config = "") {
  const script = { truth: [], unchecked: [], down: false, resting: false, fixes: [], memory: null };
  const audit = {
    id: "scripted",
    description: "Says what it is told",
    settings: z.object({}),
    memory: z.unknown(),
    rules: {
      fire: rule("condition", "critical"),
      smoke: rule("condition", "high"),
      dust: rule("condition", "medium"),
      speck: rule("condition", "low"),
      crash: rule("incident", "critical", { alert: "also" }),
      bump: rule("incident", "medium"),
      siren: rule("condition", "high", { alert: "only" }),
      bang: rule("incident", "medium", { alert: "only" }),
      hush: rule("incident", "high", { label: "high-bug" }),
      habit: rule("condition", "high", { label: "needs-feedback" }),
      red: rule("condition", "critical", { dispatch: "quality-enforcer" }),
      bypass: rule("incident", "critical", { dispatch: "quality-enforcer" }),
      askew: rule("condition", "medium", { dispatch: "state-reconciler" }),
      flaky: rule("condition", "critical", { dispatch: "test-skipper" }),
      broken_test_on_master: rule("condition", "critical", { dispatch: "test-skipper" }),
    },
    async gather() {
      if (script.resting) throw new NotApplicable("It is not due.");
      return script.down ? broken() : null;
    },
    judge() {
      const findings = script.truth.map((one) => {
        const [type, id] = (one.what ?? one).split(" ");
        return { type, subject: { kind: "issue", id }, summary: `It is ${type}.`, evidence: [], ...(one.what && one) };
      });
      return { findings, unchecked: script.unchecked, fixes: script.fixes, memory: script.memory };
    },
  };
  return Object.assign(world(config, [audit]), { script });
}
