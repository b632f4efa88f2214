// Measures how large the state that is stored in the watchdog's status issue gets, and what a cycle writes when nothing
// has changed. Every audit runs, on a fleet: an in-memory repository and its agents' sessions.
import { createHash } from "node:crypto";
import { AUDITS, catalogueOf, configSchema } from "../build/audits/registry.js";
import { resolveConfig } from "../build/config/layers.js";
import { runCycle } from "../build/cycle/cycle.js";
import { FakeForge } from "../build/demo/forge.js";
import { MemorySessions } from "../build/demo/sessions.js";
import { LIMITS } from "../build/model/limits.js";
import { DAY, MINUTE } from "../build/model/time.js";
import { CommentClient } from "../build/publish/comments.js";
import { IssueClient } from "../build/publish/issues/client.js";
import { issueStore } from "../build/state/issue-store.js";
import { readAttachment } from "../build/text/marker.js";
import { createRedactor } from "../build/text/redact.js";
import { printTable, record } from "./table.js";

const SETTLING_CYCLES = 7;
const SNOOZE_CYCLE = 3;
const QUIET_CYCLES = 4;
const config = resolveConfig(configSchema(AUDITS), [{ notify: { "min-severity": "medium" }, operators: ["alice"] }]);

/** Every issue lacks its milestone and priority, and every pull request a review. */
function fleetOf(scale) {
  const forge = new FakeForge("acme/shop", Date.parse("2027-01-01T12:00:00Z"));
  const sessions = new MemorySessions();
  forge.issues.define("State/Unverified", "State/Completed", "Priority/High");
  forge.issues.file("Planned", ["State/Verified", "Type/Task", "Priority/High"], { milestone: { title: "v1" } });
  for (let n = 0; n < 1000 * scale; n++, forge.now += 7000)
    forge.issues.file(`Issue ${n}`, ["State/Verified", "Type/Task"]);
  for (let n = 0; n < 100 * scale; n++, forge.now += 7000) forge.openPull(`Pull ${n}`);
  forge.now += 2 * DAY;
  for (let n = 0; n < 116 * scale; n++) {
    const id = `ses_${createHash("sha1").update(String(n)).digest("base64url").slice(0, 26)}`;
    const session = sessions.start(id, forge.now - 20 * MINUTE, { state: n % 10 === 0 ? "blocked" : "working" });
    session.times(5, (script, step) => script.read(`src/${step}.ts`, `text ${step}`));
  }
  return { forge, sessions };
}

async function measure(scale) {
  const { forge, sessions } = fleetOf(scale);
  const watch = { repository: forge.name, scope: "default" };
  const figures = {
    findings: 0,
    state: 0,
    body: 0,
    savesWithDrops: 0,
    otherWrites: 0,
    commandReads: 0,
    failed: 0,
    time: Number.POSITIVE_INFINITY,
  };
  for (let cycle = 0; cycle < SETTLING_CYCLES + QUIET_CYCLES; cycle++, forge.now += 5 * MINUTE) {
    const issue = forge.issues.all.at(-1);
    const operator = forge.issues.trackerFor({ login: "alice", kind: "user" });
    if (cycle === SNOOZE_CYCLE) await operator.createComment(issue.number, "/watchdog snooze 1d");
    let commandReads = 0;
    const tracker = forge.tracker();
    for (const name of ["comments", "commentsSince", "hasWriteAccess"]) {
      const read = tracker[name];
      tracker[name] = (...args) => ++commandReads && read(...args);
    }
    const client = new IssueClient({ tracker, watch, config, catalogue: catalogueOf(AUDITS) });
    const cpuAtStart = process.cpuUsage();
    const { findings, responses } = await runCycle({
      watch,
      config,
      sessions,
      registry: AUDITS,
      forge: {
        reader: forge.reader(),
        issues: client,
        pulls: new CommentClient(tracker, watch, config),
        filesElsewhere: false,
      },
      notifiers: { webhook: { format: "json", post: async () => {} } },
      store: issueStore(client),
      apply: true,
      save: true,
      now: forge.now,
      redact: createRedactor([]),
      requests: () => ({ forge: 0, opencode: 0 }),
    });
    figures.failed += responses.filter(({ status }) => status === "failed").length;
    if (cycle < SETTLING_CYCLES) continue;
    const otherWrites = responses.filter(({ kind }) => kind !== "save-state" && kind !== "status-issue");
    figures.findings = Math.max(figures.findings, findings.length);
    figures.state = Math.max(figures.state, readAttachment(client.current().status.body, "state").length);
    figures.body = Math.max(figures.body, ...forge.issues.all.map(({ body }) => body.length));
    figures.savesWithDrops += Number(responses.at(-1).reason !== undefined);
    figures.commandReads = Math.max(figures.commandReads, commandReads);
    figures.otherWrites += otherWrites.length;
    figures.time = Math.min(figures.time, process.cpuUsage(cpuAtStart).user / 1000);
  }
  return figures;
}

const [fleet, tenfold] = [await measure(1), await measure(10)];
record(`State in the issue, ${fleet.findings} findings: characters`, fleet.state, LIMITS.stateInIssue);
record("Saves that dropped a part of it", fleet.savesWithDrops, 0);
record(`State in the issue, ${tenfold.findings} findings: characters`, tenfold.state, LIMITS.stateInIssue);
record("Longest issue body: characters", Math.max(fleet.body, tenfold.body), LIMITS.issueBody);
record("Writes in quiet cycles besides state and status", fleet.otherWrites + tenfold.otherWrites, 0);
record("Requests for comments in a quiet cycle", Math.max(fleet.commandReads, tenfold.commandReads), 2);
record("Failed writes", fleet.failed + tenfold.failed, 0);
record("A quiet cycle: CPU ms", fleet.time);
record("At ten times the size: times that", tenfold.time / fleet.time, 10);
printTable();
