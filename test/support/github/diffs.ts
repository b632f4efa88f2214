// Answers the fake GitHub's requests for the diff of a commit or a pull request.
import { diffBetween } from "../diffs.js";
import type { Repository } from "./repository.js";

const MAX = { lines: 20_000, files: 300 };

function answerDiff(repo: Repository, from: string, to: string, { accept = "" }) {
  if (!/^application\/vnd\.github(?:\.v3)?\.diff$/.test(accept)) throw new Error(`A diff was asked for as ${accept}`);
  const diff = diffBetween(repo.commits.get(from)?.files ?? {}, repo.commits.get(to).files);
  if (diff.split("\n").length > MAX.lines || diff.split(/^diff --git /m).length - 1 > MAX.files) {
    const errors = [{ resource: "PullRequest", field: "diff", code: "too_large" }];
    return { status: 406, json: { message: "The diff is over the limit.", errors } };
  }
  return { status: 200, headers: { "content-type": `${accept}; charset=utf-8` }, bytes: Buffer.from(diff) };
}

export const DIFF_ROUTES = {
  "GET /commits/{ref}": [
    "contents",
    ({ repo, id, headers }) => answerDiff(repo, repo.commits.get(id).parents[0], id, headers),
  ],
  "GET /pulls/{pull_number}": [
    "pull-requests",
    ({ repo, id, headers }) => {
      const { from, head } = repo.pulls.find(({ number }) => number === Number(id));
      return answerDiff(repo, from, head, headers);
    },
  ],
};
