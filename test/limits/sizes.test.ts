import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { LIMITS } from "../../src/model/limits.js";
import { fileStore } from "../../src/state/file-store.js";
import { freshState } from "../../src/state/schema.js";
import { loadState } from "../../src/state/store.js";
import { page } from "../support/manual.js";
import { cli, scratch } from "../support/run.js";
import { scriptedWorld } from "../support/world.js";

const WATCH = { repository: "acme/shop", scope: "default" };
const withConfig = (path: string) => cli(["loop", "report", "--config-file", path]);

it("reads a config of 256 KiB, and names the limit for one of 3 GiB", async () => {
  const path = join(scratch(), "watchdog.yml");
  writeFileSync(path, "rules: literal #".padEnd(LIMITS.configBytes, "x"));
  expect((await withConfig(path)).code).toBe(0);
  truncateSync(path, 3 * 2 ** 30);
  expect(await withConfig(path)).toMatchObject({ code: 2, stderr: expect.stringContaining("limit of 256 KiB") });
});

it("reads a config with 100 aliases, and names the limit for one more or for a billion", async () => {
  const read = (config: string) => cli(["loop", "report", "--config", config]);
  const flat = (aliases: number) => `operators: [&a x${", *a".repeat(aliases)}]`;
  const nested = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &a${n + 1} [${Array(10).fill(`*a${n}`)}]`);
  expect((await read(flat(100))).stderr).toBe("");
  for (const config of [flat(101), ["k0: &a0 [x]", ...nested].join("\n")])
    expect(await read(config)).toMatchObject({ code: 2, stderr: expect.stringContaining("100 aliases") });
});

it.each(["x", "語"])("reads back every state that it saves, and names the limit past 16 MiB of %s", async (letter) => {
  const store = fileStore(join(scratch(), "state.json"));
  const save = (bytes: number) =>
    store.write({ ...freshState(WATCH), memory: { big: letter.repeat(bytes / Buffer.byteLength(letter)) } });
  await save(LIMITS.stateBytes - 1000);
  await expect(save(2 * LIMITS.stateBytes)).rejects.toThrow("limit of 16 MiB");
  expect((await loadState(store, WATCH)).found).toBe("state");
});

it("names the limit for a state file that is past it, and keeps that file", async () => {
  const path = join(scratch(), "state.json");
  writeFileSync(path, JSON.stringify(freshState(WATCH)).padEnd(LIMITS.stateBytes + 1));
  const { notes } = await scriptedWorld().cycle({ store: fileStore(path) });
  expect([notes, readFileSync(`${path}.corrupt`).length]).toEqual([
    [expect.stringContaining("limit of 16 MiB")],
    LIMITS.stateBytes + 1,
  ]);
});

it("quotes 300 characters, and marks the cut in a million", async () => {
  const w = scriptedWorld();
  w.script.truth = [300, 1e6].map((length) => ({ what: `fire ${length}`, summary: "x".repeat(length) }));
  const { findings } = await w.cycle();
  expect(findings.map(({ summary }) => summary)).toEqual(["x".repeat(300), `${"x".repeat(299)}…`]);
});

it.each(Object.entries(LIMITS))("gives the figure for %s in the manual", (name, value) => {
  const size = value >= 2 ** 20 ? `${value / 2 ** 20} MiB` : `${value / 1024} KiB`;
  const figure = /Bytes$/.test(name) ? size : /Time$/.test(name) ? `${value / 1000} s` : value.toLocaleString("en-US");
  expect(page("docs/limits.md")).toMatch(new RegExp(`[|;] ${figure}[ ;]`));
});
