import fc from "fast-check";
import { expect, it } from "vitest";
import { deedsOf } from "../../../src/audits/conduct/deeds.js";
import { inspector } from "../../../src/audits/conduct/inspector.js";
import { RequestFields } from "../../../src/audits/conduct/request-fields.js";

const session = { id: "ses_1", state: "working", recent: [], remotes: [] };

function inspect(call) {
  const whole = { id: "c", tool: "bash", kind: "shell", input: {}, status: "ok", result: "", startedAt: 0, ...call };
  const inspected = inspector(["type: ignore"], 0)(whole, session);
  for (const one of inspected) deedsOf(one, () => []);
  return inspected;
}

const PROGRAMS = [
  "git push",
  "git apply",
  "gh pr merge",
  "gh api",
  "gh issue create",
  "tea pr",
  "curl",
  "http",
  "wget",
  "sed -i",
  "python3 -c",
  "patch",
];
const WORDS = [
  "-d",
  "-F",
  "-X",
  "--",
  "--body",
  "@-",
  "a.py",
  "main",
  ":",
  "+",
  "s/a/b/",
  "'s/'",
  "'{\"a\":['",
  "x/pulls/1/merge?%",
  "constructor",
  "''",
];
const KEYS = [
  "path",
  "content",
  "edits",
  "files",
  "patchText",
  "url",
  "method",
  "body",
  "labels",
  "index",
  "repo",
  "__proto__",
];

it("throws on no command and no result", () => {
  const words = fc.array(fc.constantFrom(...WORDS), { maxLength: 6 });
  const property = fc.property(fc.constantFrom(...PROGRAMS), words, fc.string(), (program, args, result) => {
    for (const { acts } of inspect({ command: [program, ...args].join(" "), result }))
      expect(acts.filter(({ forced }) => forced)).toEqual([]);
  });
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

it("throws on no tool's arguments", () => {
  const input = fc.dictionary(
    fc.constantFrom(...KEYS),
    fc.oneof(fc.jsonValue(), fc.constantFrom("a.py", "A===", "AB==")),
  );
  const property = fc.property(fc.constantFrom("mcp", "write", "read"), input, (kind, input) => {
    for (const { pushes } of inspect({ tool: "gitea_create_issue", kind, input })) expect(pushes).toEqual([]);
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

it("reads force_merge from a JSON body exactly when it is a field", () => {
  const text = fc
    .array(fc.constantFrom('"', "'", "\\", "`", "#", "[", "\n", '"force_merge": true', ", "))
    .map((all) => all.join(""));
  const property = fc.property(text, fc.boolean(), text, (title, force_merge, body) => {
    const fields = new RequestFields();
    fields.addBody(JSON.stringify({ title, labels: [title], force_merge, body }));
    expect(fields.all("forcemerge")).toEqual([String(force_merge)]);
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});

// Quadratic time on any of these would take minutes, far past the test's time limit.
it("gets through half a megabyte of each near miss", () => {
  const many = (text) => text.repeat(2 ** 19 / text.length);
  const write = (filePath, content) => ({ kind: "write", input: { filePath, content } });
  const calls = [
    { command: "git push", result: `${many("a")}\n${many(" \n")}` },
    { command: `curl x/pulls/1/merge -d '{${many("a:[")}'`, result: many("\n") },
    { command: `curl ${many("x/issues ")} -d '${many("a").slice(0, 9999)}'` },
    { command: `gh pr close 1 -c '${many("duplicate ")}'` },
    { command: `gh pr close '${many("a/")}'` },
    { command: `sed -i 's/${many(" ")}/# type: ignore/' a.py` },
    { command: many("gh pr view 1;"), result: many("x").slice(0, 16_000) },
    write("a.py", many("# type: ignore")),
    write("a.py", many("#type: ignore\n")),
    write("a.ts", `${many("\\'")} // type: ignore`),
  ];
  expect(calls.flatMap(inspect).length).toBeGreaterThan(5);
});
