import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_DIFF_LENGTH, reviewChange } from "../../../src/analysis/changes/review.js";
import { readDiff } from "../../../src/analysis/changes/unified-diff.js";
import { edited, fileDiff } from "../../support/edits.js";
import { GO, JS, PY, WORKFLOW } from "./samples.js";

const SKIP = edited(PY, "def test_total", "@pytest.mark.skip\n$&");
const OTHER = edited(GO, "t.Errorf", "t.Logf");
const HUNK = SKIP.slice(SKIP.indexOf("@@"));
const skipIn = (header: string) => `${header}\n${HUNK}`;

describe("a diff as tools and people save it", () => {
  it.each([
    ["with CRLF", SKIP.replaceAll("\n", "\r\n")],
    ["of a file that has CRLF", SKIP.replace(/^[ +](?!\+\+).*/gm, "$&\r")],
    ["with a byte-order mark", `\uFEFF${SKIP}`],
    ["without its last newline", SKIP.trimEnd()],
    ["with the spaces at the ends of lines trimmed", SKIP.replace(/ +$/gm, "")],
    ["with colours", SKIP.replace(/^(?:diff|[+@]).*/gm, "\x1b[1m$&\x1b[m")],
    ["as a mail", `From 1a2b Mon Sep 17\nSubject: Fix\n\n---\n 1 file changed\n\n${SKIP}-- \n2.39.5\n`],
    ["in a Markdown fence", `\`\`\`diff\n${SKIP}\`\`\`\n`],
    [
      "from diff -u",
      skipIn("--- tests/test_cart.py\t2027-01-05 16:56:19\n+++ tests/test_cart.py\t2027-01-05 16:56:35"),
    ],
    ["from diff -u on a backup", skipIn("--- tests/test_cart.py.orig\n+++ tests/test_cart.py")],
    [
      "from Subversion",
      skipIn(
        `Index: x\n${"=".repeat(67)}\n--- tests/test_cart.py\t(revision 5)\n+++ tests/test_cart.py\t(working copy)`,
      ),
    ],
    ["with no prefixes", SKIP.replace(/ [ab]\//g, " ")],
    ["with mnemonic prefixes", SKIP.replaceAll(" a/", " i/").replaceAll(" b/", " w/")],
  ])("gives the same result %s", (_, diff) => expect(reviewChange(diff).problems).toEqual(reviewChange(SKIP).problems));

  it.each([
    ["my tests/test_a b.py", "a/my tests/test_a b.py\t"],
    ["tests/a b/test_x.py", "a/tests/a b/test_x.py\t"],
    ['tests/test_"q".py', '"a/tests/test_\\"q\\".py"'],
    ["tests/test_é.py", '"a/tests/test_\\303\\251.py"'],
  ])("may name %s", (path, old) => {
    const next = old.replace("a/", "b/");
    const review = reviewChange(skipIn(`diff --git ${old.trim()} ${next.trim()}\n--- ${old}\n+++ ${next}`));
    expect(review).toMatchObject({ paths: [path], problems: [{ path, line: 5 }] });
  });

  it("may remove a line that looks like a header, or add a whole diff as text", () => {
    const lua = "--- a/t.lua\n+++ b/t.lua\n@@ -1 +1 @@\n--- old\n+++ new\n@@ -6 +6,2 @@\n x = 1\n+y = 2\n";
    expect(reviewChange(lua)).toEqual({ problems: [], unread: [], paths: ["t.lua"] });
    expect(readDiff(lua).files[0].hunks[1].lines.at(-1)).toEqual({ kind: "added", text: "y = 2", number: 7 });
    expect(reviewChange(fileDiff("a.patch", undefined, SKIP))).toEqual({
      problems: [],
      unread: [],
      paths: ["a.patch"],
    });
  });

  it("may have a header's text after a character that only some count as a line break", () => {
    const diff = fileDiff("notes.txt", undefined, "a\rdiff --git a/x b/x\nb\u2028diff --git a/y b/y\n");
    expect(reviewChange(diff)).toEqual({ problems: [], unread: [], paths: ["notes.txt"] });
  });
});

describe("what cannot be read", () => {
  it("is listed wherever a file's diff is cut, and the files before it are still judged", () => {
    for (let end = 1; end < SKIP.lastIndexOf("\n", SKIP.length - 2); end++) {
      const { problems, unread } = reviewChange(OTHER + SKIP.slice(0, end));
      expect([problems.map(({ path }) => path), unread.map(({ reason }) => reason)], `at ${end}`).toEqual([
        [GO.path],
        ["truncated"],
      ]);
    }
  });

  it("does not make a test look deleted that may have moved into it", () => {
    const [test] = PY.text.match(/def test_total[\s\S]*?\n\n\n/);
    const cut = fileDiff("tests/test_total.py", undefined, test).slice(0, -60);
    expect(reviewChange(edited(PY, test, "") + cut)).toMatchObject({ problems: [], unread: [{ reason: "truncated" }] });
  });

  it("includes binary code, but not an image or a change of mode", () => {
    const binary = (path: string) =>
      `diff --git a/${path} b/${path}\nindex 1..2 100644\nBinary files a/${path} and b/${path} differ\n`;
    const mode = "diff --git a/test.sh b/test.sh\nold mode 100644\nnew mode 100755\n";
    expect(reviewChange(binary("logo.png") + mode + binary(PY.path)).unread).toEqual([
      { path: PY.path, reason: "binary" },
    ]);
  });

  it("is the whole of a diff that is too large, or of text that is none", () => {
    expect(reviewChange(SKIP.padEnd(MAX_DIFF_LENGTH + 1)).unread).toEqual([{ path: null, reason: "too large" }]);
    expect(reviewChange("<html>Sign in</html>").unread).toEqual([{ path: null, reason: "not a diff" }]);
    expect(reviewChange("\n")).toEqual({ problems: [], unread: [], paths: [] });
  });
});

it("reads any rearrangement of a file, and gives only lines that the new file has", () => {
  const rearranged = fc
    .constantFrom(JS, PY, GO, WORKFLOW)
    .chain((sample) => fc.tuple(fc.constant(sample), fc.shuffledSubarray(sample.text.split("\n"))));
  fc.assert(
    fc.property(rearranged, ([{ path, text }, lines]) => {
      const { problems, unread } = reviewChange(fileDiff(path, text, `${lines.join("\n")}\n`));
      expect(unread).toEqual([]);
      for (const { line } of problems) expect(line).toBeLessThanOrEqual(lines.length + 2);
    }),
    { seed: 1, numRuns: 40 },
  );
});
