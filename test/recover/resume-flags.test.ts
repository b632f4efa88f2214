// Tests which of an agent's arguments are given to it again when its session is resumed.
import { expect, it } from "vitest";
import { claudeCodeResumption } from "../../src/adapters/agents/claude-code/resumption.js";
import { codexResumption } from "../../src/adapters/agents/codex/resumption.js";

const PROGRAMS = { claude: claudeCodeResumption, codex: codexResumption };

it.each([
  ["claude", "PROMPT --allowedTools Bash Edit --model opus", "--allowedTools Bash Edit --model opus"],
  ["claude", "--dangerously-skip-permissions PROMPT", "--dangerously-skip-permissions"],
  ["claude", "--disallowedTools Bash -- --PROMPT", "--disallowedTools Bash"],
  ["claude", "-c --permission-mode plan PROMPT", "--permission-mode plan"],
  ["claude", "--verbose --resume OTHER --fork-session --session-id=OTHER PROMPT", "--verbose"],
  ["claude", "-w feature --append-system-prompt -terse", "--append-system-prompt -terse"],
  [
    "claude",
    "--new-flag=value --another --verbose PROMPT --last-one",
    "--new-flag=value --another --verbose --last-one",
  ],
  ["codex", "-c a=b -s read-only -C ../shop PROMPT", "-c a=b -s read-only"],
  ["codex", "resume --last --no-daemon -i one.png two.png", "--no-daemon"],
  ["codex", "resume --yolo -- OTHER PROMPT", "--yolo"],
])("%s %s", (program, args, kept) => {
  expect(PROGRAMS[program].flagsOf(args.split(" ")).join(" ")).toBe(kept);
});

it("refuses to guess whether an unknown flag takes the next word", () => {
  expect(() => claudeCodeResumption.flagsOf(["--new-flag", "word"])).toThrow(/whether --new-flag takes a value/);
});

it.each(Object.entries(PROGRAMS))(
  "keeps the same flags when %s is resumed a second time",
  (_, { flagsOf, argsFor }) => {
    const flags = ["--model", "small", "--add-dir", "/srv"];
    expect(flagsOf(argsFor({ id: "ID" }, flags, "Go on."))).toEqual(flags);
  },
);

it.each([
  ["claude", "--dangerously-skip-permissions --verbose", "plan", "--verbose --permission-mode plan"],
  ["claude", "--permission-mode=acceptEdits", "default", "--permission-mode default"],
  ["claude", "--verbose", "plan", "--verbose --permission-mode plan"],
  ["claude", "--permission-mode manual", "default", "--permission-mode manual"],
  ["claude", "--permission-mode plan", "acceptEdits", "--permission-mode plan"],
  ["claude", "--verbose", "bypassPermissions", "--verbose"],
  ["codex", "--yolo -m small", "workspace-write", "-m small --sandbox workspace-write"],
  ["codex", "-a never -s danger-full-access", "read-only", "--sandbox read-only"],
  ["codex", "-s read-only", "danger-full-access", "-s read-only"],
  ["codex", "-a never -s read-only", "read-only", "-a never -s read-only"],
])("never widens the permissions of %s %s, last seen in %s", (program, flags, mode, expected) => {
  const { flagsOf, argsFor } = PROGRAMS[program];
  expect(flagsOf(argsFor({ id: "ID", mode }, flags.split(" "), "Go on.")).join(" ")).toBe(expected);
});
