// Records the state and issues that this version writes, and its public names, so that test/compatibility/ can check
// later versions against them. Run it after `npm run bundle`, when releasing or when a new audit keeps memory. With a
// second argument it runs an earlier release's dist/ instead: cli.js, with state in a file, or action.js, with state in
// an issue. With `several` in its place, this version watches a second repository too.
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { createViteServer } from "vitest/node";

const ROOT = join(import.meta.dirname, "..");
const AT = "2026-12-01T12:00:00Z";
/** The low cap on issues leaves an incident waiting in state, so that one is recorded too. */
const EARLIER_CONFIG = "{ require-pull-requests: true, caps: { issues: 2 } }";

const [name, variant] = process.argv.slice(2);
const program = variant === "several" ? undefined : variant;
/** A sample holds the issues of one repository, so all are filed there. */
const inputs = variant === "several" ? { repository: "acme/shop,acme/docs", "issues-repository": "acme/shop" } : {};
const file = join(ROOT, `test/compatibility/releases/${name}.json`);
if (!name || existsSync(file)) {
  console.error("usage: node scripts/capture-release.js NEW-NAME [dist/cli.js|dist/action.js|several]");
  process.exit(2);
}

const server = { middlewareMode: true, ws: false, watch: null };
const vite = await createViteServer({ root: ROOT, configFile: false, server, optimizeDeps: { noDiscovery: true } });
const load = (path) => vite.ssrLoadModule(`/${path}.ts`);
const { startGitHub, JOB_TOKEN } = await load("test/support/github/servers");
const { troubledFleet } = await load("test/support/troubled-fleet");
const save = (path, value) => writeFileSync(path, `${JSON.stringify(value, null, 1)}\n`);

async function withFleet(work, options) {
  const { fake, api, results, jobsOn } = await startGitHub();
  const [repo, folder] = [fake.addRepository("acme/shop"), realpathSync(mkdtempSync(join(tmpdir(), "watchdog-")))];
  fake.addRepository("acme/docs").push("Initial commit");
  const fleet = await troubledFleet({ repo, apiUrl: api.url }, folder, Date.parse(AT), options);
  try {
    await work(fleet, jobsOn(repo));
  } finally {
    await Promise.all([api.close(), results.close(), fleet.opencode.close()]);
    rmSync(folder, { recursive: true });
  }
}

async function runEarlierRelease(
  { clock, folder, stateFile },
  job,
  minutes,
  only = "quality-gates,branch-protection,pr-pipeline",
) {
  clock.now = Date.parse(AT) + minutes * 60_000;
  const [env, output] = [job(), join(folder, "output")];
  writeFileSync(output, "");
  const variables = { INPUT_TOKEN: JOB_TOKEN, INPUT_STATE: "issue", INPUT_ONLY: only, INPUT_CONFIG: EARLIER_CONFIG };
  const flags = `check --apply --repository acme/shop --only ${only} --fail-on never --format json`.split(" ");
  const args = [resolve(program), ...flags, "--state-file", stateFile, "--config", EARLIER_CONFIG];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--import", `data:text/javascript,Date.now=()=>${clock.now}`, ...args],
    {
      cwd: folder,
      env: { ...env, ...variables, WATCHDOG_TOKEN: JOB_TOKEN, GITHUB_OUTPUT: output, RUNNER_TEMP: folder },
    },
  );
  const report = /^.*report\.json$/m.exec(readFileSync(output, "utf8"))?.[0];
  return JSON.parse(report ? readFileSync(report, "utf8") : stdout);
}

async function capture(fleet, job) {
  const { repo, folder, stateFile, dispatcher } = fleet;
  const cycles = program
    ? [await runEarlierRelease(fleet, job, -31 * 60, "pr-pipeline"), await runEarlierRelease(fleet, job, 0)]
    : [await fleet.beginWatching(inputs), await fleet.cycle(0, inputs), await fleet.cycle(1, inputs)];
  const done = cycles.flatMap(({ responses }) => responses.filter(({ status }) => status === "done"));
  save(file, {
    at: AT,
    folder,
    inputs,
    findings: cycles.at(-1).findings.map(({ id, since }) => ({ id, since })),
    // The writes that this version made, as "KIND FINDING-ID", which a later version must not repeat.
    said: [...new Set(done.flatMap(({ kind, findings }) => findings.map((id) => `${kind} ${id}`)))],
    labels: repo.labels,
    issues: repo.issues
      .filter(({ author }) => author !== "alice")
      .map(({ number, author, title, body, labels, open, createdAt }) => ({
        number,
        author,
        title,
        body,
        labels,
        open,
        createdAt,
      })),
    comments: repo.comments,
    dispatched: dispatcher.all,
    state: existsSync(stateFile) ? JSON.parse(readFileSync(stateFile, "utf8")) : undefined,
  });
}

async function addToSurface(fleet) {
  const { surfaceOf, SURFACE_FILE } = await load("test/compatibility/surface");
  const publicNames = JSON.parse(readFileSync(SURFACE_FILE, "utf8"));
  for (const [place, names] of Object.entries(await surfaceOf(fleet)))
    publicNames[place] = [...new Set([...(publicNames[place]?.split(" ") ?? []), ...names])].join(" ");
  writeFileSync(SURFACE_FILE, `${JSON.stringify(publicNames, null, 2)}\n`);
}

try {
  await withFleet(capture, { findsAgents: true });
  if (!program) await withFleet(addToSurface);
} finally {
  await vite.close();
}
