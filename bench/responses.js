// Every audit over a fleet in memory, with state in the status issue: how large state gets, and what a quiet cycle writes.
import { createHash } from "node:crypto";
import { MemoryForge } from "../build/adapters/memory/forge.js";
import { MemorySessions } from "../build/adapters/memory/sessions.js";
import { catalogueOf } from "../build/audits/audit.js";
import { AUDITS } from "../build/audits/registry.js";
import { resolveConfig } from "../build/config/layers.js";
import { configSchema } from "../build/config/schema.js";
import { runCycle } from "../build/cycle/cycle.js";
import { LIMITS } from "../build/model/limits.js";
import { DAY, MINUTE } from "../build/model/time.js";
import { Comments } from "../build/respond/comments.js";
import { Desk } from "../build/respond/desk.js";
import { issueStore } from "../build/state/issue-store.js";
import { readAttachment } from "../build/text/marker.js";
import { redactor } from "../build/text/redact.js";
import { printTable, record } from "./table.js";

const SETTLING = 7;
const QUIET = 2;
const config = resolveConfig(configSchema(AUDITS), [{ notify: { "min-severity": "medium" } }]);

/** Every issue lacks its milestone and priority, and every pull request a review. */
function fleetOf(scale) {
  const forge = new MemoryForge("acme/shop", Date.parse("2027-01-01T12:00:00Z"));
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
  const figures = { findings: 0, state: 0, body: 0, shed: 0, noise: 0, failed: 0, time: Number.POSITIVE_INFINITY };
  for (let cycle = 0; cycle < SETTLING + QUIET; cycle++, forge.now += 5 * MINUTE) {
    const tracker = forge.tracker();
    const desk = new Desk({ tracker, watch, config, catalogue: catalogueOf(AUDITS) });
    const started = process.cpuUsage();
    const { findings, responses } = await runCycle({
      watch,
      config,
      sessions,
      registry: AUDITS,
      forge: { reader: forge.reader(), desk, pulls: new Comments(tracker, watch, config), elsewhere: false },
      outlets: { webhook: { format: "json", post: async () => {} } },
      store: issueStore(desk),
      apply: true,
      save: true,
      now: forge.now,
      redact: redactor([]),
      requests: () => ({ forge: 0, opencode: 0 }),
    });
    figures.failed += responses.filter(({ status }) => status === "failed").length;
    if (cycle < SETTLING) continue;
    const noise = responses.filter(({ kind }) => kind !== "save-state" && kind !== "status-issue");
    figures.findings = Math.max(figures.findings, findings.length);
    figures.state = Math.max(figures.state, readAttachment(desk.board().status.body, "state").length);
    figures.body = Math.max(figures.body, ...forge.issues.all.map(({ body }) => body.length));
    figures.shed += Number(responses.at(-1).reason !== undefined);
    figures.noise += noise.length;
    figures.time = Math.min(figures.time, process.cpuUsage(started).user / 1000);
  }
  return figures;
}

const [fleet, tenfold] = [await measure(1), await measure(10)];
record(`State in the issue, ${fleet.findings} findings: characters`, fleet.state, LIMITS.stateInIssue);
record("Saves that dropped a part of it", fleet.shed, 0);
record(`State in the issue, ${tenfold.findings} findings: characters`, tenfold.state, LIMITS.stateInIssue);
record("Longest issue body: characters", Math.max(fleet.body, tenfold.body), LIMITS.issueBody);
record("Writes in quiet cycles besides state and status", fleet.noise + tenfold.noise, 0);
record("Failed writes", fleet.failed + tenfold.failed, 0);
record("A quiet cycle: CPU ms", fleet.time);
record("At ten times the size: times that", tenfold.time / fleet.time, 10);
printTable();
