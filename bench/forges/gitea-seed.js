import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { CHECKS, fleet, HOUR, MILESTONES } from "./fleet.js";

export const REPOSITORY = "alice/shop";
const MERGED = 30;

/** A main branch of merged commits, and a branch for each open pull request. Gives each commit's SHA, in order. */
function writeHistory(git, branches, at) {
  const commit = (ref, mark, parent) =>
    `commit refs/heads/${ref}\nmark :${mark}\ncommitter alice <alice@example.invalid> ${Math.floor(at / 1000)} +0000\n` +
    `data 4\nWork\n${parent ? `from :${parent}\n` : ""}M 644 inline file-${mark}\ndata 1\nx\n`;
  const commits = [
    ...Array.from({ length: MERGED + 1 }, (_, n) => commit("main", n + 1, n)),
    ...Array.from({ length: branches }, (_, n) => commit(`work-${n}`, MERGED + 2 + n, MERGED + 1)),
  ];
  git(["init", "--quiet", "--bare", "--initial-branch=main", "dump/git"]);
  const input = [...commits, ...commits.map((_, n) => `get-mark :${n + 1}\n`)].join("");
  return git(["--git-dir=dump/git", "fast-import", "--quiet"], input).trim().split("\n");
}

/** Issues and pull requests come in through Gitea's own bulk import, and what that cannot carry through the API. */
export async function seedGitea({ url, tokens, gitea, account }) {
  const { issues, pulls, labels } = fleet(1);
  const at = new Date(Date.now() - 30 * HOUR);
  const git = (args, input) => execFileSync("git", args, { ...account, input, encoding: "utf8" });
  const shas = writeHistory(git, pulls.length, at);
  const dump = join(account.cwd, "dump");
  const write = (name, content) => writeFileSync(join(dump, `${name}.yml`), JSON.stringify(content));
  const post = (number, content, open) => {
    const state = open ? { state: "open" } : { state: "closed", closed: at };
    return { number, title: "Some work", content, poster_name: "alice", created: at, updated: at, ...state };
  };
  const side = (ref, sha) => ({ ref, sha, owner_name: "alice", repo_name: "shop" });
  const heads = shas.slice(MERGED + 1);
  const open = pulls.map(({ body }, n) => ({
    ...post(issues.length + MERGED + 1 + n, body, true),
    head: side(`work-${n}`, heads[n]),
    patch_url: "empty.patch",
    base: side("main", shas[MERGED]),
  }));
  const merged = shas.slice(1, MERGED + 1).map((sha, n) => ({
    ...post(issues.length + 1 + n, "", false),
    ...{ merged: true, merged_time: new Date(Date.now() + HOUR / 6), merge_commit_sha: sha },
    head: side(`merged-${n}`, sha),
    patch_url: "empty.patch",
    base: side("main", shas[n]),
  }));

  writeFileSync(join(dump, "empty.patch"), "");
  write("repo", { default_branch: "main", is_private: "true", service_type: "1" });
  write(
    "label",
    labels.map((name) => ({ name, color: "cccccc" })),
  );
  write(
    "milestone",
    MILESTONES.map((title) => ({ title, state: "open", created: at })),
  );
  write(
    "issue",
    issues.map((one) => ({
      ...post(one.number, one.body, one.open),
      milestone: one.milestone,
      labels: one.labels.map((name) => ({ name })),
    })),
  );
  write("pull_request", [...merged, ...open]);
  const units = "issues,labels,milestones,pull_requests";
  gitea("restore-repo", "--repo_dir", dump, "--owner_name", "alice", "--repo_name", "shop", "--units", units);

  const inTurn = pLimit(2);
  const api = (method, path, body, by = "alice") =>
    inTurn(async () => {
      const headers = { authorization: `token ${tokens[by]}`, "content-type": "application/json" };
      const reply = await fetch(`${url}/api/v1/repos/${REPOSITORY}${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      const text = await reply.text();
      if (!reply.ok) throw new Error(`${method} ${path}: ${reply.status} ${text}`);
    });
  for (const user of ["bob", "watcher"]) await api("PUT", `/collaborators/${user}`, { permission: "write" });
  const runCi = (sha, fails) =>
    CHECKS.map((context) =>
      api("POST", `/statuses/${sha}`, { context, state: fails && context === "test" ? "failure" : "success" }),
    );
  await Promise.all([
    api("POST", "/branch_protections", {
      rule_name: "main",
      enable_status_check: true,
      status_check_contexts: CHECKS,
      required_approvals: 1,
    }),
    ...shas.slice(0, MERGED + 1).flatMap((sha) => runCi(sha, false)),
    ...pulls.flatMap(({ fails }, n) => runCi(heads[n], fails)),
    ...open
      .filter((_, n) => pulls[n].reviewed)
      .map(({ number }) => api("POST", `/pulls/${number}/reviews`, { event: "COMMENT", body: "Read it." }, "bob")),
    ...issues
      .filter(({ parent }) => parent)
      .map(({ number, parent }) =>
        api("POST", `/issues/${parent}/dependencies`, { owner: "alice", repo: "shop", index: number }),
      ),
  ]);
  // Its check of each pull request for conflicts would otherwise still be running while the cycles are timed.
  gitea("manager", "flush-queues", "--timeout", "5m");
}
