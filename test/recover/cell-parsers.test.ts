// Tests how the watchdog reads the processes, commands and screen of a cell (an agent in a tmux session).
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runProbe } from "../../src/adapters/host/probe.js";
import { parseProcesses } from "../../src/adapters/host/processes.js";
import { parseListing, readPrinted } from "../../src/adapters/host/tmux.js";
import {
  isInteractiveShell,
  isMentionedBy,
  isStartedBy,
  mightMatchName,
  nameMatchScore,
} from "../../src/fleet/programs.js";
import { WatchdogError } from "../../src/model/errors.js";
import { WAKE_TEXT } from "../../src/model/prompts.js";
import { showsDialog } from "../../src/recover/typing/dialogs.js";
import { scratch } from "../support/run.js";

const processOf = (line: string, executable = line.split(" ")[0]) => ({ argv: line.split(" "), executable });
const screen = (text: string, cursor = { x: 0, y: 0 }) => ({ rows: text.split("\n"), cursor });

describe("a process", () => {
  it.each([
    ["claude --continue", "alive"],
    ["/home/a/.local/share/claude/versions/2.1.3", "alive"],
    ["node --require ./hook.js /lib/@anthropic-ai/claude-code/cli.js", "alive"],
    ["python3.12 -u -m claude_agent", "alive"],
    ["bun run claude.ts", "alive"],
    ["/bin/sh -e /usr/bin/claude", "alive"],
    ["tail -f claude.log", "uncertain"],
    ["sh -c claude", "uncertain"],
    ["node -e claude", "uncertain"],
    ["node server.js --name claude", "uncertain"],
    ["Claude", "uncertain"],
    ["grok", "dead"],
  ])("%s counts as %s under the process name claude", (line, liveness) => {
    const process = processOf(line);
    expect(nameMatchScore(process, "claude") ? "alive" : mightMatchName(process, "claude") ? "uncertain" : "dead").toBe(
      liveness,
    );
  });

  it("is known by its executable when it has changed its title", () => {
    expect(nameMatchScore(processOf("codex", "/usr/bin/node"), "node")).toBe(3);
  });

  it("is an interactive shell only if it runs what is typed", () => {
    const interactive = ["-zsh", "/bin/bash --norc -i", "bash --rcfile rc", "fish -l", "sh -s x", "bash-5.2"];
    const others = ["bash agent.sh", "bash -lc agent", "ssh host", "grok"];
    expect([...interactive, ...others].filter((line) => isInteractiveShell(processOf(line)))).toEqual(interactive);
    expect(isInteractiveShell(processOf("claude", "/bin/bash"))).toBe(true);
  });
});

describe("a respawn-cmd", () => {
  it.each([
    'grok -p "fix the tests; then push"',
    "grok -p 'lint && test | tee log'",
    'grok -p "$(cat prompt.md)" > log 2>&1',
    "git pull && exec grok --resume | tee log; exec bash",
    "bash -lc 'cd ~/lab; grok | tee log'",
    'script -c "grok --resume" log',
    "sudo grok",
    "bash /opt/bin/grok",
    "$HOME/bin/grok",
    "grok --resume || grok",
    "for repo in a b; do git -C $repo pull; done; grok",
    "grok & wait",
    "grok # then; push",
    "/opt/bin/grok; watch date",
  ])("%s starts grok", (command) => expect(isStartedBy(processOf("/opt/bin/grok"), command)).toBe(true));

  it.each([
    ['grok -p "fix the tests; pytest must pass"', "pytest"],
    ["ssh host grok", "grok"],
    ["sudo -u agent grok", "grok"],
    ['"$(which grok)" --resume', "grok"],
    ["docker exec -it box grok", "grok"],
  ])("%s mentions %s, but is not known to start it", (command, program) => {
    const process = processOf(program);
    expect([isStartedBy(process, command), isMentionedBy(process, command)]).toEqual([false, true]);
  });

  it("does not start a program of the same name in another folder", () => {
    expect(isStartedBy(processOf("/opt/bin/grok"), "'/my tools/grok'")).toBe(false);
  });

  it("does not start an earlier step when its last command opens a shell elsewhere", () => {
    expect(isStartedBy(processOf("git rebase"), "git pull && ssh -t host bash")).toBe(false);
  });

  it("starts a wrapper that stays running, so that the agent under it is not started twice", () => {
    expect(isStartedBy(processOf("caffeinate ./start"), "caffeinate ./start")).toBe(true);
  });
});

describe("a screen", () => {
  it.each([
    "Do you want to proceed?\n❯ 1. Yes\n  2. No, and tell Claude what to do differently (esc)",
    "│ Do you want to make this edit to a.ts? │\n│ ❯ 1. Yes │\n│   2. No  │\n╰───╯\n\n\n",
    "What do you want to do?\n❯ 1. Stop and wait for limit to reset\n  2. Switch to usage credits",
    "You've reached your usage limit.\n ❯ 1. Stop and wait for limit to reset\n   2. Add funds",
    "Would you like to run the following command?\n\n  $ make\n\n› 1. Yes, proceed (y)\n  2. No",
    "│ Apply this change? │\n│ ● 1. Allow once │\n│   2. No (esc) │",
    "┃ △ Permission required\n┃  Allow once   Allow always   Reject",
    "Which database?\n  1. Postgres\n❯ 2. SQLite",
    "Do you want to proceed?\n  1. Yes\n  2. No",
    "❯ No, exit\n  Yes, I trust this folder\nEnter to confirm · Esc to cancel",
    "Run shell command? (Y)es/(N)o [Yes]:",
    "Overwrite? [y/N]",
    "[sudo] password for agent:",
  ])("shows a dialog: %j", (text) => expect(showsDialog(screen(text))).toBe(true));

  it.each([
    "",
    "Done. Next steps:\n1. Run the tests\n2. Open a pull request\n\n❯ \n  ? for shortcuts",
    "Which would you like?\n1. Postgres\n2. SQLite\n\n❯ ",
    "Do you want to proceed? I assumed so.\n❯ ",
    "You've hit your limit · resets 5pm\n❯ ",
    "Overwrite? [y/N] y\nDone.\n> ",
  ])("shows no dialog: %j", (text) => expect(showsDialog(screen(text))).toBe(false));

  it.each([
    ["> What is left?\n● 1. Docs\n  2. Tests\n❯ ", false],
    ["> Anything wrong?\n1. No test fails\n2. Continue with the docs\n❯ ", false],
    ["Do you want to proceed?\n❯ 1. Yes\n  2. No\n> ", true],
    ["Do you want to proceed?\n1. Yes\n2. No\n> ", true],
    ["Which database?\n❯ 1. Postgres", true],
  ])("with the cursor after the last line's arrow, %j is a dialog: %s", (text, dialog) => {
    expect(showsDialog(screen(text, { x: 2, y: text.split("\n").length - 1 }))).toBe(dialog);
  });

  it("that shows the wake text has no shell syntax and no dialog", () => {
    expect(WAKE_TEXT).toMatch(/^[A-Za-z. ]+$/);
    expect(showsDialog(screen(`> ${WAKE_TEXT}`))).toBe(false);
  });
});

describe("a probe, such as liveness-cmd", () => {
  const env = { PATH: "/usr/bin:/bin", HOME: "/gone" };

  it.each([
    ["exit 0", true],
    ["exit 1", false],
    ["exit 2", false],
    ["exit 3", false],
    ["sleep 8 & exit 1", false],
    ["sh -c '/bin/false'", false],
    ["read pid < /gone/pid && kill -0 $pid", false],
    ["test -e /gone/heartbeat.sh", false],
    ["false && sh $HOMEBREW_PREFIX/alive.sh", false],
    [`false && sh \${HOME_OF_AGENT}/alive.sh`, false],
    ["false && sh ~agents/alive.sh", false],
    ["echo 'grep: x: No such file' >&2; exit 1", false],
  ])("%s returns %s", async (command, answer) => expect(await runProbe(command, "/", env)).toBe(answer));

  it.each([
    "! no-such-program",
    "exit 126",
    "sh -c 'kill -9 $$'; exit $?",
    "sh -c 'if'",
    "sh /gone/probe",
    "sh gone.sh 2>/dev/null",
    "false && sh ~/alive.sh",
    "false && sh $HOME/alive.sh",
    `false && sh \${HOME}/alive.sh`,
    `${process.execPath} -e 'require("gone")'`,
  ])("%s is broken", (command) => expect(runProbe(command, "/", env)).rejects.toBeInstanceOf(WatchdogError));

  it("is broken if its folder is gone", () =>
    expect(runProbe("true", `${scratch()}/gone`, env)).rejects.toThrow("ENOENT"));
});

describe("a listing from ps or tmux", () => {
  it("of processes is read in the layout of macOS's ps", () => {
    const listing = [
      "  812   640   812   812 S+   ttys003  Fri Jan  1 11:58:02 2027     node /opt/homebrew/bin/claude",
      "  900   812   900     0 Z    ??       Fri Jan  1 11:59:00 2027     <defunct>",
      "  901   640   901   812 T    ttys003  Fri Jan  1 11:59:00 2027     vim",
    ].join("\n");
    expect([...parseProcesses(listing).values()]).toMatchObject([
      { pid: 812, terminal: "/dev/ttys003", foreground: true, executable: "node", birth: "Fri Jan 1 11:58:02 2027" },
      { pid: 901, foreground: false, stopped: true, argv: ["vim"] },
    ]);
  });

  const fields = (folder: string) => [
    ...["\n%1", "lab", "@1", 7, "/dev/pts/1", 0, 1, 1, 0, "", folder, "/", 9, 0, 9],
    ...[0, 0, folder, "", "$0"],
  ];
  const listingOf = (values: unknown[]) => `${[5, ...values].join("<mark>")}<mark>\n`;

  it("of panes is read whatever a folder is named, and refused if it is cut short", () => {
    const property = fc.property(fc.string({ unit: "binary" }), fc.integer({ min: 1, max: 19 }), (folder, kept) => {
      expect(parseListing(listingOf(fields(folder)), "<mark>").panes).toMatchObject([{ id: "%1", pid: 7, folder }]);
      expect(() => parseListing(listingOf(fields(folder).slice(0, kept)), "<mark>")).toThrow(WatchdogError);
    });
    fc.assert(property, { seed: 5 });
  });

  // Both are what the real tmux printed of one folder.
  it.each([
    ["3.3a", "$x\n/a$x/b\\$y/c$1$_d\\e$é"],
    ["3.4", "\\$x\n/a\\$x/b\\\\$y/c$1\\$_d\\e$é"],
  ])("of tmux %s gives the real name of a folder with dollar signs", (_, output) => {
    expect(readPrinted(output)).toBe("/a$x/b\\$y/c$1$_d\\e$é");
  });

  it("of any other text is refused with a message, and no text crashes the screen or command readers", () => {
    const property = fc.property(fc.string({ unit: "binary-ascii", minLength: 1 }), (text) => {
      expect(() => parseProcesses(`x${text}`)).toThrow(WatchdogError);
      expect(() => parseListing(text, "<mark>")).toThrow(WatchdogError);
      expect(showsDialog(screen(text))).toBeTypeOf("boolean");
      expect(isStartedBy(processOf("bash"), text)).toBe(false);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});
