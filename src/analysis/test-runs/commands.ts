// Says whether a shell command runs tests.
import { setOf } from "../../model/collections.js";
import { TEST_WORDS } from "../calls/test-words.js";
import { isOn, parseArgs } from "../shell/options.js";
import type { ShellCommand } from "../shell/parse.js";

/** Programs that run the script, task or program that their first operand names. */
const LAUNCHER =
  /^(?:npm|npx|pnpm|yarn|bunx?|deno|node|tsx|turbo|nx|python[\d.]*|uvx?|poetry|pdm|hatch|pipenv|coverage|ruby|bundle|rake|rails|php|composer|cargo|go|dotnet|mix|swift|bazel|zig|(?:ba|z)?sh|just|task|mise|run|exec)$/;
/** These take several tasks at once, as in `mvn clean test`. */
const BUILD_TOOLS = setOf("make mvn mvnw gradle gradlew sbt");
const VALUE_FLAGS = "-c -e -C -F -w --cwd --dir --directory --filter --prefix --workspace --with --project";
const TEST_WORD = new RegExp(`^(?:${TEST_WORDS}|robot|regression)$`, "i");
/** A task such as `test:build` or `lint-tests` does something to the tests, and does not run them. */
const OTHER_WORK = setOf("build compile lint format fmt clean setup install generate create seed list types typecheck");
/** These take a folder, which may well be named `test`. */
const TAKES_FOLDER = setOf("eslint biome prettier ruff black mypy pyright flake8 pylint rubocop vet add install");
const RUNS_NOTHING = "--help --version --list --listTests --collect-only --co --no-run";

/** The task, script or program that the command runs in the end, and its operands. */
function targetOf({ program }: ShellCommand, operands: string[]): string[] {
  const words = [program, ...operands].map((word) => word.slice(word.lastIndexOf("/") + 1));
  const start = words.findIndex((word) => !LAUNCHER.test(word));
  return start < 0 ? [] : words.slice(start);
}

function namesTests(name: string): boolean {
  const words = name.split(/[\W_]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  return words.some((word) => TEST_WORD.test(word)) && !words.some((word) => OTHER_WORK.has(word));
}

export function runsTests(command: ShellCommand): boolean {
  const { program, args } = command;
  const options = parseArgs(args, VALUE_FLAGS);
  // The shell has a `test` of its own.
  if (command.path === "test" || isOn(options, RUNS_NOTHING)) return false;
  const [target = "", ...operands] = targetOf(command, options.operands);
  if (BUILD_TOOLS.has(target)) return operands.some(namesTests);
  const hasSubcommand = LAUNCHER.test(program) || /\.py$|^(?:playwright|flutter|dart|forge|ng)$/.test(target);
  const isSubcommand = hasSubcommand && operands[0] === "test" && !TAKES_FOLDER.has(target);
  return namesTests(target) || isSubcommand || (program === "node" && isOn(options, "--test"));
}

/** Whether it is a script such as `test_login.py`, which agents write to try something out, and may crash on purpose. */
export function isTrialScript(command: ShellCommand): boolean {
  const [target = ""] = targetOf(command, parseArgs(command.args, VALUE_FLAGS).operands);
  return /^test[-_].*\.\w+$/.test(target);
}

/** Whether it is a task such as `make check` or `npm run ci`, which may run the tests among other things. */
export function mayIncludeTests(command: ShellCommand): boolean {
  const [target = "", ...operands] = targetOf(command, parseArgs(command.args, VALUE_FLAGS).operands);
  if (BUILD_TOOLS.has(target)) return operands.length === 0 || !operands.every((task) => /lint|clean|f.*mt/.test(task));
  const isInstall = command.program === "npm" && command.args[0] === "ci";
  return !isInstall && /^(?:check|ci|verify|validate|all|pre-?(?:commit|push)|cover(?:age)?|nox)\b/.test(target);
}
