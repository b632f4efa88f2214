import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { historyPath, readHistory, writeHistory } from "../../src/adapters/host/cell-history.js";
import { cellMaker, readCellsFile } from "../../src/adapters/host/cell-settings.js";
import { cli, ROOT, scratch } from "../support/run.js";

const ENV = { HOME: "/home/a", PATH: "" };

describe("the cell command", () => {
  /** Even a guard that failed would reach nothing but a scratch folder. */
  const cell = (args: string[], env = {}, home = scratch()) =>
    cli(["cell", ...args], { env: { HOME: home, TMPDIR: home, TMUX_TMPDIR: home, PATH: home, ...env } });

  it.each([
    [["--process-name", "grok", "--liveness-cmd", "true"], "cannot go with --process-name"],
    [["--process-name", "claude", "--liveness-cmd", "true"], "cannot go with --process-name"],
    [["--process-name", " "], '--process-name is " ": expected text, but it is empty'],
    [["--liveness-cmd", ""], "it is empty"],
    ...["a.b", "a:b", "#{x}", "-x", "../x", "la*", ""].map((name) => [[`--cell=${name}`], `--cell is "${name}"`]),
    [["--tmux-session", "a.b"], "tmux would change"],
    [["--threshold", "soon"], "expected whole seconds"],
    [["--threshold=-1"], "expected whole seconds"],
    [["--max-wakes", "1.5"], "expected a whole number"],
    [["--cursor"], "argument missing"],
    [["--treshold", "5"], "Did you mean --threshold?"],
    [["lab"], "too many arguments"],
    [["--gateway", "somewhere"], "--pending-cmd"],
    [["--notify-peer=ops"], "check --cells"],
    [["--no-model-rung"], "never changes an agent's model"],
    [["--model-rung"], "--model-rung is swarph's"],
    [["--install-service"], "init --host"],
  ])("refuses %j with 4", async (args, said) => {
    expect(await cell(args)).toMatchObject({ code: 4, stdout: "", stderr: expect.stringContaining(said) });
  });

  it("takes its name from the environment, else one that is no real cell's, and logs as swarph does", async () => {
    for (const [env, name] of [
      [{ SWARPH_SELF: "self", SWARPH_CELL: "cell" }, "self"],
      [{ SWARPH_CELL: "cell" }, "cell"],
      [{}, "unidentified-cell"],
    ]) {
      const home = scratch();
      const { code, stderr } = await cell(["--check", "--verbose"], env, home);
      const line = readFileSync(join(home, ".local/state/swarph/watchdog.log"), "utf8");
      expect(JSON.parse(line)).toMatchObject({ event: "error", ts: expect.any(Number), details: { cell: name } });
      expect([code, stderr.startsWith(line), stderr.includes(`${name}-cursor.json`)]).toEqual([3, true, true]);
    }
  });

  it("has swarph's defaults", () => {
    expect(cellMaker("/", { ...ENV, XDG_STATE_HOME: "/state" })({ name: "lab" })).toMatchObject({
      ...{ processName: "claude", session: "lab", log: "/state/swarph/watchdog.log", respawnCmd: undefined },
      ...{ cursor: "/tmp/lab-cursor.json", activityMarker: "/tmp/lab-claude-active.txt" },
      ...{ staleAfter: 1_800_000, quietAfter: 600_000, maxWakes: 3, maxRespawns: 3, respawnWindow: 3_600_000 },
    });
  });
});

describe("the cells file", () => {
  const read = (content: string | Buffer, folder = scratch()) => {
    writeFileSync(join(folder, "cells.yml"), content);
    return readCellsFile(join(folder, "cells.yml"), ENV);
  };
  const PLAIN = `defaults:
  process-name: grok
  threshold: 900
cells:
  - name: lab
    cursor: ~/lab/cursor.json
    no-respawn: true
  - name: 007
    cursor: beside.json
    liveness-cmd: test -f up
`;

  it("lays each cell over the defaults, and finds paths from the home and from the file", async () => {
    const folder = scratch();
    expect(await read(PLAIN, folder)).toMatchObject([
      { name: "lab", cursor: "/home/a/lab/cursor.json", processName: "grok", staleAfter: 900_000, noRespawn: true },
      { name: "007", cursor: join(folder, "beside.json"), livenessCmd: "test -f up", noRespawn: false },
    ]);
  });

  it.each([
    ["a BOM and CRLF", `\ufeff${PLAIN.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${PLAIN}`, "utf16le")],
    ["quoted numbers", PLAIN.replace("900", '"900"')],
    ["a duration", PLAIN.replace("900", "15 Min")],
    ["Yes for true", PLAIN.replace("true", "Yes")],
    ["tabs after colons, and trailing spaces", PLAIN.replaceAll(": ", ":\t").replaceAll("\n", "  \n")],
    ["no-break spaces", PLAIN.replaceAll(" ", "\u00a0")],
  ])("reads the same with %s", async (_, content) => {
    const folder = scratch();
    expect(await read(content, folder)).toEqual(await read(PLAIN, folder));
  });

  it.each([
    [PLAIN.replace("no-respawn", "no_respawn"), /line 7: unknown key "cells.no_respawn". Did you mean "no-respawn"/],
    [PLAIN.replace("threshold", "Threshold"), /line 3: .*Did you mean "threshold"/],
    [PLAIN.replace("  process", "\tprocess"), /line 2: not valid YAML: Tabs/],
    [PLAIN.replace("007", "a.b"), /line 8: .*tmux would change/],
    [PLAIN.replace("007", "lab"), /line 8: .*another cell has its name/],
    [`${PLAIN}    tmux-session: lab\n`, /line 8: .*another cell has its tmux session/],
    [`${PLAIN}    process-name: x\n`, /line 10: .*cannot go with process-name/],
    [PLAIN.replace("test -f up", '""'), /line 10: .*it is empty/],
    [PLAIN.replace("true", ""), /line 7: .*expected true or false/],
    [PLAIN.replace("grok", '""'), /line 2: defaults.process-name .*empty/],
    [PLAIN.replace("grok", "null"), /line 2: .*leave it out/],
    ["cells: [{ cursor: x }]", /cells.name: expected text/],
    ["", /expected a list of cells/],
    [`${PLAIN}#${"x".repeat(300_000)}`, /over the limit of 256 KiB/],
  ])("names what is wrong, case %#", (content, message) => expect(read(content)).rejects.toThrow(message));

  it("reads as the docs show it", async () => {
    const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/cells.md"), "utf8"));
    expect(await read(example)).toMatchObject([{ name: "lab" }, { processName: "grok", paused: true }]);
  });

  it("may have nothing under defaults", async () => {
    expect(await read("defaults:\n  # threshold: 60\ncells: [{ name: lab }]")).toMatchObject([{ name: "lab" }]);
  });

  it("is a usage error of check if it is missing", async () => {
    expect(await cli(["check", "--cells", "none.yml"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Could not read the cells file"),
    });
  });

  it("is shipped as a sample that reads, with its second cell too", async () => {
    const sample = readFileSync(join(ROOT, "workflows/host/cells.yml"), "utf8").replace(/^ {2}# /gm, "  ");
    expect((await read(sample)).map(({ name }) => name)).toEqual(["lab", "research"]);
  });
});

describe("a cell's history", () => {
  const lab = (folder = scratch()) => ({ name: "lab", session: "lab", log: join(folder, "watchdog.log") });

  it("is kept aside if corrupt, and never replaced if from a newer version", async () => {
    const [cell, fresh] = [lab(), { wakes: [], respawns: [] }];
    writeFileSync(historyPath(cell), '{"version": 2}');
    await expect(writeHistory(cell, fresh)).rejects.toThrow("newer agent-watchdog");
    expect(existsSync(`${historyPath(cell)}.corrupt`)).toBe(false);
    writeFileSync(historyPath(cell), "{ half");
    await writeHistory(cell, fresh);
    expect([readFileSync(`${historyPath(cell)}.corrupt`, "utf8"), await readHistory(cell)]).toEqual(["{ half", fresh]);
  });

  it("starts from the respawns that swarph recorded", async () => {
    const folder = scratch();
    writeFileSync(join(folder, "a2-respawns-lab-lab.json"), "[1798800000, 1798800300.5]");
    expect((await readHistory(lab(folder))).respawns.map(({ at }) => at)).toEqual([1798800000000, 1798800300500]);
  });
});
