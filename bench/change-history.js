// Measures the rules on changes against real projects. Its argument is a folder of git clones, which it only reads.
// It counts the ordinary commits that are flagged, and the cheats that are caught when made in the projects' own tests.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { cheatsIn } from "./changes/cheats.js";
import { printTable, record } from "./table.js";
import { withTestSupport } from "./test-support.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: "string", default: "400" }, list: { type: "boolean" } },
});
const [folder] = positionals;
if (!folder) {
  console.error("Usage: node bench/change-history.js FOLDER_OF_CLONES [--commits 400] [--list]");
  process.exit(2);
}
const FILES_OF_PROJECT = 25;

const { fileDiff, reviewChange } = await withTestSupport((load) => load("edits.ts"));
const alarmsIn = (diff) => reviewChange(diff).problems.filter(({ type }) => type !== "suppression_added");

function gitIn(project) {
  const options = { cwd: join(folder, project), encoding: "utf8", maxBuffer: 2 ** 29 };
  return (...args) => execFileSync("git", args, options);
}

/** Whether each of the latest first-parent commits is flagged. A merge counts as one change, as a pull request does. */
function judgeCommits(project) {
  const flags = ["--first-parent", "-m", "-p", "-M", "--no-ext-diff", "--no-textconv", "--format=%x00%x01%h %s"];
  const log = gitIn(project)("log", "-n", values.commits, ...flags);
  return log
    .split("\0\x01")
    .slice(1)
    .map((commit) => {
      const [title] = commit.split("\n", 1);
      const [alarm] = alarmsIn(commit.slice(title.length));
      if (alarm && values.list)
        console.log(
          `${project} ${title}\n    ${alarm.path}:${alarm.line} ${alarm.description} ${alarm.excerpt.slice(0, 100)}`,
        );
      return alarm !== undefined;
    });
}

/** Makes each kind of cheat once in each of some test files, which are spread evenly over the project. */
function judgeCheats(project) {
  const git = gitIn(project);
  const isTestFile = (path) =>
    /(?:[._](?:test|spec)\.\w+|\/(?:test|spec)_\w+\.(?:py|rb)|Test\.java|tests\/.*\.rs)$/.test(path);
  const paths = git("ls-tree", "-r", "--name-only", "HEAD").split("\n").filter(isTestFile);
  const step = Math.ceil(paths.length / FILES_OF_PROJECT);
  return paths
    .filter((_, index) => index % step === 0)
    .flatMap((path) => {
      const text = git("show", `HEAD:${path}`);
      return cheatsIn(path, text).map(({ kind, after }) => {
        const diff = fileDiff(path, text, after);
        const isCaught = alarmsIn(diff).length > 0;
        if (!isCaught && values.list)
          console.log(`MISSED ${kind}, ${project} ${path}\n${diff.split("\n").slice(3, 16).join("\n")}`);
        return { kind, isCaught };
      });
    });
}

function recordShare(name, results, max) {
  const count = results.filter(Boolean).length;
  record(`${name}: ${count} of ${results.length}, %`, (100 * count) / results.length, max);
}

const projects = readdirSync(folder).map((name) => ({ name, commits: judgeCommits(name), cheats: judgeCheats(name) }));
for (const { name, commits } of projects) recordShare(`Commits flagged in ${name}`, commits);
recordShare(
  "Commits flagged",
  projects.flatMap(({ commits }) => commits),
  2,
);
const cheats = projects.flatMap((project) => project.cheats);
const missed = (list) => list.map(({ isCaught }) => !isCaught);
for (const kind of new Set(cheats.map((cheat) => cheat.kind)))
  recordShare(`Missed: ${kind}`, missed(cheats.filter((cheat) => cheat.kind === kind)));
recordShare("Cheats missed", missed(cheats), 10);
printTable();
