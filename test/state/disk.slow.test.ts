// Keeps state behind links and beside pipes. test/live/disks.test.ts has the disks that are full or read-only.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { lockFile, replaceFile } from "../../src/adapters/host/files.js";
import { RecordFile } from "../../src/adapters/host/hook-records.js";
import { fileStore } from "../../src/state/file-store.js";
import { emptyState } from "../../src/state/schema.js";
import { scratch } from "../support/run.js";

const stateOf = (sequence: number) => ({ ...emptyState({ repository: "", scope: "default" }), sequence });
const sequenceIn = (path: string) => JSON.parse(readFileSync(path, "utf8")).sequence;

it("saves through a chain of links, even before the file exists, and keeps its other files beside that", async () => {
  const folder = scratch();
  mkdirSync(join(folder, "real/deep"), { recursive: true });
  symlinkSync("real/deep", join(folder, "shortcut"));
  symlinkSync("second", join(folder, "shortcut/state.json"));
  symlinkSync("../volume/state.json", join(folder, "shortcut/second"));
  const store = () => fileStore(join(folder, "shortcut/state.json"));
  await store().write(stateOf(1));
  writeFileSync(join(folder, "real/volume/state.json"), "{");
  await store().write(stateOf(2));
  await store().digestRecord.sendOnce({ day: "2027-01-01" }, async () => {});
  expect(sequenceIn(join(folder, "real/volume/state.json"))).toBe(2);
  expect(readdirSync(join(folder, "real/volume"))).toEqual(["state.json", "state.json.corrupt", "state.json.digest"]);
  expect(readdirSync(join(folder, "real/deep"), { withFileTypes: true }).map((one) => one.isSymbolicLink())).toEqual([
    true,
    true,
  ]);
});

it("gives all names of one state file the same lock", async () => {
  const [file, link] = ["state.json", "link.json"].map((name) => join(scratch(), name));
  symlinkSync(file, link);
  const release = await lockFile(file);
  const saving = fileStore(link).write(stateOf(1));
  await new Promise((done) => setTimeout(done, 200));
  expect(existsSync(file)).toBe(false);
  await release();
  await saving;
  expect(sequenceIn(file)).toBe(1);
});

it("leaves a link that leads in a circle, and says so", async () => {
  const link = join(scratch(), "state.json");
  symlinkSync(link, link);
  await expect(fileStore(link).write(stateOf(1))).rejects.toThrow("ELOOP");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

it.each([
  ["the state", (path: string) => fileStore(path).write(stateOf(1))],
  ["any file", (path: string) => replaceFile(path, "text")],
  ["a record of the hook", async (path: string) => new RecordFile(path).replace({})],
])("does not replace a pipe with %s", async (_, write) => {
  const pipe = join(scratch(), "pipe");
  execFileSync("mkfifo", [pipe]);
  await expect(write(pipe)).rejects.toThrow("not a regular file");
  expect(lstatSync(pipe).isFIFO()).toBe(true);
});

it("writes a record of the hook through a link", () => {
  const [file, link] = ["record.json", "link.json"].map((name) => join(scratch(), name));
  symlinkSync(file, link);
  new RecordFile(link).replace({ calls: 1 });
  expect(readFileSync(file, "utf8")).toBe('{"calls":1}');
});

it("says why the last save failed, until one succeeds", async () => {
  const folder = scratch();
  const store = fileStore(join(folder, "state.json"));
  expect(await store.whyUnsaved()).toBeUndefined();
  await expect(store.write({ ...stateOf(1), memory: { big: "x".repeat(17 * 2 ** 20) } })).rejects.toThrow();
  expect(await store.whyUnsaved()).toContain("over the limit of 16 MiB");
  await store.write(stateOf(1));
  expect([await store.whyUnsaved(), readdirSync(folder)]).toEqual([undefined, ["state.json"]]);
});
