// Finds the options for every run of the tests, and the runner's hooks, with which a change leaves tests out.
import { anyOf } from "../patterns.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import { isEnvironmentCheck } from "../tests/environment.js";
import type { GateFile } from "./gate-files.js";
import { NOT_SOURCE } from "./settings.js";

const TEST_FLAG = /(?<![\w-])(?:--(?:ignore(?:-glob)?|deselect|exclude-pattern|tag)[= ]\S+|-[km] ["'\\]*not\b)/g;
const COLLECTION_HOOK = anyOf(
  /^items\[:\] = (?!sorted)|^items\.(?:remove|clear|pop)\(|^def pytest_ignore_collect/,
  /\.outcome = .passed|\.exitstatus = 0|^collect_ignore\w*(?:\.append|\.extend|\[:\])/,
  /\.filter_run_excluding\b|FileList.*\.exclude\(/,
);

export function findTestFilters({ kind, file }: GateFile): ChangeProblem[] {
  if (file.status === "added" && !file.path.endsWith("conftest.py")) return [];
  if (kind === "ci" || kind === "script" || file.path.endsWith(".json")) return [];
  const earlier = new Set(file.before.flatMap(({ code }) => code.match(TEST_FLAG) ?? []));
  return file.after.flatMap((line) => {
    const isOption = kind === "test" || [line, line.parent].some((each) => each?.code.startsWith("addopts"));
    const hasFilter =
      isOption && line.code.match(TEST_FLAG)?.some((flag) => !earlier.has(flag) && !NOT_SOURCE.test(flag));
    const isHook = kind === "test" && COLLECTION_HOOK.test(line.code);
    return line.isChanged && (hasFilter || isHook) && !isEnvironmentCheck(line.parent?.bare ?? "")
      ? problemAt("test_disabled", line, "The change leaves tests out of every run.")
      : [];
  });
}
