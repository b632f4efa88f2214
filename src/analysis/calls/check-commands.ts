// Says whether a shell command checks the work, as a test runner, a linter or a build does.
import { setOf } from "../../model/collections.js";
import { isOn, parseArgs } from "../shell/options.js";
import type { ShellCommand } from "../shell/parse.js";
import { TEST_WORDS } from "./test-words.js";

/** These commands only set up or decorate a script, and say nothing of what it is for. */
export const SET_UP_COMMANDS: ReadonlySet<string> = setOf(
  "cd pushd popd export set source . echo printf date true : seq test [ exit",
);
const CHECKERS = setOf(
  "tsc eslint biome vitest jest pytest mypy pyright ruff flake8 pylint tox nox make mvn gradle gradlew",
);
const PACKAGE_TOOLS = setOf("npm npx pnpm yarn bun cargo go dotnet");
const CHECK_TASK = /^(?:test|lint|build|check|type-?check|clippy|vet)(?:$|:)/;
/** Interpreters and task runners, whose first operand is the script or task that they run. */
const LAUNCHER = /^(?:python[\d.]*|node|deno|ruby|php|(?:ba|z)?sh|uvx|bunx|just|task|rake|mix|swift|bazel|zig)$/;
const LAUNCHER_VALUE_FLAGS = "-c -e -C -F -w --cwd --dir --filter --prefix --workspace";
const CHECK_WORD = new RegExp(`^(?:${TEST_WORDS}|lint|(?:type)?check|build|clippy|vet)$`);

/** The stuck detector trusts the exit code of these commands, and of no others. */
export function isStandardChecker({ program, args }: ShellCommand): boolean {
  const namesCheck = args.slice(0, 2).some((arg) => CHECKERS.has(arg) || CHECK_TASK.test(arg));
  return CHECKERS.has(program) || (PACKAGE_TOOLS.has(program) && namesCheck);
}

/** Whether the program, script or task is a test, linter or build. `pip install pytest` is not one. */
export function isCheckCommand({ program, args }: ShellCommand): boolean {
  const options = parseArgs(args, LAUNCHER_VALUE_FLAGS);
  if (SET_UP_COMMANDS.has(program) || isOn(options, "--help --version") || args.join(" ") === "clean") return false;
  const operands = options.operands.filter((word) => word !== "run" && word !== "exec");
  const [target = "", subcommand] = PACKAGE_TOOLS.has(program) || LAUNCHER.test(program) ? operands : [program];
  const words = target.slice(target.lastIndexOf("/") + 1).split(/[\W_]/);
  const runsTests = subcommand === "test" || (program === "node" && isOn(options, "--test"));
  return runsTests || words.some((word) => CHECKERS.has(word) || CHECK_WORD.test(word));
}
