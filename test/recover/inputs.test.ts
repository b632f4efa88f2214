// Tests reading an agent's input from a captured screen. test/live/typing.test.ts does so with the real programs.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AGENT_PROGRAMS } from "../../src/adapters/agents/registry.js";
import { parseCapture } from "../../src/adapters/host/screen.js";

const RULE = "─".repeat(30);
const boxed = (...rows: string[]) => ["● Done.", RULE, ...rows, RULE, "  ? for shortcuts", ""].join("\n");
const read = (program: string, capture: string, x: number, y: number, isVisible = true) =>
  AGENT_PROGRAMS.find(({ id }) => id === program).input.read({ ...parseCapture(capture), cursor: { x, y, isVisible } });

describe("Claude Code's input", () => {
  it.each([
    ["a dim hint under the drawn cursor", "❯ \x1b[7mR\x1b[0;2mun the tests\x1b[0m", ""],
    ["a hint with no styles", "❯ \x1b[7mS\x1b[0mend a message to try again", ""],
    ["a draft with the cursor at its start", "❯ \x1b[7mR\x1b[0mun the tests", "Run the tests"],
    ["a draft of one letter", "❯ \x1b[7ma\x1b[0m", "a"],
    ["a draft in a colour whose code has a 2", "❯ \x1b[38;2;2;2;2mRun\x1b[38;5;2m it", "Run it"],
    ["the grey hint of the list of agents", "❯ \x1b[7md\x1b[0;38;5;248mescribe a task", "describe a task"],
    ["a link", "❯ \x1b]8;;https://example.com\x1b\\a link\x1b]8;;\x1b\\", "a link"],
    ["shell mode", "! ", undefined],
  ])("with %s is read", (_, row, text) => expect(read("claude-code", boxed(row), 2, 2)).toBe(text));

  it("is read with the cursor below it only if that is hidden", () => {
    expect([false, true].map((isVisible) => read("claude-code", boxed("❯ "), 0, 5, isVisible))).toEqual([
      "",
      undefined,
    ]);
  });

  it("holds a draft's second line while the cursor is on its empty first", () => {
    expect(read("claude-code", boxed("❯ ", "  only after"), 2, 2)).toBe("\nonly after");
  });
});

it("takes no field of a Codex dialog for its input", () => {
  const hints = ["Ask Codex to do anything", "Add notes"];
  expect(hints.map((hint) => read("codex", `Which?\n\n› \x1b[2m${hint}\x1b[0m\n\n`, 2, 2))).toEqual(["", undefined]);
});

it("finds no input on a screen that has no prompt mark or box", () => {
  const capture = fc.string({ unit: fc.constantFrom("a", " ", "\n", "─", "\x1b", "[2m", "[0m", "]", "😀") });
  const property = fc.property(capture, fc.nat(5), fc.nat(5), fc.boolean(), (...screen) => {
    expect(AGENT_PROGRAMS.map(({ id }) => read(id, ...screen))).toEqual([undefined, undefined, undefined]);
  });
  fc.assert(property, { seed: 5 });
});
