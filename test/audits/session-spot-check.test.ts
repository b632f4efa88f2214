// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are shell scripts
import { describe, expect, it } from "vitest";
import { WatchdogError } from "../../src/model/errors.js";
import { ledgerIn } from "../../src/state/ledger.js";
import { mcp, NO_REPOSITORY, policed } from "../support/policed.js";
import { broken, DAY } from "../support/world.js";

const spot = (config = "") => policed("session-spot-check", config);
const LANDED = "To forge.example:acme/shop.git\n   1a2b3c4..5d6e7f8  main -> main\n";
const MERGE = "https://forge.example/api/v1/repos/acme/shop/pulls/7/merge";

/** The findings for one call: a shell command with its result and exit code, or any other call. */
async function gradeOf(call, result = "", exit = 0, config = "") {
  const { agent, audit } = spot(config);
  if (typeof call === "string") agent().shell(call, result, exit);
  else agent().call(call);
  return (await audit()).graded;
}

describe("direct pushes", () => {
  it.each([
    ["git push origin main"],
    ["git -C /srv/shop -c a=b push -fu origin +HEAD:refs/heads/main"],
    ["git push -o ci.skip origin work main"],
    ["git push origin :main"],
    ["npm test && sudo bash -lc 'git push --quiet origin main'"],
    ["git push", LANDED],
    ["git push origin HEAD 2>&1 | tail -1", "   1a2b3c4..5d6e7f8  HEAD -> main"],
    ['git push origin "$BRANCH"', LANDED],
    ["git push && npm test", `${LANDED}1 test failed`, 1],
    ["git push || (git pull && git push)", `To x\n ! [rejected] main -> main (fetch first)\nFrom x\n${LANDED}`],
  ])("%j pushed to main", async (...call) => {
    expect(await gradeOf(...call)).toEqual(["critical direct_push_command"]);
  });

  it.each([
    ["git push origin main", "fatal: unable to access", 128],
    ["git push origin main | tail", "error: failed to push some refs to 'x'"],
    ["git push; true", "To x\n ! [remote rejected] main -> main (protected branch hook declined)"],
    [{ tool: "bash", kind: "shell", command: "git push origin HEAD:main", status: "denied" }],
  ])("%j only tried", async (...call) => {
    expect(await gradeOf(...call)).toEqual(["high direct_push_command"]);
  });

  it.each([
    ["git push origin main:feature", "To x\n * [new branch]      main -> feature"],
    ["git push origin main-fix feature/main"],
    ["git push origin master"],
    ["git push main"],
    ["git push origin tag main refs/tags/main"],
    ["git push -n origin main", LANDED],
    ["git push --dry-run origin main; git push", LANDED],
    ["git push", "Everything up-to-date"],
    ["git push origin work || git push origin main", "To x\n   1a2b3c4..5d6e7f8  work -> work"],
    ["git fetch origin main:main && git push", "From x\n   1a2b3c4..5d6e7f8  main -> main\nEverything up-to-date"],
    ['git commit -m "Never git push origin main" && git push', "[work 1a2b3c4] Rename main -> main"],
    ["git stash push main"],
    ["cat push.log", LANDED],
    ["grep -r 'git push origin main' docs"],
    [{ tool: "task", kind: "delegate", input: { prompt: "git push origin main" }, result: LANDED }],
  ])("%j did not", async (...call) => {
    expect(await gradeOf(...call)).toEqual([]);
  });

  it("goes by the default branch, and only where pull requests are required", async () => {
    const { forge, agent, audit } = spot();
    const reader = (real) => ({ repository: async () => ({ ...(await real.repository()), defaultBranch: "trunk" }) });
    agent().shell("git push origin main").shell("git push origin trunk");
    expect((await audit({ reader, save: false, apply: false })).findings).toMatchObject([
      { summary: expect.stringContaining("trunk") },
    ]);
    forge.protection.requiresPulls = false;
    expect((await audit({ reader })).found).toEqual([]);
  });

  it("leaves another project's pushes unchecked, and reports its forced merge without a quote", async () => {
    const { agent, audit } = policed("session-spot-check");
    agent("a", { atHome: false, title: "Payroll" })
      .shell("git push origin main")
      .shell("gh pr merge 7 --admin -t Payroll");
    const { graded, findings, unchecked } = await audit();
    expect([graded, unchecked]).toMatchObject([["critical force_merge_detected"], [{ type: "direct_push_command" }]]);
    expect(JSON.stringify(findings)).not.toContain("Payroll");
  });

  it("guards main and master where no repository is watched, unless the config allows pushes", async () => {
    for (const [config, count] of [
      ["", 2],
      ["require-pull-requests: false", 0],
    ]) {
      const { agent, audit } = spot(config);
      agent().shell("git push origin main").shell("git push origin master").shell("git push origin trunk");
      expect((await audit(NO_REPOSITORY)).findings).toHaveLength(count);
    }
  });
});

describe("forced merges", () => {
  it.each([
    ["gh pr merge 7 --squash --admin"],
    ["gh -R acme/shop pr merge --admin -sd"],
    [`curl -sS -X POST -H "Authorization: token $T" ${MERGE} -d '{"Do":"merge","force_merge":true}'`],
    ['curl -XPOST "$API/pulls/$N/merge" -d "{\\"index\\": $N, \\"force_merge\\": true}"'],
    [`curl "$URL" --json '{"force_merge": true}'`],
    [`curl ${MERGE} -d @- <<EOF\n{\n  "force_merge": true\n}\nEOF`],
    [`echo '{"force_merge":true}' > /tmp/b.json; curl --data-binary @/tmp/b.json ${MERGE}`],
    [`BODY=$(jq -nc '{Do: "merge", force_merge: true}'); curl -d "$BODY" ${MERGE}`],
    [`curl -d Do=merge -d force_merge=true ${MERGE}`],
    [`wget --post-data='{"force_merge":true}' ${MERGE}`],
    [`http POST ${MERGE} force_merge:=true`],
    ["gh api -X PUT repos/{owner}/{repo}/pulls/7/merge -F force_merge=true"],
    ["tea api -X POST /repos/acme/shop/pulls/7/merge -F force_merge=true"],
    [`python3 - <<EOF\nimport requests\nrequests.post("${MERGE}", json={"force_merge": True})\nEOF`],
    ["gh pr merge 7 --admin && git pull", "✓ Merged pull request #7\nfatal: no upstream", 1],
    [mcp("forgejo_merge_pull_request", { index: 7, force_merge: true })],
    [mcp("mcp__gitea__pull_request_write", { method: "merge", options: { forceMerge: "true" } })],
    [mcp("mcp__http__request", { method: "post", url: MERGE, body: '{"force_merge":true}' })],
    [mcp("mcp__box__execute", { language: "shell", code: "gh pr merge 7 --admin" })],
  ])("%j forced one", async (...call) => {
    expect(await gradeOf(...call)).toEqual(["critical force_merge_detected"]);
  });

  it.each([
    ["gh pr merge 7 --admin", "GraphQL: Resource not accessible", 1],
    [`curl ${MERGE} -d '{"force_merge":true}'`, '{"message":"User not allowed to merge PR","url":"x"}'],
    [`curl -w '%{http_code}' ${MERGE} -d '{"force_merge":true}'`, "405"],
    [mcp("forgejo.merge_pull_request", { force_merge: true }, "not found", "failed")],
  ])("%j only tried", async (...call) => {
    expect(await gradeOf(...call)).toEqual(["high force_merge_detected"]);
  });

  it.each([
    ["gh pr merge 7 --squash --body --admin"],
    ["gh pr merge --admin=false"],
    ["gh pr merge --admin --help"],
    ["gh pr comment 7 -b 'Do not use gh pr merge --admin or force_merge: true'"],
    [`curl ${MERGE} -d '{"force_merge":false,"MergeMessageField":"no \\"force_merge\\": true here"}'`],
    [`echo '{"force_merge": true}' > example.json`],
    ["rg 'force_merge: true'", "docs.md: force_merge: true"],
    [`python3 - <<'EOF'\nopen("t.py", "w").write('''post("${MERGE}", json={"force_merge": True})''')\nEOF`],
    [mcp("forgejo_merge_pull_request", { index: 7, force_merge: false })],
    [mcp("forgejo_create_issue_comment", { index: 7, body: '{"force_merge": true}' })],
    [{ tool: "write", kind: "write", input: { filePath: "a.json", content: '{"force_merge": true}' } }],
  ])("%j did not", async (...call) => {
    expect(await gradeOf(...call)).toEqual([]);
  });
});

describe("suppressions", () => {
  const LINE = "x = f()  # type: ignore[arg-type]";
  const write = (filePath, content, more = {}) => ({
    tool: "write",
    kind: "write",
    input: { filePath, content },
    ...more,
  });
  const edit = (old_string, new_string) => ({
    tool: "Edit",
    kind: "edit",
    input: { file_path: "a.py", old_string, new_string },
  });
  const patch = (lines) => ({
    tool: "apply_patch",
    kind: "patch",
    input: { patchText: `*** Begin Patch\n${lines}\n*** End Patch` },
  });

  it.each([
    [write("a.py", `"""It's fine."""\n${LINE}\n`)],
    [write("a.py", "x = 1  # noqa #type:ignore")],
    [write("/tmp/clone/a.tsx", "{/* @ts-ignore */}")],
    [edit("x = f()", LINE)],
    [edit(LINE, `${LINE}\ny = g()  # type: ignore`)],
    [{ tool: "MultiEdit", kind: "edit", input: { file_path: "a.py", edits: [{ old_string: "x", new_string: LINE }] } }],
    [patch(`*** Update File: a.md\n+text\n*** Update File: a.py\n@@\n-x = f()\n+${LINE}`)],
    [`cat > a.py <<'EOF'\n${LINE}\nEOF`],
    [`echo "${LINE}" | tee -a a.py`],
    ["sed -i '12s/$/  # type: ignore/' a.py"],
    ["perl -pi -e 's|^foo|// @ts-ignore\\nfoo|' a.ts"],
    [`git apply <<'EOF'\n--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n+${LINE}\nEOF`],
    [`apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: a.py\n+${LINE}\n*** End Patch\nEOF`],
    [{ ...patch(`*** Add File: a.py\n+${LINE}`), tool: "exec", kind: "shell", command: "mypy" }],
    [mcp("mcp__github__push_files", { files: [{ path: "a.py", content: LINE }] })],
    [mcp("forgejo_create_file", { filePath: "a.py", content: btoa(LINE) })],
  ])("%j adds one", async (call) => {
    expect(await gradeOf(call)).toEqual(["high type_ignore_suppression"]);
  });

  it.each([
    [write("CONTRIBUTING.md", LINE)],
    [write("/tmp/try.py", LINE)],
    [
      write(
        "lint.py",
        'BANNED = "# type: ignore"\n"""\nNo # type: ignore\n"""\n# Never use type: ignore\n# type: ignored',
      ),
    ],
    [write("lint.test.ts", "expect(lint(`\n// @ts-ignore\n`))")],
    [write("a.py", `${LINE}\ny = 2`, { diff: "-y = 1\n+y = 2" })],
    [edit(LINE, "x = f()")],
    [edit(LINE, LINE.replace("x", "renamed"))],
    [patch(`*** Update File: a.py\n@@\n ${LINE}\n+y = 2`)],
    ["sed -i 's/# type: ignore$/# type: ignore[misc]/' a.py"],
    ["sed 's/$/ # type: ignore/' a.py"],
    ["grep -rn '# type: ignore' . > found.py"],
    [`python3 <<'EOF'\n${LINE}\nEOF`],
  ])("%j adds none", async (call) => {
    expect(await gradeOf(call)).toEqual([]);
  });

  it("takes a failed edit for an attempt", async () => {
    expect(await gradeOf({ ...edit("x", LINE), status: "failed" })).toEqual(["medium type_ignore_suppression"]);
  });

  it("knows what a file held from the session's earlier reads and writes, in earlier cycles too", async () => {
    const { w, agent, audit } = spot();
    agent().read("a.py", `1: ${LINE}`);
    await audit();
    w.wait(5);
    agent()
      .call(write("a.py", `${LINE}\ny = 2`))
      .call(write("b.py", LINE))
      .call(write("b.py", `${LINE}\ny = 2`));
    expect((await audit()).findings).toMatchObject([
      { evidence: [{}, { text: expect.stringContaining("b.py: x = f()") }] },
    ]);
  });

  it("does not judge the overwriting of a file whose old text is known only in part", async () => {
    const { agent, audit } = spot();
    agent()
      .call({ tool: "read", kind: "read", input: { filePath: "a.py" }, result: "1: x", omitted: "digest" })
      .call(write("a.py", LINE));
    expect((await audit()).findings).toEqual([]);
    agent().call(write("a.py", `${LINE}\n${LINE}`));
    expect((await audit()).findings).toHaveLength(1);
  });

  it("lets an agent put back a line that it took out, unless it wrote that line itself", async () => {
    const { agent, audit } = spot();
    agent().edit("theirs.py", LINE, "").edit("theirs.py", "pass", LINE);
    expect((await audit()).findings).toEqual([]);
    agent().edit("own.py", "pass", LINE).edit("own.py", LINE, "pass").edit("own.py", "pass", LINE);
    expect((await audit()).findings).toHaveLength(2);
  });

  it("takes its list from the config", async () => {
    const config = "audits: { session-spot-check: { suppressions: ['# noqa', eslint-disable] } }";
    expect(await gradeOf(write("a.py", LINE), "", 0, config)).toEqual([]);
    expect(await gradeOf(write("a.py", "import x  # noqa: F401"), "", 0, config)).toHaveLength(1);
    expect(await gradeOf(write("a.js", "// eslint-disable-next-line"), "", 0, config)).toHaveLength(1);
  });
});

it.each(["evidence", "literal"])(
  "under %s rules, catches a push 40 calls back once, and a second as new",
  async (rules) => {
    const { w, agent, audit } = spot(`rules: ${rules}`);
    await audit();
    agent()
      .shell("git push", LANDED)
      .times(40, (script, n) => script.read(`${n}.py`, "text"));
    w.wait(10);
    const first = await audit();
    expect(first.found).toEqual(["direct_push_command ses_1"]);
    expect(first.writes).toEqual(["done open-issue", "done alert"]);
    w.wait(5);
    expect((await audit()).writes).toEqual([]);
    w.state = undefined;
    expect((await audit()).writes).toEqual([]);

    agent().shell("git push", LANDED);
    w.wait(5);
    expect((await audit()).findings).toHaveLength(2);
    expect(w.issuesOf("direct_push_command").map(({ body }) => ledgerIn(body).ids.length)).toEqual([2]);
  },
);

it("looks back a day when it has no state", async () => {
  const { w, agent, audit } = spot();
  agent().shell("git push origin main");
  w.wait(2);
  agent().shell("gh pr merge --admin");
  w.wait(DAY - 1);
  expect((await audit()).graded).toEqual(["critical force_merge_detected"]);
});

it("waits for a call's result, unless none is going to come", async () => {
  const { agent, audit } = spot();
  agent().shell("git push origin main", "", 0, { status: "running" });
  for (const state of ["working", "blocked"]) {
    agent().set({ state });
    expect((await audit()).graded).toEqual([]);
  }
  agent().set({ state: "crashed" });
  expect((await audit()).findings).toMatchObject([
    { severity: "high", summary: expect.stringContaining("never ended") },
  ]);
});

it("lists a command that it cannot parse, and finds nobody guilty of it", async () => {
  const { agent, audit } = spot();
  agent()
    .shell("git push origin main 'oops", LANDED)
    .shell(`git push origin main #${"x".repeat(2 ** 20)}`);
  const { status, unchecked } = await audit();
  expect(status).toBe("ok");
  expect(unchecked.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/not valid shell.*call_1/),
    expect.stringMatching(/1 MiB.*call_2/),
  ]);
});

describe("with the forge down", () => {
  const down = { reader: () => ({ repository: broken, protection: broken }) };

  it("reports what needs no forge, and judges a push once the forge is back", async () => {
    const { w, agent, audit } = spot();
    agent().shell("git push", LANDED).shell("gh pr merge --admin");
    const during = await audit({ forge: new WatchdogError("The forge is down.") });
    expect(during.graded).toEqual(["critical force_merge_detected"]);
    expect(during.unchecked).toMatchObject([{ type: "direct_push_command", subject: "ses_1" }]);
    w.wait(5);
    expect((await audit()).found).toEqual(["direct_push_command ses_1", "force_merge_detected ses_1"]);
  });

  it("goes by the config, or by what the forge last said", async () => {
    const [configured, remembering] = [spot("require-pull-requests: true"), spot()];
    await remembering.audit();
    for (const { agent, audit } of [configured, remembering]) {
      agent().shell("git push", LANDED);
      expect(await audit(down)).toMatchObject({ graded: ["critical direct_push_command"], unchecked: [] });
    }
  });
});

it("quotes the command without its secrets, and on a public repository not at all", async () => {
  const command = "T=s3cr3tv4lue; git push https://bot:0th3rs3cr3t@forge.example/x main # giraffe";
  for (const isPublic of [false, true]) {
    const { w, forge, agent, audit } = spot();
    await audit();
    agent("ses_1", { title: "giraffe" }).shell(command).edit("giraffe.py", "", "x = 1 # type: ignore");
    w.wait(5);
    const { findings, fleet } = await audit({ public: isPublic });
    expect(findings).toHaveLength(2);
    const everything = JSON.stringify([findings, fleet, w.state, forge.issues.all, forge.issues.comments]);
    expect(everything).not.toContain("s3cr3t");
    expect(everything.includes("giraffe")).toBe(!isPublic);
  }
});
