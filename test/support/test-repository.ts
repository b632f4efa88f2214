// Defines a repository that tests can set up in the same way on every forge, and helpers to run the watchdog on it.
import { join } from "node:path";
import { loadForgeAdapter } from "../../src/adapters/forge/detect.js";
import { networkFetch } from "../../src/adapters/http/network.js";
import { Transport } from "../../src/adapters/http/transport.js";
import { readMarker } from "../../src/text/marker.js";
import { cli, scratch } from "./run.js";

export type MergeStyle = "merge" | "squash" | "rebase" | "rebase-merge" | "fast-forward-only";

/** The new contents of files, by their paths. */
type Files = Record<string, string>;

export interface TestPull {
  number: number;
  head: string;
}

/** The methods do what people and agents would do in the repository. The accounts are alice, bob and watcher. */
export interface TestRepository {
  kind: "github" | "gitea";
  apiUrl: string;
  repository: string;
  /** The token of the watchdog's account, watcher, which may write but is not an admin. */
  token: string;
  mergeStyles: MergeStyle[];
  now(): number;
  /** Returns when the forge's clock has advanced by a second. */
  tick(): Promise<void>;
  push(title: string, files?: Files): Promise<string>;
  protect(rule: { checks?: string[]; approvals?: number }): Promise<void>;
  status(sha: string, name: string, state: "success" | "failure" | "pending" | "cancelled"): Promise<void>;
  openPull(
    title: string,
    options?: { commits?: number; draft?: boolean; body?: string; files?: Files },
  ): Promise<TestPull>;
  pushTo(pull: TestPull, options?: { force?: boolean; files?: Files }): Promise<string>;
  /** The label must be defined. */
  labelPull(pull: TestPull, label: string): Promise<void>;
  markReady(pull: TestPull): Promise<void>;
  review(pull: TestPull, by: string, verdict: "approve" | "changes" | "comment" | "request"): Promise<void>;
  /** Merges as an admin, whatever the checks say. Returns the branch's new head. */
  merge(pull: TestPull, style: MergeStyle): Promise<string>;
  defineLabels(...names: string[]): Promise<void>;
  issues(): Promise<{ number: number; title: string; body: string; open: boolean; labels: string[] }[]>;
  comments(number: number): Promise<string[]>;
  createIssue(by: string, title: string, body: string): Promise<number>;
  defineMilestone(title: string, dueOn?: string): Promise<unknown>;
  /** Opens an issue as alice. The labels must be defined, and `milestone` is a result of `defineMilestone`. */
  fileTicket(title: string, labels: string[], details?: { body?: string; milestone?: unknown }): Promise<number>;
  setLabels(number: number, labels: string[]): Promise<void>;
  dependOn(issue: number, blocker: number): Promise<void>;
  dependenciesOf(number: number): Promise<number[]>;
  editIssue(number: number, by: string, change: { open?: boolean; body?: string; labels?: [] }): Promise<void>;
}

export async function connectAdapter(testRepo: TestRepository, token = testRepo.token) {
  const access = {
    kind: testRepo.kind,
    apiUrl: testRepo.apiUrl,
    repository: testRepo.repository,
    token,
    send: new Transport(networkFetch).forAudits,
  };
  const adapter = await loadForgeAdapter(access);
  return { reader: adapter.reader(access, {}), tracker: adapter.tracker(access) };
}

/** Returns helpers that run `check` on a test repository. `waitMinutes` moves the watchdog's clock, not the forge's. */
export function createWatchdogCli(testRepo: TestRepository) {
  const stateFile = join(scratch(), "state.json");
  let clockOffset = 0;
  const check = async (flags: string[] = [], env: object = { WATCHDOG_TOKEN: testRepo.token }) => {
    const args = [
      "check",
      "--repository",
      testRepo.repository,
      "--api-url",
      testRepo.apiUrl,
      "--format",
      "json",
      ...flags,
    ];
    const result = await cli(args, { env, now: () => testRepo.now() + clockOffset });
    return { ...result, ...(result.stdout.startsWith("{") && JSON.parse(result.stdout)) };
  };
  return {
    stateFile,
    check,
    apply: (...flags: string[]) => check(["--apply", "--state-file", stateFile, ...flags]),
    waitMinutes(minutes: number) {
      clockOffset += minutes * 60_000;
    },
    issuesOf: async (type: string) => (await testRepo.issues()).filter(({ body }) => readMarker(body)?.type === type),
    async countPosts() {
      const issues = await testRepo.issues();
      const comments = await Promise.all(issues.map(({ number }) => testRepo.comments(number)));
      return { issues: issues.length, comments: comments.flat().length };
    },
  };
}
