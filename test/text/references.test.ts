import fc from "fast-check";
import { expect, it } from "vitest";
import {
  falseReferenceIn,
  issuesMeantToClose,
  issuesNamedIn,
  parentNamedIn,
  taskListIn,
} from "../../src/text/references.js";

const REPOSITORY = "acme/shop";

it.each([
  ["Closes #1, and see (#22).", [1, 22]],
  ["Fixes ACME/Shop#3 and other/shop#4", [3]],
  ["https://forge.example/git/acme/shop/issues/5#issuecomment-9 https://forge.example/acme/other/issues/6", [5]],
  ["a#1 &#2; #3px #0 https://example.org/#4", []],
  ["`#1`\n```\n#2\n```\n<!-- Fixes #3 -->\n> #4\n#5", [5]],
  ["#1\n```\nnever closed #2", [1]],
  [
    '<a href="https://h/other/pad/issues/1">#1</a> [#2](https://h/other/pad/pull/2) [it](https://h/acme/shop/issues/3)',
    [3],
  ],
  ["[#1] and [#2]\n\n[#1]: https://h/other/pad/issues/1", [2]],
  ["<blockquote>#1<blockquote>#2</blockquote>#3</blockquote> #4 <code>#5</code> <blockquote>#6", [4]],
  ["<details>\n<summary>Commits</summary>\n<li>Fix #1</li></details>\nFor #2", [2]],
  ["<details>\n<summary>other/pad (pad)</summary>\n\n<details>#1</details>\n- Fix #2\n</details>\n#3", [3]],
  ["### Release Notes\r\n\r\n<details>\r\n<summary>pad</summary>\r\nFix #1</details>", []],
  ["<details><summary>Why</summary>#1</details>\n## Release notes\nFixed #2. Use `<blockquote>` for #3", [1, 2, 3]],
])("finds in %j the issues %j", (text, numbers) => {
  expect(issuesNamedIn([text], REPOSITORY)).toEqual(numbers);
});

it.each([
  "Parent: #7",
  "parent #7",
  "Parent Epic: #7 (checkout)",
  "Text.\r\n\r\n- **Parent:** #7\r\n- **Blocks:** #9",
  "**Epic**: acme/shop#7",
  "## Parent\n\n#7",
  "Speeds it up. Part of #7.",
  "Child of epic #7",
  "This issue is part of the epic #7.",
  "Belongs to #7",
  "Parent: Epic #7",
  "Parent: https://forge.example/acme/shop/issues/7",
  "Parent: [#7](https://forge.example/acme/shop/issues/7)",
  "Parent: #7\nPart of #7",
  "Mend the import. Parent: #7, Related: #8",
])("reads the parent in %j", (body) => {
  expect(parentNamedIn(body, REPOSITORY)).toBe(7);
});

it.each([
  "See #7",
  "Not part of #7",
  "This is not part of #7",
  "Parent: #7 or #8",
  "Parent: #7, Epic: #8",
  "Parent: #7\nEpic: #8",
  "Parent: other/shop#7",
  "Parent: none, but see #7",
  "Parent:\n- #7\n- #8",
  "<!-- Parent: #7 -->",
  "> Parent: #7",
  "Parenthesis #7",
])("reads no parent in %j", (body) => {
  expect(parentNamedIn(body, REPOSITORY)).toBeUndefined();
});

it.each([
  ["Closes #1, fixes: acme/shop#2 and mentions #3", [1, 2]],
  ["Resolves [#1](https://h/acme/shop/issues/1). Fixes [#2](https://h/other/pad/issues/2)", [1]],
  ["It won't fix #1, does **not** close #2, and partially resolves #3. It fixes #4.", [4]],
])("takes %j to close %j", (text, numbers) => {
  expect(issuesMeantToClose([text], REPOSITORY)).toEqual(numbers);
});

it.each([
  ["Closes #7", undefined],
  ["Schließt #7", undefined],
  ["Linked by hand", undefined],
  ["<blockquote>Fix #7</blockquote>", "quoted"],
  ["This does not fix #7", "disowned"],
  ["For #7\n> Fix #7", "disowned"],
  ["Fix https://h/acme/shop/issues/7#issuecomment-99", "disowned"],
])("calls the reference in %j %s", (text, fault) => {
  expect(falseReferenceIn([text], 7, REPOSITORY)).toBe(fault);
});

it.each([
  ["- [ ] #7\r\n  * [x] Basket (#8)\r\n1. [X] https://h/acme/shop/issues/9", [7, 8, 9]],
  ["- [ ] other/pad#7\n- [ ] [Basket](https://h/acme/shop/issues/8)", [null, 8]],
  ["- [ ] **#7** Undo #3\n- [ ] #8, #9 and #10: the rest", [7, 8, 9, 10]],
  ["- [ ] Basket #7 (blocked by #3)\n- [ ] Announce it, after #4\n- [ ] Look after baskets #8", [7, 8]],
  ["```[tasklist]\n### Tasks\n- [ ] #7\n```\n```\n- [ ] #3\n```", [7]],
  ["## Sub-issues\n- #7\n- Unlike #3\n### Phase 2\n1. #8 (requires: #4)\n## Related\n- #5", [7, 8]],
  ["## Children\n| Part | Issue | Needs |\n|-|-|-|\n| Undo #3 | **#7** | |\n| Pay | #8 | #4 |\n## Log\n| #5 |", [7, 8]],
  ["  ## Child issues\r\n### Server\r\n- #7\r\n### Related\r\n- #3\r\n### Client\r\n- #8\r\n## Notes\r\n- #4", [7, 8]],
  ["## Prerequisites\n- [x] Login (#3)\n## Work\n- [ ] Use the types from #4\n- [ ] Basket (#7)", [7]],
  ["See #3\n- #4\n<!-- - [ ] #5 -->\n> - [ ] #6\n- [ ] Write it", []],
  ["- [ ] #1 Basket\n## Acceptance Criteria\n- [ ] #1 It is fast\n- [ ] #2 It is right\n- [ ] #9 is closed", [1, 9]],
])("reads the task list of %j as %j", (body, numbers) => {
  expect(taskListIn(body, REPOSITORY)).toEqual(numbers);
});

it.each(["<details>", "<a href='http:", "[", "[a](http:", "- [ ] a ", "see ", "not "])(
  "reads 100 kB of %j",
  (piece) => {
    const text = `#1\n- [ ] ${piece.repeat(100_000 / piece.length)}`;
    expect([taskListIn(text, REPOSITORY), issuesMeantToClose([text], REPOSITORY)]).toEqual([[], []]);
  },
);

it("returns only numbers that appear in the text, whatever the text", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "#",
      "7",
      "42",
      "`",
      "```",
      "<!--",
      "-->",
      "\n",
      "> ",
      "Parent: ",
      "acme/shop",
      "/issues/",
      "https://h/",
      " ",
    ),
    fc.string(),
  );
  const texts = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(""));
  const property = fc.property(texts, (text) => {
    const [named, parent] = [issuesNamedIn([text], REPOSITORY), parentNamedIn(text, REPOSITORY)];
    for (const number of named) expect(text).toContain(String(number));
    if (parent !== undefined) expect(named).toContain(parent);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it.each(["`", "<!--", "a", "a/", "https://", "parent ", ". ", "\n", " ", "#"])(
  "finishes on a megabyte of %j",
  (piece) => {
    const text = piece.repeat(2 ** 20 / piece.length);
    expect([issuesNamedIn([text], REPOSITORY), parentNamedIn(text, REPOSITORY)]).toEqual([[], undefined]);
  },
);
