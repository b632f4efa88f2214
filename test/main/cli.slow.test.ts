// Runs the bundled CLI in dist/.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT, scratch, spawnClean } from "../support/run.js";

const runBundledCli = (args: string[], cwd?: string) =>
  spawnClean(process.execPath, [join(ROOT, "dist/cli.js"), ...args], {}, cwd);

describe("the bundle", () => {
  it("runs the demo with nothing installed, and leaves no file", async () => {
    const cwd = scratch();
    const { code, stdout, stderr } = await runBundledCli(["demo"], cwd);
    expect([code, stderr, readdirSync(cwd)]).toEqual([0, "", []]);
    expect(stdout).toMatch(/^5 agents: .*^You are needed: /ms);
    expect((await runBundledCli(["demo", "--format", "markdown"])).stdout).toMatch(/^## 🚨 \d+ findings/);
  });

  it("prints the JSON report with its public fields", async () => {
    const report = JSON.parse((await runBundledCli(["demo", "--format", "json"])).stdout);
    expect(Object.keys(report).join()).toBe(
      "version,at,repository,repositories,scope,cycle,config,audits,findings,responses,agents,sessions,loops,cells,spend,requests",
    );
    expect(Object.keys(report.findings[0]).join()).toBe(
      "id,type,audit,kind,severity,repository,subject,summary,evidence,remedy,since,silenced",
    );
    expect(report.findings.find(({ type }) => type === "failing_ci_on_master")).toMatchObject({
      subject: { kind: "branch", id: "main" },
      since: expect.stringMatching(/Z$/),
    });
    expect(report.responses.find(({ kind }) => kind === "open-issue")).toEqual({
      kind: "open-issue",
      target: expect.stringMatching(/^#\d+$/),
      findings: ["error_spiral:schema-migration"],
      status: "done",
    });
  });

  it("has a finding on a pull request, a session, a loop and a cell in the demo", async () => {
    const { findings, audits, sessions, loops, cells } = JSON.parse(
      (await runBundledCli(["demo", "--format", "json"])).stdout,
    );
    expect(findings.map(({ subject }) => subject.kind)).toEqual(
      expect.arrayContaining(["pr", "session", "loop", "cell"]),
    );
    expect([sessions.length, loops.length, cells.length]).toEqual([5, 2, 3]);
    expect(audits.filter(({ status }) => status === "unknown")).toEqual([]);
  });

  it("has the package's version", async () => {
    expect((await runBundledCli(["--version"])).stdout.trim()).toBe(
      JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version,
    );
  });
});
