// Runs the bundled `check` with its state on real disks that are full or read-only. They are mounted in the test's namespace.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { failedWith, nativeLoop, projectWith } from "../loops/support.js";
import { ROOT, scratch, spawnClean } from "../support/run.js";

function mount(path: string, ...args: string[]) {
  execFileSync("mount", [...args, path]);
  onTestFinished(() => void execFileSync("umount", [path]));
}

function smallDisk(options: string) {
  const disk = join(scratch(), "disk");
  mkdirSync(disk);
  mount(disk, "-t", "tmpfs", "-o", options, "none");
  return disk;
}

/** Watches a failing loop, with a webhook that gets Slack's format. */
async function watchWith(stateFile: string) {
  const posts: string[] = [];
  const server = createServer(async (request, reply) => {
    posts.push(JSON.parse(await text(request)).text);
    reply.writeHead(204).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const loop = projectWith(nativeLoop(Array(5).fill(failedWith("boom"))));
  const flags = ["--loops", loop, "--state-file", stateFile, "--config", "notify: { format: slack }", "--apply"];
  const env = { WATCHDOG_WEBHOOK_URL: `http://127.0.0.1:${server.address().port}/hook` };
  return { posts, cycle: () => spawnClean(process.execPath, [join(ROOT, "dist/cli.js"), "check", ...flags], env) };
}

it("says why a message repeats on a full disk, until there is room again", async () => {
  const disk = smallDisk("size=64k");
  writeFileSync(join(disk, "filler"), Buffer.alloc(64 * 1024));
  const { posts, cycle } = await watchWith(join(disk, "state.json"));
  await cycle();
  await cycle();
  rmSync(join(disk, "filler"));
  await cycle();
  await cycle();
  expect(posts).toEqual(Array(3).fill(expect.stringMatching(/may repeat.*The disk is full/)));
  expect(readdirSync(disk)).toEqual(["state.json"]);
});

it("names a read-only disk in the report and in the message", async () => {
  const { posts, cycle } = await watchWith(join(smallDisk("ro"), "state.json"));
  expect([(await cycle()).stdout.replace(/\s+/g, " "), ...posts]).toEqual(
    Array(2).fill(expect.stringContaining("file system is read-only")),
  );
});

it("keeps state in a file that is mounted by itself, as into a container", async () => {
  const [outside, inside] = ["outside.json", "inside.json"].map((name) => join(scratch(), name));
  for (const path of [outside, inside]) writeFileSync(path, "");
  mount(inside, "--bind", outside);
  const { posts, cycle } = await watchWith(inside);
  await cycle();
  await cycle();
  expect([posts.length, JSON.parse(readFileSync(outside, "utf8")).sequence]).toEqual([1, 2]);
});
