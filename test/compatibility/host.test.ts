// Checks that the cell histories, agent logs, loop checkpoints and other files that earlier releases wrote on a host still open.
// A cell is an agent in tmux, whose history lists its wakes and respawns. A checkpoint records an action on a Ralph
// loop.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { agentLogs } from "../../src/adapters/host/agent-logs.js";
import { historyPath, readHistory, writeHistory } from "../../src/adapters/host/cell-history.js";
import { hookRecords } from "../../src/adapters/host/hook-records.js";
import { configCopy } from "../../src/main/config-copy.js";
import { checkpointSchema } from "../../src/recover/loops/checkpoint.js";
import { checkLoops, completed, minutesAgo, nativeLoop, projectWith } from "../loops/support.js";
import { folderWith, scratch } from "../support/run.js";
import { useShortSleeps } from "../support/short-sleeps.js";

// No real loop runs here, so the wait for a handoff to take effect always times out.
useShortSleeps();

const readFixture = (name: string) => readFileSync(join(import.meta.dirname, "host", name), "utf8");

it("opens a cell's history of version 1, and writes it back unchanged", async () => {
  const cell = { name: "lab", session: "lab", log: join(scratch(), "watchdog.log") };
  const text = readFixture("cell-history-v1.json");
  writeFileSync(historyPath(cell), text);
  const history = await readHistory(cell);
  expect(history).toMatchObject({
    wakes: [{}],
    respawns: [{ cameUp: false }, { cameUp: true }],
    agent: {},
    screen: {},
  });
  await writeHistory(cell, history);
  expect(JSON.parse(readFileSync(historyPath(cell), "utf8"))).toEqual(JSON.parse(text));
});

it("opens an agent's log of version 1, keeps a corrupt one, and never replaces a newer one", async () => {
  const state = scratch();
  const [logs, path] = [agentLogs({ XDG_STATE_HOME: state }), join(state, "agent-watchdog/recovery/s1.json")];
  const { version, ...log } = JSON.parse(readFixture("agent-log-v1.json"));
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, readFixture("agent-log-v1.json"));
  expect(logs.read("s1")).toEqual(log);

  writeFileSync(path, '{ "attem');
  expect(logs.read("s1")).toBe("corrupt");
  await logs.write("s1", log);
  expect([readFileSync(`${path}.corrupt`, "utf8"), JSON.parse(readFileSync(path, "utf8"))]).toEqual([
    '{ "attem',
    { version, ...log },
  ]);

  writeFileSync(path, '{ "version": 2 }');
  await expect(logs.write("s1", log)).rejects.toThrow(/from a newer agent-watchdog/);
});

it("opens a loop's checkpoint of version 1, and counts its handoff", async () => {
  const text = readFixture("loop-checkpoint-v1.json");
  expect(checkpointSchema.parse(JSON.parse(text))).toEqual(JSON.parse(text));
  const folder = projectWith({
    ...nativeLoop([completed("cart"), completed(), completed(), completed()], { started_at: "2026-12-01T08:00:00Z" }),
    ".agent-watchdog/checkpoint-954bb04d8f-1.json": text.replace(JSON.parse(text).at, minutesAgo(5)),
  });
  const handoff = async () => (await checkLoops(folder, "loops: { intervene: [handoff] }", ["--apply"])).loopResponses;
  expect(await handoff()).toMatchObject([{ status: "skipped" }]);
  rmSync(join(folder, ".agent-watchdog"), { recursive: true });
  expect(await handoff()).toMatchObject([{ status: "done" }]);
});

it("opens the hook's failures, and the copy of the last good config, of version 1", () => {
  const XDG_STATE_HOME = folderWith({
    "agent-watchdog/hook/failures.jsonl": readFixture("hook-failures-v1.jsonl"),
    "agent-watchdog/configs/b5fc3efab881.json": readFixture("config-copy-v1.json"),
  });
  expect(hookRecords({ XDG_STATE_HOME }).health().failures).toMatchObject([
    { message: expect.stringContaining("JSON") },
  ]);
  expect(configCopy({ XDG_STATE_HOME }, "owner").read()).toEqual(JSON.parse(readFixture("config-copy-v1.json")).config);
});
