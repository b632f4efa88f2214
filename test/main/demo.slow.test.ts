// Checks what the demo shows, and that the README's samples are still its output.
import { expect, it } from "vitest";
import { page } from "../support/manual.js";
import { cli } from "../support/run.js";

const demo = async () => (await cli(["demo"], { now: () => Date.parse("2027-01-05T07:00:00Z") })).stdout;

it("shows each part of the product, in under 80 lines of 80 columns", async () => {
  const text = await demo();
  for (const part of [
    /refunds +claude +idle .* Asked a question/,
    /search +codex +limited/,
    /Recovered\n {2}Steered cart \([^,]*\)/,
    /Prevented by the hook\n {2}billing: 1 call/,
    /A change weakens a test/,
    /A test is flaky/,
    /Open pull requests\n.*Ready to merge/,
    /\$23\.12 spent/,
  ])
    expect(text).toMatch(part);
  const lines = text.split("\n");
  expect(lines.length).toBeLessThan(80);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

it("prints every line of the README's samples", async () => {
  const samples = [...page("README.md").matchAll(/```text\n(.*?)```/gs)].flatMap(([, text]) => text.split("\n"));
  const printed = (await demo()).split("\n");
  expect(samples.length).toBeGreaterThan(20);
  expect(samples.filter((line) => !printed.includes(line))).toEqual([]);
});
