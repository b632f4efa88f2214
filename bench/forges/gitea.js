// Times a cycle on real Gitea, and compares it with a bare script that makes the same requests.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, record } from "../table.js";
import { assertFullCycle, CONFIG, DIST, measureNode, writeTranscript } from "./fleet.js";
import { REPOSITORY, seedGitea } from "./gitea-seed.js";

const ROUNDS = 3;

/** This module is loaded before the CLI, and prints the address of each GET request. */
const REQUEST_LOGGER = `data:text/javascript,import { subscribe } from "node:diagnostics_channel";
  subscribe("undici:request:create", ({ request }) => request.method === "GET" && console.log("GET", request.origin + request.path));`;

export async function measureGitea({ folder, support }) {
  const server = await (await support("gitea/global-setup.ts")).startGitea();
  try {
    await seedGitea(server);
    const env = { WATCHDOG_TOKEN: server.tokens.watcher };
    const check = [
      ...[join(DIST, "cli.js"), "check", "--apply", "--repository", REPOSITORY, "--api-url", `${server.url}/api/v1`],
      ...["--transcripts", writeTranscript(folder), "--state-file", join(folder, "state.json"), "--config", CONFIG],
      ...["--format", "json", "--fail-on", "never"],
    ];
    const cycle = async () => {
      const run = await measureNode(check, env, folder);
      assertFullCycle(JSON.parse(run.stdout), { isComplete: true });
      return run.seconds;
    };
    // The first cycles file the findings, five issues at a time, and read the diffs, 20 at a time.
    for (let count = 0; count < 6; count++) await cycle();
    const { stdout } = await measureNode(["--import", REQUEST_LOGGER, ...check], env, folder);
    const urls = [...stdout.matchAll(/^GET (\S+)$/gm)].map(([, url]) => url);
    if (urls.length === 0) throw new Error("No request was logged.");
    writeFileSync(join(folder, "urls"), urls.join("\n"));

    const [cycleTimes, bareTimes] = [[], []];
    while (cycleTimes.length < ROUNDS) {
      cycleTimes.push(await cycle());
      bareTimes.push((await measureNode([join(import.meta.dirname, "bare.js"), "urls"], env, folder)).seconds);
    }
    record("Gitea, warm cycle: reads", urls.length, 400);
    record("Gitea, warm cycle: seconds", median(cycleTimes));
    record("Gitea, a bare script's same reads: seconds", median(bareTimes));
    record("Gitea, warm cycle against the bare script", median(cycleTimes) / median(bareTimes), 1.5);
  } finally {
    await server.stop();
  }
}
