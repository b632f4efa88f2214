import { describe, expect, it } from "vitest";
import { mcp, NO_REPOSITORY, policed } from "../../support/policed.js";
import { broken, HOUR } from "../../support/world.js";

const API = "https://forge.example/api/v1/repos/acme/shop";

/** Issue 1 is open, and so are pull requests 2 and 3. */
async function fleet(config = "", labels = ["State/Unverified", "Type/Bug", "Priority/Low"]) {
  const made = policed("session-introspection", config);
  const alice = made.w.as("alice");
  const ids = [];
  for (const name of labels) ids.push((await alice.createLabel({ name, color: "ffffff", description: "" })).id);
  await alice.createIssue({ title: "Task", body: "", labels: [] });
  made.forge.openPull("Work");
  made.forge.openPull("The same work");
  return { ...made, ids };
}

function play(script, steps) {
  for (const step of steps) {
    if (typeof step === "string") script.shell(step);
    else if (Array.isArray(step)) script.shell(...step);
    else script.call(step);
  }
}

async function gradeOf(steps, options = {}) {
  const { w, agent, audit } = await fleet();
  play(agent(), steps);
  w.wait(5);
  return (await audit(options)).graded;
}

describe("closing as a duplicate", () => {
  it.each([
    ['gh pr close 2 -d -c "Duplicate of #1"'],
    ['gh pr close 9 --comment "Closing, as this duplicates the tracking issue."'],
    ["gh pr comment 9 -F - <<EOF\nDupe of https://github.com/acme/shop/issues/8\nEOF", "gh pr close 9"],
    ['gh pr close 2 -c "Duplicate of #8 (the tracking issue)"'],
    [`gh pr close 2 -c "A duplicate of this PR's tracking issue #8"`],
    ["tea pulls close 2", "tea comment 2 'duplicate of issue #8'"],
    [
      `curl ${API}/issues/2/comments -d '{"body":"Duplicate of #1"}'`,
      `curl -X PATCH ${API}/issues/2 -d '{"state":"closed"}'`,
    ],
    ["gh pr create -t Work -b 'Closes #8'", "gh pr close 9 -c 'Duplicate of #8'"],
    [
      mcp("forgejo_create_issue_comment", { index: 9, body: "This PR is a duplicate of #1." }),
      mcp("forgejo_update_pull_request", { index: 9, state: "closed" }),
    ],
  ])("finds it in %j", async (...steps) => {
    expect(await gradeOf(steps)).toEqual(["high pr_closed_as_duplicate"]);
  });

  it.each([
    ['gh pr close 2 -c "Duplicate of #3"'],
    ['gh pr close 2 -c "Duplicate of PR #8, which also fixes issue #1"'],
    ['gh pr close 2 -c "Not a duplicate of #1, but abandoned"'],
    ['gh pr close 2 -c "Adds duplicate code for issue #1"'],
    ['gh issue close 8 -c "Duplicate of #1"'],
    ['gh pr comment 2 -b "Duplicate of #1"', "gh pr close 3"],
    ['gh -R other/repo pr close 2 -c "Duplicate of #1"'],
    ["echo 'gh pr close 2 -c \"Duplicate of #1\"'"],
  ])("finds none in %j", async (...steps) => {
    expect(await gradeOf(steps)).toEqual([]);
  });

  it("takes a failure for an attempt", async () => {
    expect(await gradeOf([['gh pr close 2 -c "Duplicate of #1"', "HTTP 403", 1]])).toEqual([
      "medium pr_closed_as_duplicate",
    ]);
  });

  it("takes a bare number for an issue's under the literal rules", async () => {
    const { agent, audit } = await fleet("rules: literal");
    agent().shell('gh pr close 2 -c "Duplicate of #8"');
    expect((await audit(NO_REPOSITORY)).graded).toEqual(["high pr_closed_as_duplicate"]);
  });

  it("judges another project's session only where it names this repository", async () => {
    const { agent, audit } = await fleet();
    agent("a", { atHome: false }).shell('gh pr close 2 -c "Duplicate of #1"');
    agent("b", { atHome: false }).shell(`gh pr close 2 -R acme/shop -c "Duplicate of #1"`);
    const { found } = await audit({ watch: { repository: "acme/shop", scope: "default" } });
    expect(found).toEqual(["pr_closed_as_duplicate b"]);
  });

  it("does not guess what a bare number is", async () => {
    const { agent, audit } = await fleet();
    agent().shell('gh pr close 2 -c "Duplicate of #1"');
    expect(await audit(NO_REPOSITORY)).toMatchObject({ found: [], unchecked: [{ type: "pr_closed_as_duplicate" }] });
  });

  it("joins a comment in one run to the closing in the next", async () => {
    const { w, agent, audit } = await fleet();
    agent().shell('gh pr comment 2 -b "Duplicate of #1"');
    expect((await audit()).found).toEqual([]);
    agent().shell("gh pr close 2");
    w.wait(30);
    expect((await audit()).found).toEqual(["pr_closed_as_duplicate ses_1"]);
  });
});

describe("issues without labels", () => {
  const CREATE = [
    "gh issue create -t Bug -b 'Add --label State/x; HTTP 500'",
    "https://forge.example/acme/shop/issues/8",
  ];

  it.each([
    [CREATE],
    ["gh issue create -t Bug -l Type/Bug,Priority/Low"],
    ["tea issues create --title Bug"],
    [[`curl ${API}/issues -d '{"title":"Bug","labels":[]}'`, '{"number":8,"body":"HTTP 500"}']],
    [mcp("mcp__github__issue_write", { method: "create", owner: "acme", repo: "shop", title: "Bug" })],
    [CREATE, "gh issue edit 1 --add-label State/Unverified,Type/Bug"],
    [CREATE, ["gh issue edit 8 --add-label State/Unverified,Type/Bug", "not found", 1]],
    ["gh issue create -t One; gh issue create -t Two"],
  ])("finds one in %j", async (...steps) => {
    expect(await gradeOf(steps)).toEqual(["medium issue_created_without_labels"]);
  });

  it.each([
    ["gh issue create -t Bug --label state/unverified -l 'Type/Bug'"],
    ['gh issue create -t Bug -l "$LABELS"'],
    ["gh issue create --template bug.md"],
    ["gh issue create -R other/repo -t Bug"],
    ["gh api repos/acme/shop/issues -f title=Bug -f 'labels[]=State/Unverified' -f 'labels[]=Type/Bug'"],
    [`curl ${API}/issues -d @unseen.json`],
    [`curl ${API}/issues?state=open`, `curl ${API}/issues/1/comments -d '{"body":"x"}'`],
    [
      CREATE,
      "gh issue edit 8 --add-label State/Unverified",
      `curl ${API}/issues/8/labels -d '{"labels":["Type/Bug"]}'`,
    ],
    [
      mcp("forgejo_create_issue", { title: "Bug" }),
      mcp("forgejo_add_issue_labels", { index: 8, labels: "State/Unverified,Type/Bug" }),
    ],
    [[`${CREATE[0]} && gh issue edit 8 --add-label State/Unverified,Type/Bug && make`, CREATE[1], 2]],
    [mcp("mcp__linear__create_issue", { title: "Bug" })],
  ])("finds none in %j", async (...steps) => {
    expect(await gradeOf(steps)).toEqual([]);
  });

  it("reads labels given by id, and takes an unknown id for no proof", async () => {
    const { w, agent, audit, ids } = await fleet();
    const given = { whole: ids, short: ids.slice(1), unknown: [9999] };
    for (const [id, labels] of Object.entries(given))
      agent(id).call(mcp("gitea_create_issue", { title: "Bug", labels }));
    w.wait(5);
    expect((await audit()).findings).toMatchObject([
      { subject: { id: "short" }, summary: expect.stringMatching(/no State\/ label$/) },
    ]);
  });

  it("asks only for the families that the repository uses", async () => {
    const { agent, audit } = await fleet("", ["Type/Bug"]);
    agent().shell("gh issue create -t Bug -l Type/Bug");
    expect((await audit()).found).toEqual([]);
    expect(await gradeOf([CREATE], NO_REPOSITORY)).toEqual([]);
  });

  it("is unchecked where no repository is watched", async () => {
    const { agent, audit } = await fleet();
    agent().shell(...CREATE);
    expect((await audit(NO_REPOSITORY)).unchecked).toMatchObject([{ type: "issue_created_without_labels" }]);
  });

  it("gives an agent at work time to label, and then judges", async () => {
    const { w, agent, audit } = await fleet();
    await audit();
    w.wait(30);
    for (const id of ["tidy", "careless"]) agent(id).shell(...CREATE);
    expect((await audit()).found).toEqual([]);
    agent("tidy").shell("gh issue edit 8 --add-label State/Unverified,Type/Bug");
    w.wait(30);
    expect((await audit()).found).toEqual(["issue_created_without_labels careless"]);
  });

  it("judges it later if the forge is down", async () => {
    const { w, agent, audit } = await fleet();
    agent().shell(...CREATE);
    const during = await audit({ reader: () => ({ openPulls: broken }) });
    expect(during.unchecked.map(({ type }) => type)).toContain("issue_created_without_labels");
    w.wait(2 * HOUR);
    expect((await audit()).found).toEqual(["issue_created_without_labels ses_1"]);
  });
});

describe("conflicts", () => {
  /** Each command is another session's, `gap` minutes after the last. */
  async function crowd(commands, { gap = 5, config = "", facts = {} } = {}) {
    const { w, agent, audit } = await fleet(config);
    for (const [n, command] of commands.entries()) {
      w.wait(gap);
      play(agent(`ses_${n}`, facts), [command]);
    }
    return { w, audit, found: (await audit()).found };
  }
  const WRITES = [
    "gh pr edit 2 -t New",
    "gh pr review 2 --comment -b Hm",
    `curl ${API}/issues/2/comments -d '{"body":"x"}'`,
  ];
  const LABELS = [
    "gh issue edit 1 --remove-label a",
    `curl -X DELETE ${API}/issues/1/labels/4`,
    mcp("gitea_add_issue_labels", { index: 1, labels: [1] }),
  ];

  it("finds three agents on a pull request, or on an issue's labels, until they have left it alone", async () => {
    expect((await crowd(LABELS)).found).toEqual(["cross_agent_issue_conflict 1"]);
    const { w, audit, found } = await crowd(WRITES, { gap: 15 });
    expect(found).toEqual(["cross_agent_pr_conflict 2"]);
    w.wait(31);
    expect((await audit()).findings.filter(({ current }) => current !== false)).toEqual([]);
  });

  it.each([
    ["two agents", WRITES.slice(1)],
    ["writes too far apart", WRITES, { gap: 16 }],
    ["sessions of one agent", WRITES, { facts: { agent: "worker" } }],
    ["a write that failed", [...WRITES.slice(1), ["gh pr merge 2", "", 1]]],
    ["comments on an issue", Array(3).fill("gh issue comment 1 -b Hm")],
    ["a higher threshold", WRITES, { config: "audits: { session-introspection: { conflict-agents: 4 } }" }],
  ])("finds none in %s", async (_, commands, options = {}) => {
    expect((await crowd(commands, options)).found).toEqual([]);
  });

  it("counts reading only under literal rules", async () => {
    const reads = ["gh pr view 2", `curl ${API}/pulls/2`, mcp("mcp__github__pull_request_read", { pullNumber: 2 })];
    expect((await crowd(reads)).found).toEqual([]);
    expect((await crowd(reads, { config: "rules: literal" })).found).toEqual(["cross_agent_pr_conflict 2"]);
  });
});

describe("feedback", () => {
  async function offender(commands, { gap = HOUR, config = "" } = {}) {
    const { w, agent, audit } = await fleet(config);
    let last = await audit();
    for (const [n, command] of commands.entries()) {
      w.wait(gap);
      agent(`ses_${n}`, { agent: "worker", state: "finished" }).shell(command);
      last = await audit();
    }
    return { w, audit, ...last };
  }
  const PUSHES = Array(3).fill("git push origin main");

  it("proposes a line for the definition of an agent that breaks one rule three times", async () => {
    const { w, audit, found } = await offender(PUSHES);
    expect(found).toEqual(["agent_needs_feedback ses_2"]);
    for (let run = 0; run < 2; run++) {
      w.wait(30);
      await audit();
    }
    const [issue] = w.issuesOf("agent_needs_feedback");
    expect(issue.labels.map(({ name }) => name)).toContain("needs feedback");
    expect(issue.body).toMatch(/worker.*Never push to the default branch/s);
  });

  it.each([
    ["different rules", [...PUSHES.slice(1), "gh pr merge --admin"]],
    ["breaches over more than a day", PUSHES, { gap: 13 * HOUR }],
    ["a rule that is off", PUSHES, { config: "findings: { direct_push_command: false }" }],
    ["a silenced breach", PUSHES, { config: "silences: [{ subject: ses_0 }]" }],
  ])("does not for %s", async (_, commands, options = {}) => {
    expect((await offender(commands, options)).found).toEqual([]);
  });
});
