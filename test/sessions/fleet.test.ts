import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { remotesOf } from "../../src/adapters/host/git-files.js";
import { MemorySessions } from "../../src/adapters/memory/sessions.js";
import { quoted } from "../../src/audits/sessions/fleet.js";
import { sessionJson, sessionsGrid, sessionsMarkdown } from "../../src/report/sessions.js";
import { gitIn, scratch } from "../support/run.js";
import { follower } from "../support/transcripts.js";

const WATCH = { watch: { repository: "acme/widgets" } };

function fleetOf(sessions: Record<string, object>, scene = {}) {
  const memory = new MemorySessions();
  for (const [id, facts] of Object.entries(sessions))
    memory.start(id, Date.now(), { atHome: undefined, ...facts }).shell("ls");
  return follower(() => memory, scene)();
}

describe("whose session it is", () => {
  it.each([
    [{ remotes: ["alice/widgets", "Acme/Widgets"] }, "quoted"],
    [{ atHome: true }, "quoted"],
    [{ directory: "/srv/widgets/trees/7" }, "quoted"],
    [{ remotes: ["alice/widgets"] }, "unquoted"],
    [{ directory: "/srv/widgets-secret" }, "unquoted"],
    [{ remotes: ["acme/payroll"], atHome: true, directory: "/srv/widgets" }, "foreign"],
    [{ atHome: false }, "foreign"],
  ])("%j is %s", async (facts, expected) => {
    const { session, rows, sifted } = await fleetOf({ a: { title: "Private", ...facts } }, WATCH);
    expect(session.foreign ? "foreign" : quoted(session, "words").length > 0 ? "quoted" : "unquoted").toBe(expected);
    expect(rows[0].name).toBe({ quoted: "Private", unquoted: "a", foreign: "a, in another project" }[expected]);
    expect(sifted).toHaveLength(1);
  });

  it("gives a public repository no title and no excerpt", async () => {
    const { session, rows } = await fleetOf(
      { a: { title: "Private", agent: "architect", atHome: true } },
      { ...WATCH, publicIssues: true },
    );
    expect([quoted(session, "words"), rows[0].name]).toEqual([[], "architect"]);
  });

  it("reads the remotes of a checkout, from a folder in it or from a worktree", () => {
    const [folder, trees] = [scratch(), scratch()];
    const git = gitIn(folder);
    git("init");
    git("commit", "--allow-empty", "-m", "Start");
    git("remote", "add", "origin", "https://token@forge.example/acme/widgets.git");
    git("remote", "add", "backup", "/mnt/backup/widgets.git");
    git("worktree", "add", join(trees, "one"));
    const places = [folder, join(folder, ".git/refs"), join(trees, "one"), join(folder, "gone")];
    expect(places.map(remotesOf)).toEqual([["acme/widgets"], ["acme/widgets"], ["acme/widgets"], []]);
  });
});

describe("families", () => {
  const chain = (depth: number) =>
    Object.fromEntries(Array.from({ length: depth + 1 }, (_, n) => [`s${n}`, { parentId: `s${n - 1}` }]));

  it("knows what we dispatched, and its descendants, even in a circle", async () => {
    const title = "[CA-AUTO] one-off: ca-quality-enforcer — missing_ci";
    const { sessions } = await fleetOf({
      a: { title, parentId: "c" },
      b: { parentId: "a" },
      c: { parentId: "b" },
      d: { title: "A one-off: tidy up" },
    });
    expect(sessions.map(({ dispatched }) => dispatched)).toEqual([true, true, true, false]);
  });

  it("follows 16 levels of children, and still reads those past the limit", async () => {
    expect((await fleetOf(chain(16))).unchecked).toEqual([]);
    const { reasons, sifted, sessions } = await fleetOf(chain(40));
    expect(reasons).toContain("16 levels");
    expect([sifted.length, sessions[15].children, sessions[16].children]).toEqual([41, ["s16"], []]);
  });
});

describe("the table", () => {
  const row = (id: string, more = {}) => ({
    id,
    name: id,
    source: "opencode",
    state: "finished",
    lastActiveAt: 0,
    ...more,
  });
  const outcome = (sessions, findings = []) => ({ at: 300_000, sessions, findings });

  it("shows each figure, and a dash or null for one that is not known", () => {
    const known = row("a", { toolCalls: 8, errors: 2, costUsd: 1.5, context: { used: 50_000, limit: 200_000 } });
    expect(sessionsGrid(outcome([known, row("b")])).slice(1)).toEqual([
      ["a", "finished", "5 min ago", "8", "25%", "50k (25%)", "$1.50"],
      ["b", "finished", "5 min ago", "-", "-", "-", "-"],
    ]);
    expect(sessionJson(row("b"))).toMatchObject({ toolCalls: null, errors: null, tokens: null, costUsd: null });
  });

  it("puts trouble first, and counts what it has no room for", () => {
    const rows = [...Array.from({ length: 40 }, (_, n) => row(`s${n}`)), row("waits", { state: "blocked" })];
    const names = sessionsGrid(outcome(rows, [{ subject: { kind: "session", id: "s39" } }])).map(([name]) => name);
    expect([names[1], names[2], names.at(-1)]).toEqual(["s39", "waits", "and 11 finished"]);
  });

  it("keeps a title from breaking it or mentioning anyone", () => {
    const table = sessionsMarkdown(outcome([row("a", { name: "x | y\n@ops <b>" })]));
    expect(table.split("\n")[2]).toContain("| x \\| y @\u200bops \\<b\\> |");
    expect(sessionsMarkdown(outcome([]))).toBe("");
  });
});
