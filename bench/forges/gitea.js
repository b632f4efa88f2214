import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, record } from "../table.js";
import { CONFIG, DIST, ensureThorough, timed, transcriptIn } from "./fleet.js";
import { REPOSITORY, seedGitea } from "./gitea-seed.js";

const PAIRS = 3;

/** Loaded before the CLI, to note the address of each read. */
const TAP = `data:text/javascript,import { subscribe } from "node:diagnostics_channel";
  subscribe("undici:request:create", ({ request }) => request.method === "GET" && console.log("GET", request.origin + request.path));`;

export async function measureGitea({ folder, support }) {
  const server = await (await support("gitea/global-setup.ts")).startGitea();
  try {
    await seedGitea(server);
    const env = { WATCHDOG_TOKEN: server.tokens.watcher };
    const check = [
      ...[join(DIST, "cli.js"), "check", "--apply", "--repository", REPOSITORY, "--api-url", `${server.url}/api/v1`],
      ...["--transcripts", transcriptIn(folder), "--state-file", join(folder, "state.json"), "--config", CONFIG],
      ...["--format", "json", "--fail-on", "never"],
    ];
    const cycle = async () => {
      const run = await timed(check, env, folder);
      ensureThorough(JSON.parse(run.stdout), { whole: true });
      return run.seconds;
    };
    // The first cycles file the findings, five issues at a time.
    for (const _ of [1, 2]) await cycle();
    const { stdout } = await timed(["--import", TAP, ...check], env, folder);
    const urls = [...stdout.matchAll(/^GET (\S+)$/gm)].map(([, url]) => url);
    if (urls.length === 0) throw new Error("The tap saw no request.");
    writeFileSync(join(folder, "urls"), urls.join("\n"));

    const [ours, bare] = [[], []];
    while (ours.length < PAIRS) {
      ours.push(await cycle());
      bare.push((await timed([join(import.meta.dirname, "bare.js"), "urls"], env, folder)).seconds);
    }
    record("Gitea, warm cycle: reads", urls.length, 400);
    record("Gitea, warm cycle: seconds", median(ours));
    record("Gitea, a bare script's same reads: seconds", median(bare));
    record("Gitea, warm cycle against the bare script", median(ours) / median(bare), 1.5);
  } finally {
    await server.stop();
  }
}
