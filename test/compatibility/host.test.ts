// What is kept on a host, beside a cell's log and in a loop's folder.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { historyPath, readHistory, writeHistory } from "../../src/adapters/host/cell-history.js";
import { checkpointSchema } from "../../src/recover/loop/checkpoint.js";
import { ago, check, did, native, project } from "../loops/support.js";
import { scratch } from "../support/run.js";

const stored = (name: string) => readFileSync(join(import.meta.dirname, "host", name), "utf8");

it("opens a cell's history of version 1, and writes it back the same", async () => {
  const cell = { name: "lab", session: "lab", log: join(scratch(), "watchdog.log") };
  const text = stored("cell-history-v1.json");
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

it("opens a loop's checkpoint of version 1, and counts its handoff", async () => {
  const text = stored("loop-checkpoint-v1.json");
  expect(checkpointSchema.parse(JSON.parse(text))).toEqual(JSON.parse(text));
  const folder = project({
    ...native([did("cart"), did(), did(), did()], { started_at: "2026-12-01T08:00:00Z" }),
    ".agent-watchdog/checkpoint-954bb04d8f-1.json": text.replace(JSON.parse(text).at, ago(5)),
  });
  const handoff = async () => (await check(folder, "loops: { intervene: [handoff] }", ["--apply"])).acts;
  expect(await handoff()).toMatchObject([{ status: "skipped" }]);
  rmSync(join(folder, ".agent-watchdog"), { recursive: true });
  expect(await handoff()).toMatchObject([{ status: "done" }]);
});
