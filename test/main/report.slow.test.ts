// Tests the report command through the CLI: its sources, its state, and that it changes nothing.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { HOUR } from "../../src/model/time.js";
import { fakeGitHub } from "../support/github/fake.js";
import { cli, folderWith, scratch } from "../support/run.js";
import { serve } from "../support/server.js";
import { claudeLines, writeLines } from "../support/transcripts.js";

const json = async (args: string[], terminal = {}) => {
  const result = await cli(["report", "--format", "json", ...args], terminal);
  return { ...result, ...JSON.parse(result.stdout) };
};

it("tells what watch saw resolve, and sends and saves nothing", async () => {
  const status = (health: string) => JSON.stringify({ loop_id: "night", state: "RUNNING", health, iterations: [] });
  const loops = folderWith({ "loop/status.json": status("FAILING") });
  const stateFile = join(scratch(), "state.json");
  const posts = [];
  const server = await serve(({ body }) => posts.push(JSON.parse(body)) && { status: 200 });
  onTestFinished(server.close);
  const env = { WATCHDOG_WEBHOOK_URL: server.url };
  const flags = ["--loops", loops, "--state-file", stateFile, "--config"];
  const config = "timing: { clear-after: 0s }\ndigest: { at: 7:00, timezone: UTC }";

  // The loop mends after the first of four rounds, which are at 06:00, 06:30, 07:00 and 07:30.
  const stop = new AbortController();
  let rounds = 0;
  const now = () => Date.parse("2027-01-05T06:00Z") + (rounds * HOUR) / 2;
  const pause = async () => {
    writeFileSync(join(loops, "loop/status.json"), status("HEALTHY"));
    if (++rounds === 4) stop.abort();
  };
  await cli(["watch", "--apply", ...flags, config], { env, now, pause, stopSignal: () => stop.signal });
  const resolved = expect.arrayContaining([expect.objectContaining({ id: "loop_failing:night" })]);
  expect(posts.filter(({ digest }) => digest)).toMatchObject([
    { at: "2027-01-05T07:00:00.000Z", digest: { resolved } },
  ]);

  const [stored, sent] = [readFileSync(stateFile, "utf8"), posts.length];
  expect(await json([...flags, config], { env, now })).toMatchObject({ since: "2027-01-04T08:00:00.000Z", resolved });
  expect((await json([...flags, config, "--since", "1h"], { env, now })).resolved).toEqual([]);
  expect([readFileSync(stateFile, "utf8"), posts.length]).toEqual([stored, sent]);
});

it("prices a transcript of any age over the period, and creates no state file", async () => {
  const claude = claudeLines({ timestamp: new Date(Date.now() - 72 * HOUR).toISOString() });
  const message = { model: "own", usage: { input_tokens: 2_000_000, output_tokens: 0 } };
  const file = writeLines(
    join(scratch(), "s1.jsonl"),
    claude.prompt(),
    claude.reply({ type: "text", text: "Done." }, message),
  );
  const stateFile = join(scratch(), "state.json");
  const flags = [
    "--transcripts",
    file,
    "--state-file",
    stateFile,
    "--config",
    "prices: { own: { input: 3, output: 9 } }",
  ];
  expect([(await json(flags)).spend.totalUsd, (await json([...flags, "--since", "7d"])).spend.totalUsd]).toEqual([
    0, 6,
  ]);
  expect(existsSync(stateFile)).toBe(false);
});

it("lists merges with one more request than check, exits 0 on a finding, and says if it cannot read them", async () => {
  const { repo, testRepo, ...github } = await fakeGitHub();
  for (let count = 0; count < 250; count++)
    Object.assign(repo.openPull("Old"), { state: "MERGED", mergedAt: "2020-01-01T00:00:00Z" });
  const pull = repo.openPull("Add the cart");
  repo.checkRun(repo.merge(pull), "test", "FAILURE");
  const flags = [
    "--repository",
    testRepo.repository,
    "--api-url",
    testRepo.apiUrl,
    "--only",
    "quality-gates,pr-pipeline",
  ];
  const terminal = { env: { WATCHDOG_TOKEN: testRepo.token }, now: testRepo.now };
  const checked = JSON.parse((await cli(["check", "--format", "json", ...flags], terminal)).stdout);
  const { code, merged, requests, findings } = await json(flags, terminal);
  expect(merged).toEqual([
    {
      repository: "acme/shop",
      number: pull.number,
      title: "Add the cart",
      author: "alice",
      url: `${repo.url}/pull/${pull.number}`,
    },
  ]);
  expect([code, requests.forge, findings[0].severity, repo.issues]).toEqual([
    0,
    checked.requests.forge + 1,
    "critical",
    [],
  ]);
  expect((await json([...flags, "--fail-on", "high"], terminal)).code).toBe(1);

  github.denied.add("pull-requests");
  const stderr = expect.stringContaining("Merged pull requests: ");
  expect(await json([...flags.slice(0, -1), "branch-protection"], terminal)).toMatchObject({
    code: 3,
    merged: null,
    stderr,
  });
});

it.each(["24", "0h", "-1h", "yesterday"])("refuses --since %s", async (since) => {
  const { code, stderr } = await cli(["report", "--transcripts", scratch(), `--since=${since}`]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("such as 12h or 7d")]);
});
