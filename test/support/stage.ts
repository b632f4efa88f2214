import { join } from "node:path";
import { adapterFor } from "../../src/adapters/detect.js";
import { networkFetch } from "../../src/adapters/http/network.js";
import { Transport } from "../../src/adapters/http/transport.js";
import { readMarker } from "../../src/text/marker.js";
import { cli, scratch } from "./run.js";

export type MergeStyle = "merge" | "squash" | "rebase" | "rebase-merge" | "fast-forward-only";

export interface StagePull {
  number: number;
  head: string;
}

/** A repository on some forge, and what its people and agents can do there. The accounts are alice, bob and watcher. */
export interface Stage {
  kind: "github" | "gitea";
  apiUrl: string;
  repository: string;
  /** watcher's, who may write but is no admin. */
  token: string;
  mergeStyles: MergeStyle[];
  now(): number;
  /** Lets the forge's clock reach another second. */
  tick(): Promise<void>;
  push(title: string, files?: Record<string, string>): Promise<string>;
  protect(rule: { checks?: string[]; approvals?: number }): Promise<void>;
  status(sha: string, name: string, state: "success" | "failure" | "pending" | "cancelled"): Promise<void>;
  openPull(title: string, options?: { commits?: number; draft?: boolean; body?: string }): Promise<StagePull>;
  pushTo(pull: StagePull, options?: { force?: boolean }): Promise<string>;
  markReady(pull: StagePull): Promise<void>;
  review(pull: StagePull, by: string, verdict: "approve" | "changes" | "comment" | "request"): Promise<void>;
  /** As an admin, whatever the checks say. Gives the branch's new head. */
  merge(pull: StagePull, style: MergeStyle): Promise<string>;
  defineLabels(...names: string[]): Promise<void>;
  issues(): Promise<{ number: number; title: string; body: string; open: boolean; labels: string[] }[]>;
  comments(number: number): Promise<string[]>;
  createIssue(by: string, title: string, body: string): Promise<number>;
  defineMilestone(title: string, dueOn?: string): Promise<unknown>;
  /** As alice. The labels must be defined, and `milestone` is what `defineMilestone` gave. */
  fileTicket(title: string, labels: string[], details?: { body?: string; milestone?: unknown }): Promise<number>;
  setLabels(number: number, labels: string[]): Promise<void>;
  dependOn(issue: number, blocker: number): Promise<void>;
  dependenciesOf(number: number): Promise<number[]>;
  editIssue(number: number, by: string, change: { open?: boolean; body?: string; labels?: [] }): Promise<void>;
}

export async function adapterOn(stage: Stage, token = stage.token) {
  const access = {
    kind: stage.kind,
    apiUrl: stage.apiUrl,
    repository: stage.repository,
    token,
    send: new Transport(networkFetch).forAudits,
  };
  const adapter = await adapterFor(access);
  return { reader: adapter.reader(access, {}), tracker: adapter.tracker(access) };
}

/** Runs `check` against a stage, with a clock that can be put ahead of the forge's. */
export function watcherOf(stage: Stage) {
  const stateFile = join(scratch(), "state.json");
  let ahead = 0;
  const check = async (flags: string[] = [], env: object = { WATCHDOG_TOKEN: stage.token }) => {
    const args = ["check", "--repository", stage.repository, "--api-url", stage.apiUrl, "--format", "json", ...flags];
    const result = await cli(args, { env, now: () => stage.now() + ahead });
    return { ...result, ...(result.stdout.startsWith("{") && JSON.parse(result.stdout)) };
  };
  return {
    stateFile,
    check,
    apply: (...flags: string[]) => check(["--apply", "--state-file", stateFile, ...flags]),
    wait(minutes: number) {
      ahead += minutes * 60_000;
    },
    issuesOf: async (type: string) => (await stage.issues()).filter(({ body }) => readMarker(body)?.type === type),
    /** How many issues and comments there are. */
    async noise() {
      const issues = await stage.issues();
      const comments = await Promise.all(issues.map(({ number }) => stage.comments(number)));
      return { issues: issues.length, comments: comments.flat().length };
    },
  };
}
