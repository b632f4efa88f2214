// Creates a test repository on the real Gitea of the live tests.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { inject } from "vitest";
import { gitIn, scratch } from "../run.js";

const REVIEW_EVENTS = { approve: "APPROVED", changes: "REQUEST_CHANGES", comment: "COMMENT" };

/** Polls until `read` returns a truthy value, because Gitea does much of its work in the background. */
export async function eventually<T>(read: () => Promise<T>, description: string): Promise<T> {
  for (let tries = 0; tries < 600; tries++) {
    const answer = await read();
    if (answer) return answer;
    await sleep(100);
  }
  throw new Error(`Timed out waiting for Gitea: ${description}`);
}

async function giteaApi(method: string, path: string, body?: object, by = "alice") {
  const { url, tokens } = inject("gitea");
  const headers = { authorization: `token ${tokens[by]}`, "content-type": "application/json" };
  const reply = await fetch(`${url}/api/v1${path}`, { method, headers, body: body && JSON.stringify(body) });
  const text = await reply.text();
  if (!reply.ok) throw Object.assign(new Error(`${method} ${path}: ${reply.status} ${text}`), { status: reply.status });
  return text ? JSON.parse(text) : true;
}

/** Creates a token for the user watcher, with only these scopes. */
export async function createScopedToken(...scopes: string[]) {
  const { url, password } = inject("gitea");
  const headers = { authorization: `Basic ${btoa(`watcher:${password}`)}`, "content-type": "application/json" };
  const body = JSON.stringify({ name: randomBytes(4).toString("hex"), scopes });
  return (await (await fetch(`${url}/api/v1/users/watcher/tokens`, { method: "POST", headers, body })).json()).sha1;
}

/** Returns a private `TestRepository` with two more methods: `api` to call Gitea's API, and `commit`. */
export async function createGiteaRepository({ empty = false, inOrganisation = false } = {}) {
  const { url, tokens } = inject("gitea");
  const name = `repo-${randomBytes(4).toString("hex")}`;
  const owner = inOrganisation ? `org-${name}` : "alice";
  if (inOrganisation) await giteaApi("POST", "/orgs", { username: owner });
  await giteaApi("POST", inOrganisation ? `/orgs/${owner}/repos` : "/user/repos", {
    name,
    private: true,
    auto_init: !empty,
    default_branch: "main",
  });
  const repository = `${owner}/${name}`;
  const api = (method: string, path: string, body?: object, by?: string) =>
    giteaApi(method, `/repos/${repository}${path}`, body, by);
  for (const [user, permission] of [
    ["bob", "write"],
    ["watcher", "write"],
    ["reader", "read"],
  ])
    await api("PUT", `/collaborators/${user}`, { permission });

  let serial = 0;
  /** The paths that may exist already, and are then updated. */
  const written = new Set<string>();
  const labelIds = new Map<string, number>();
  const idsOf = (labels: string[]) => labels.map((label) => labelIds.get(label));
  const commit = async (message: string, where: object, files: object = { [`file-${++serial}`]: message }) => {
    const changeOf = async ([path, text]) => {
      const address = `/contents/${path.split("/").map(encodeURIComponent).join("/")}?ref=${where.branch ?? "main"}`;
      const { sha } = written.has(path) ? await api("GET", address).catch(() => ({})) : {};
      written.add(path);
      return { operation: sha ? "update" : "create", path, sha, content: Buffer.from(text).toString("base64") };
    };
    const changes = await Promise.all(Object.entries(files).map(changeOf));
    return (await api("POST", "/contents", { message, files: changes, ...where })).commit.sha;
  };
  const forcePush = (branch: string) => {
    const git = gitIn(scratch());
    git("clone", "--branch", branch, `${url.replace("://", `://alice:${tokens.alice}@`)}/${repository}.git`, ".");
    git("commit", "--amend", "--message", `Amended ${++serial}`);
    git("push", "--force");
    return git("rev-parse", "HEAD").trim();
  };

  return {
    kind: "gitea" as const,
    apiUrl: `${url}/api/v1`,
    repository,
    token: tokens.watcher,
    mergeStyles: ["merge", "squash", "rebase", "rebase-merge", "fast-forward-only"],
    api,
    commit,
    now: Date.now,
    tick: () => sleep(1100),
    push: (title, files) => commit(title, { branch: "main" }, files),
    protect: ({ checks = [], approvals = 0 }) =>
      api("POST", "/branch_protections", {
        rule_name: "ma*",
        enable_push: true,
        enable_status_check: checks.length > 0,
        status_check_contexts: checks,
        required_approvals: approvals,
      }),
    status: (sha, context, state) =>
      api(
        "POST",
        `/statuses/${sha}`,
        state === "cancelled" ? { context, state: "failure", description: "Has been cancelled" } : { context, state },
      ),

    async openPull(title, { commits = 1, draft = false, body = "", files = undefined } = {}) {
      const branch = `work-${++serial}`;
      let head = await commit(`${title} 1`, { new_branch: branch }, files);
      for (let n = 2; n <= commits; n++) head = await commit(`${title} ${n}`, { branch });
      const { number } = await api("POST", "/pulls", {
        head: branch,
        base: "main",
        body,
        title: draft ? `WIP: ${title}` : title,
      });
      return { number, head, branch, title };
    },

    async pushTo(pull, { force = false, files = undefined } = {}) {
      pull.head = force ? forcePush(pull.branch) : await commit("Another try", { branch: pull.branch }, files);
      const isPushLogged = async () =>
        (await api("GET", `/issues/${pull.number}/timeline`)).some(({ body }) => body.includes(pull.head));
      await eventually(
        async () => (await isPushLogged()) && (await api("GET", `/pulls/${pull.number}`)).head.sha === pull.head,
        "the push",
      );
      return pull.head;
    },

    labelPull: ({ number }, label) => api("PUT", `/issues/${number}/labels`, { labels: idsOf([label]) }),
    markReady: (pull) => api("PATCH", `/pulls/${pull.number}`, { title: pull.title }),
    review: (pull, by, verdict) =>
      verdict === "request"
        ? api("POST", `/pulls/${pull.number}/requested_reviewers`, { reviewers: [by] })
        : api("POST", `/pulls/${pull.number}/reviews`, { event: REVIEW_EVENTS[verdict], body: "Read it." }, by),

    async merge(pull, style, { keepBranch = false } = {}) {
      const retryIfNotMergeable = (error) => (error.status === 405 ? false : Promise.reject(error));
      await eventually(
        () =>
          api("POST", `/pulls/${pull.number}/merge`, {
            Do: style,
            force_merge: true,
            delete_branch_after_merge: !keepBranch,
          }).catch(retryIfNotMergeable),
        "the merge",
      );
      return (await api("GET", `/pulls/${pull.number}`)).merge_commit_sha;
    },

    async defineLabels(...names) {
      const path = inOrganisation ? `/orgs/${owner}/labels` : `/repos/${repository}/labels`;
      for (const label of names)
        labelIds.set(label, (await giteaApi("POST", path, { name: label, color: "#cccccc" })).id);
    },
    defineMilestone: async (title, due_on) => (await api("POST", "/milestones", { title, due_on })).id,
    fileTicket: async (title, labels, details = {}) =>
      (await api("POST", "/issues", { title, labels: idsOf(labels), ...details })).number,
    setLabels: (number, labels) => api("PUT", `/issues/${number}/labels`, { labels: idsOf(labels) }),
    dependOn: (issue, index) => api("POST", `/issues/${issue}/dependencies`, { owner, repo: name, index }),
    dependenciesOf: async (issue) => (await api("GET", `/issues/${issue}/dependencies`)).map(({ number }) => number),
    issues: async () =>
      (await api("GET", "/issues?state=all&type=issues&limit=50"))
        .reverse()
        .map(({ number, title, body, state, labels, user }) => ({
          number,
          title,
          body,
          author: user.login,
          open: state === "open",
          labels: labels.map((label) => label.name),
        })),
    comments: async (number) => (await api("GET", `/issues/${number}/comments`)).map(({ body }) => body),
    createIssue: async (by, title, body) => (await api("POST", "/issues", { title, body }, by)).number,

    async editIssue(number, by, { open, body, labels }) {
      await api(
        "PATCH",
        `/issues/${number}`,
        { body, state: open === undefined ? undefined : open ? "open" : "closed" },
        by,
      );
      if (labels) await api("DELETE", `/issues/${number}/labels`, undefined, by);
    },
  };
}
