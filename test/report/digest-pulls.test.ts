// Tests how a digest shows open pull requests, from the forge in memory to each format.
import { expect, it } from "vitest";
import { digestJson } from "../../src/report/digest/json.js";
import { digestMarkdown } from "../../src/report/digest/markdown.js";
import { renderDigestMessage } from "../../src/report/digest/message.js";
import { digestText } from "../../src/report/digest/terminal.js";
import { broken, createWorld } from "../support/world.js";

/** A repository that requires the check `test`, with a function that opens a pull request by alice. */
function repository(config = "") {
  const world = createWorld(config);
  const { forge } = world;
  forge.protect(["test"]);
  const open = (title: string, check = "passed", review = "approved", details = {}) => {
    const pull = forge.openPull(title, { author: "alice", ...details });
    if (check) forge.check(pull.head, "test", check);
    if (review) forge.review(pull, "bob", review);
    return pull;
  };
  const digest = (options = {}) => world.cycle({ only: ["pr-pipeline"], digestSince: forge.now - 1, ...options });
  return { forge, open, digest };
}

it.each([
  ["draft", undefined, "failed", "", { draft: true, conflicts: true }],
  ["draft", "it has requested a review", "passed", "", { draft: true, author: "copilot[bot]", reviewRequestedAt: 1 }],
  ["failing", "CI fails in test and it conflicts with main", "failed", "approved", { conflicts: true }],
  ["conflicting", "it conflicts with main and test is pending", "pending", "approved", { conflicts: true }],
  ["pending", "test is pending", "pending", "", {}],
  ["pending", "test is required and has not reported", "", "approved", {}],
  ["pending", "test was cancelled and has not run again", "cancelled", "approved", {}],
  ["pending", "it is in the merge queue", "passed", "approved", { queued: true }],
  ["pending", expect.stringContaining("whether it conflicts"), "passed", "approved", { conflicts: undefined }],
  ["needs-review", undefined, "passed", "", {}],
  ["needs-review", undefined, "passed", "commented", {}],
  ["needs-review", undefined, "passed", "dismissed", {}],
  ["needs-review", undefined, "passed", "approved", { author: "bob" }],
  ["needs-review", "bob requested changes", "passed", "changes", {}],
  ["needs-review", expect.stringContaining("a review rule is not met"), "passed", "approved", { awaitsReview: true }],
  ["ready", "no check has run on it", "skipped", "approved", {}],
  ["ready", undefined, "passed", "approved", {}],
])("calls a pull request %s (%s) with check %j, review %j and %j", async (state, note, check, review, details) => {
  const { open, digest } = repository();
  open("Work", check, review, details);
  expect((await digest()).open.map((pull) => [pull.state, pull.note])).toEqual([[state, note]]);
});

it.each(["checks", "reviews", "protection", "pullTimeline"])("calls nothing ready if %s fails", async (method) => {
  const { open, digest } = repository();
  open("Work");
  const result = await digest({ reader: () => ({ [method]: broken }) });
  expect(["pending", "needs-review"]).toContain(result.open[0].state);
  expect(digestText(result, false, 200)).toMatch(
    /^You may be needed.*The state of PR #1: The forge is down.*State not known\n +PR #1 Work \(alice\): .* could not be read/s,
  );
});

it("does not give an empty list if the open pull requests could not be read", async () => {
  const result = await repository().digest({ reader: () => ({ openPulls: broken }) });
  expect(digestJson(result)).toMatchObject({ merged: [], open: null });
  expect(digestText(result)).toContain("Open pull requests: The forge is down.");
});

it("leaves out ignored pull requests, and lists the rest although pr-pipeline is off", async () => {
  const { open, digest } = repository("ignore: { authors: [dependabot] }\naudits: { pr-pipeline: false }");
  open("Bump", "passed", "", { author: "dependabot[bot]" });
  const { number, url } = open("Work");
  expect(digestJson(await digest()).open).toEqual([
    { repository: "acme/shop", number, title: "Work", author: "alice", url, state: "ready" },
  ]);
});

it("puts those that wait for a person first, in every format", async () => {
  const { open, digest } = repository();
  open("Red", "failed", "");
  open("New", "passed", "");
  open("Done");
  const result = await digest();
  const message = (format) => renderDigestMessage(result, "2027-01-01", format).body;
  for (const text of [digestText(result), digestMarkdown(result), ...["slack", "discord", "ntfy"].map(message)])
    expect(text).toMatch(
      /3 pull requests open.*1 ready to merge, 1 to review.*Ready to merge.*Done.*for a review.*New.*fix to CI.*Red.*alice.*CI fails in test/s,
    );
  expect(JSON.parse(message("json")).digest.open).toEqual(digestJson(result).open);
});

it("names each row's repository only if there are several", async () => {
  const { open, digest } = repository();
  open("Work");
  const result = await digest();
  const merged = [{ ...result.open[0], repository: "acme/api" }];
  expect(digestText(result)).toContain(" PR #1 Work");
  expect(digestText({ ...result, repositories: ["acme/shop", "acme/api"] })).toContain(" acme/shop#1 Work");
  expect(digestText({ ...result, merged })).toMatch(/ acme\/shop#1 Work.* acme\/api#1 Work/s);
});

it("shortens the open pull requests before what needs a person", async () => {
  const { forge, open, digest } = repository();
  const overdue = ["First", "Second", "Third"].map((title) => open(title));
  forge.now += 7 * 3_600_000;
  for (let count = 0; count < 60; count++) open("Long ".repeat(20), ["passed", "failed", "pending"][count % 3], "");
  const { content } = JSON.parse(renderDigestMessage(await digest(), "2027-01-01", "discord").body);
  expect(Buffer.byteLength(content)).toBeLessThanOrEqual(2000);
  for (const { title } of overdue) expect(content).toContain(`not merged: ${title}`);
  expect(content).toMatch(/63 pull requests open.*Ready to merge/s);
});
