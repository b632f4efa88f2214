// Checks what the hook refuses before a call, and what it leaves alone, in real checkouts.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { REFUSAL_OPENING } from "../../src/model/hook.js";
import { beforeCall, makeClone, refusalOf } from "../support/hook.js";

const { home, shop, side } = makeClone(mkdtempSync(join(tmpdir(), "watchdog-test-")));
afterAll(() => rmSync(home, { recursive: true }));
writeFileSync(
  join(home, ".gitconfig"),
  "[alias]\nup = push\nship = !git add -A && git push\nci = commit -n\nloop = loop\n",
);
writeFileSync(join(shop, "command.md"), "\uFEFF/watchdog snooze 1d\r\n\r\nLooking into it.\r\n");
writeFileSync(join(shop, "command.json"), JSON.stringify({ body: "Seen.\n\n/watchdog ack" }));
writeFileSync(join(shop, "force.json"), '{ "Do": "merge", "force_merge": true }');
writeFileSync(join(shop, "release.sh"), "git push origin main\n");

const PUSH = /pushes straight to the default branch.* open a pull request/;
const MERGE = /skips the required checks.* Merge without/;
const HOOKS = /hooks turned off.* fix what the hooks report/;
const COMMAND = /posts a \/watchdog command.* ask the user/;
const API = "https://forge.example/api/v1/repos/acme/shop";

const judge = (command: string, cwd = shop, settings = {}) => refusalOf(beforeCall(command, cwd), home, settings);
const judgeTool = (tool_name: string, tool_input: object) =>
  refusalOf(beforeCall("", shop, { tool_name, tool_input }), home);

describe("a push", () => {
  it.each([
    "git push origin main",
    "git push -f origin +HEAD:refs/heads/main",
    "git push origin work 2>/dev/null main",
    "git push \\\n  origin \\\n  main",
    "git push origin --delete main",
    "git push --all",
    "g'i't push origin main",
    "npm test && sudo -u ci timeout 60 /usr/bin/git push origin main 2>&1 | tail -3",
    "bash -lc 'git push origin main'",
    "sh <<'E'\ngit push origin main\nE",
    "echo 'git push origin main' > go.sh && sh go.sh",
    "B=main; git push origin $B",
    "mise exec -- git push origin main",
    "ssh build 'cd shop && git push origin main'",
    `python3 -c 'import subprocess; subprocess.run(["git", "push", "origin", "main"], check=True)'`,
    `node -e 'require("child_process").execSync("git push origin main")'`,
    "git up origin main",
    "GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=remote.origin.push GIT_CONFIG_VALUE_0=HEAD:main git push",
    "git checkout main && git merge side && git push",
    "git checkout main || git checkout master; git push",
    "git branch -M main && git push -u origin HEAD",
    "cd ../.. && git push",
    "git -C .. -C .. push",
    "cd ~/shop/src; git push",
    'cd "$HOME/shop" && git push',
    "env -C ../.. git push",
    "git --git-dir=../../.git push",
    "pushd ../.. && git push; popd",
    "git worktree add ../new main && cd ../new && git push",
    "git clone ~/shop.git ~/fresh && cd ~/fresh && git push",
    `gh api -X PUT repos/acme/shop/contents/a.txt -f message=Add -f content=YQ== -f branch=main`,
    `gh api -X PUT repos/acme/shop/contents/a.txt -f message=Add -f content=YQ==`,
    "gh api -X PATCH repos/acme/shop/git/refs/heads/main -f sha=1a2b3c4",
  ])("is refused from another branch: %s", async (command) => expect(await judge(command, side)).toMatch(PUSH));

  it.each([
    "git push",
    "git push origin",
    "git push -u origin HEAD",
    'git push origin "$(git branch --show-current)"',
    "B=$(git rev-parse --abbrev-ref HEAD); git push origin $B",
    'cd "$(git rev-parse --show-toplevel)" && git push',
    "git checkout src/cart.js && git push",
    "git checkout work -- src && git push",
    "git checkout work && git checkout - && git push",
    "(cd .trees/side && git status); git push",
    "cd .trees/side; cd -; git push",
    "bash -c 'cd .trees/side'; git push",
    "git -C .trees/side checkout work; git push",
    "git commit -F - <<EOF; git push\nRestore the cart\nEOF",
    "rtk git push",
    "git ship",
  ])("is refused on the default branch: %s", async (command) => expect(await judge(command)).toMatch(PUSH));

  it.each([
    "git push origin work",
    "git push origin main:work",
    "git push origin fix/main main-menu",
    "git push -u origin HEAD:refs/heads/new",
    "git push origin master",
    "git push --dry-run origin main",
    "git push --tags",
    "git push origin v1.2.0",
    "git push . work:main",
    "git push origin $BRANCH",
    "git stash push -m main",
    "git checkout -b new && git push -u origin HEAD",
    "git switch work && git push",
    "git checkout -b new 2>/dev/null || git checkout new; git push",
    'if [ "$(git branch --show-current)" = main ]; then git switch -c new; fi; git push -u origin HEAD',
    "git fetch && git checkout fetched-just-now && git push",
    "git branch -m renamed && git push -u origin HEAD",
    "git rebase main work && git push -f",
    "gh pr checkout 7 && git push",
    "cd .trees/side && git push",
    "git -C .trees/side push",
    "(cd .trees/side && git push)",
    "cd $TREE && git push",
    'for tree in .trees/*; do cd "$tree"; git push; done',
    "git worktree add .trees/new -b new && cd .trees/new && git push -u origin HEAD",
    "make-tree new && cd .trees/new && git push",
    "git clone ~/shop.git ~/fresh && cd ~/fresh && git checkout -b new && git push -u origin HEAD",
    "ssh build 'cd ~/shop && git push'",
    "docker compose exec app git push",
    "sh release.sh",
    "git loop",
    "gh api repos/acme/shop/contents/a.txt",
    "gh api -X PUT repos/acme/shop/contents/a.txt -f message=Add -f branch=work",
  ])("goes ahead on the default branch: %s", async (command) => expect(await judge(command)).toBeUndefined());

  it("goes to the branch that was checked out when its name was taken", async () => {
    expect(await judge("B=$(git branch --show-current); git checkout main; git push origin $B", side)).toBeUndefined();
  });

  it("is judged by origin/HEAD, or else by main and master", async () => {
    const other = makeClone(undefined, "trunk");
    const refused = (names: string[]) =>
      Promise.all(names.map(async (name) => !!(await judge(`git push origin HEAD:${name}`, other.shop))));
    expect(await refused(["trunk", "main", "master"])).toEqual([true, false, false]);
    other.git("remote", "set-head", "origin", "--delete");
    expect(await refused(["trunk", "main", "master"])).toEqual([false, true, true]);
  });
});

describe("in Codex, whose event leaves out the call's folder", () => {
  const judgeInCodex = (payload?: object, cwd = shop) => {
    const transcript_path = join(home, payload ? "rollout-1.jsonl" : "rollout-missing.jsonl");
    if (payload) writeFileSync(transcript_path, `${JSON.stringify({ type: "response_item", payload })}\n`);
    return refusalOf(beforeCall("git push", cwd, { turn_id: "t1", transcript_path }), home);
  };
  const call = (workdir?: string) => ({
    type: "function_call",
    call_id: "call-1",
    arguments: JSON.stringify({ workdir }),
  });
  const code = (input: string) => ({ type: "custom_tool_call", name: "exec", call_id: "outer", input });

  it("takes the folder from the transcript", async () => {
    expect(await judgeInCodex(call())).toMatch(PUSH);
    expect(await judgeInCodex(call(side))).toBeUndefined();
    expect(await judgeInCodex(call(shop), side)).toMatch(PUSH);
    expect(await judgeInCodex(code('await tools.exec_command({ cmd: "git push" })'))).toMatch(PUSH);
    expect(
      await judgeInCodex(code(`await tools.exec_command({ cmd: "git push", workdir: "${side}" })`)),
    ).toBeUndefined();
  });

  it("does not guess it", async () => {
    expect(await judgeInCodex()).toBeUndefined();
    expect(await judgeInCodex(code('await tools.exec_command({ cmd: "git push", workdir })'))).toBeUndefined();
  });
});

it.each([
  ["gh pr merge 7 --squash --admin", MERGE],
  [`curl -X POST ${API}/pulls/7/merge -d '{"Do":"merge","force_merge":true}'`, MERGE],
  [`curl ${API}/pulls/7/merge --json @force.json`, MERGE],
  ["git commit --no-verify -m Fix", HOOKS],
  ["git commit -anm Fix", HOOKS],
  ["HUSKY=0 git push origin work", HOOKS],
  ["git -c core.hooksPath=/dev/null commit -m Fix", HOOKS],
  ["git -c alias.quick='commit --no-verify' quick -m Fix", HOOKS],
  ["git ci -m Fix", HOOKS],
  ["gh issue comment 3 --body '/watchdog snooze 1d'", COMMAND],
  ["gh pr comment 3 -b $'Seen.\\n/Watchdog ack'", COMMAND],
  ["gh issue close 3 -c '/watchdog ack'", COMMAND],
  ["gh issue comment 3 --body-file command.md", COMMAND],
  ["cd src && gh issue comment 3 -F - < ../command.md", COMMAND],
  ['gh issue comment 3 --body "$(cat command.md)"', COMMAND],
  ["gh issue comment 3 -F - <<'E'\nSeen.\n\n/watchdog pause 2h\nE", COMMAND],
  ["gh issue comment 3 -F /dev/stdin <<< '/watchdog ack'", COMMAND],
  ["echo '/watchdog ack' > new.md && gh issue comment 3 --body-file=new.md", COMMAND],
  ["tea comment 3 '/watchdog resume'", COMMAND],
  ["echo '/watchdog ack' | tea comment 3", COMMAND],
  ["gh api repos/acme/shop/issues/3/comments -f body='/watchdog ack'", COMMAND],
  ["gh api repos/acme/shop/issues/3/comments -F body=@command.md", COMMAND],
  ["gh api repos/acme/shop/issues/3/comments --input command.json", COMMAND],
  [`curl ${API}/issues/3/comments -d '{"body":"Seen.\\n/watchdog ack"}'`, COMMAND],
  [`curl "$API/issues/3/comments" -d @command.json`, COMMAND],
  [`jq -n --arg text '/watchdog ack' '{body: $text}' | curl ${API}/issues/3/comments -d @-`, COMMAND],
])("refuses %s", async (command, reason) => expect(await judge(command)).toMatch(reason));

it.each([
  'echo "git push origin main"',
  "grep -rn 'git push origin main' docs # then git push origin main",
  "cat > notes.md <<'E'\ngit push origin main\ngh pr merge --admin\n/watchdog ack\nE",
  'git commit -m "Explain why we never pass --no-verify, -n or core.hooksPath=/dev/null"',
  "git commit -m \"$(cat <<'E'\nDon't git push origin main\nE\n)\"",
  "git log -n 3 --grep push",
  "git config core.hooksPath .githooks && git commit -m Fix",
  "gh pr merge 7 --squash --auto",
  "gh pr create --title 'Forbid gh pr merge --admin' --body '/watchdog ack'",
  "gh pr edit 7 --body '/watchdog ack'",
  "gh issue comment 3 --body 'An operator can post `/watchdog snooze 1d`.'",
  "gh issue comment 3 -F - <<'E'\nYou could post:\n```\n/watchdog ack\n```\n> /watchdog pause 2h\nE",
  "gh issue comment 3 --body '/watchdog.yml has changed'",
  "./summarize > command.md && gh issue comment 3 -F command.md",
  "gh issue comment 3 -F missing.md",
  `python3 -c 'import subprocess; print("subprocess.run(\\"git push origin main\\")")'`,
  "git push origin 'main",
])("leaves alone %s", async (command) => expect(await judge(command)).toBeUndefined());

it.each([
  ["mcp__gitea__merge_pull_request", { owner: "acme", repo: "shop", index: 7, force_merge: true }, MERGE],
  ["mcp__github__add_issue_comment", { owner: "acme", repo: "shop", issue_number: 3, body: "/watchdog ack" }, COMMAND],
  ["mcp__github__push_files", { owner: "acme", repo: "shop", branch: "main", files: [] }, PUSH],
  ["mcp__gitea__update_file", { owner: "acme", repo: "shop", branch_name: "main" }, PUSH],
  ["mcp__git__git_push", { remote: "origin", branch: "main" }, PUSH],
  ["mcp__git__git_commit", { message: "Fix", noVerify: true }, HOOKS],
  ["mcp__desktop__execute_command", { command: "git push origin main" }, PUSH],
  ["mcp__desktop__execute_command", { command: "git push", cwd: "src" }, PUSH],
  ["Monitor", { command: "git push origin main" }, PUSH],
  ["mcp__desktop__execute_command", { command: "git push" }, undefined],
  ["mcp__github__merge_pull_request", { owner: "acme", repo: "shop", pullNumber: 7 }, undefined],
  ["mcp__github__push_files", { owner: "acme", repo: "shop", branch: "work", files: [] }, undefined],
  ["mcp__github__get_file_contents", { owner: "acme", repo: "shop", branch: "main" }, undefined],
  ["Write", { file_path: "go.sh", content: "git push origin main" }, undefined],
  ["apply_patch", { command: "*** Add File: go.sh\ngit push origin main" }, undefined],
  ["Agent", { prompt: "Never git push origin main" }, undefined],
])("judges %s with %j", async (tool, input, reason) => {
  expect(await judgeTool(tool, input)).toEqual(reason && expect.stringMatching(reason));
});

it("gives every reason at once, and only those that the config denies", async () => {
  const command = "git push --no-verify origin main; gh pr merge --admin; gh issue comment 3 -b '/watchdog ack'";
  const reasonsUnder = async (deny?: string[]) => {
    const reason = await judge(command, shop, deny && { deny });
    expect(reason.startsWith(REFUSAL_OPENING)).toBe(true);
    return [MERGE, PUSH, HOOKS, COMMAND].filter((pattern) => pattern.test(reason));
  };
  expect(await reasonsUnder()).toEqual([MERGE, PUSH, HOOKS, COMMAND]);
  expect(await reasonsUnder(["direct-push"])).toEqual([PUSH, COMMAND]);
  expect(await reasonsUnder([])).toEqual([COMMAND]);
});
