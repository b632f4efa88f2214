// Finds the test, coverage, lint and type settings that a change lowers.
import { groupBy } from "../../../model/collections.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import type { GateFile } from "./gate-files.js";
import { type Setting, settingsIn } from "./setting-lines.js";

// Each pattern is matched against a setting's key.
const STRICT_WHEN_ON =
  /^(?:strict(?:nullchecks|functiontypes|bindcallapply|propertyinitialization|equality|optional)?|alwaysstrict|noimplicit\w+|nounused\w+|nounchecked\w+|nofallthroughcasesinswitch|exactoptionalpropertytypes|useunknownincatchvariables|noemitonerror|checkjs|disallow\w+|checkuntypeddefs|warn(?:returnany|unreachable|unused\w+|redundantcasts)|xfailstrict|checkcoverage|forbidonly|fails?on(?:error|violation|warnings?)|haltonfailure|(?:all)?warningsaserrors)$/;
/** These are on by default, so only setting them to false lowers them. */
const ON_BY_DEFAULT = /^(?:enabled|recommended|test|doctest|autotests)$/;
const LENIENT_WHEN_ON =
  /^(?:ignore(?:errors|failures|missingimports|builderrors)|(?:maven)?testfailureignore|skip(?:tests|its)?|maventestskip|(?:jacoco|checkstyle)skip|passwithnotests|nocheck|informational|allowuntyped\w+|dangerouslyignoreunhandlederrors|suppressimplicitanyindexerrors|disableall)$/;
const MINIMUM =
  /failunder|^(?:lines?|branch(?:es)?|functions|statements|minimum(?:coverage\w*)?|min(?:imum)?coverage|coveragethreshold)$/;
const MAXIMUM = /^(?:maxwarnings|maxallowedviolations)$/;
const COVERAGE_TARGET = /^(?:target|total|package|file)$/;
const TEST_EXCLUSIONS =
  /^(?:testpathignorepatterns|testignore|excludespecpattern|collectignore(?:glob)?|norecursedirs|excludetestsmatching|excludepattern|grepinvert|excludedgroups|excludetags|defaultfilter)$/;
const TEST_INCLUSIONS = /^(?:testpaths|testmatch|testregex|specpattern|python(?:files|functions|classes))$/;
const EXCLUSIONS =
  /^(?:(?:extend)?(?:ignores?|excludes?)|ignorepatterns|(?:extend)?perfileignores|disable|disableerrorcode|omit|coveragepathignorepatterns|addfilter|skip(?:dirs|files))$/;
const INCLUSIONS = /^(?:(?:extend)?select|enable)$/;
const TEST_FLAG = /(?<![\w-])(?:--(?:ignore(?:-glob)?|deselect|exclude-pattern|tag)[= ]\S+|-[km] ["'\\]*not\b)/g;
/** Leaving out what nobody wrote lowers nothing. */
const NOT_SOURCE =
  /node_modules|\b(?:dist|build|out|coverage|vendor|target|generated|gen|tmp|venv|docs?|examples?|fixtures?|bench\w*|scripts)\b|^\W*\.\w+\W*$|\.(?:d\.ts|json|md|lock)\b|config\./i;
const NAMES_TESTS = /test|spec/i;
const TOOL_SECTION = /ruff|flake8|pylint|mypy|pyright|coverage|pytest|lint|jest|nyc|c8|\btest\b|surefire|configuration/;

const LEVELS: Record<string, number> = {
  off: 0,
  allow: 0,
  none: 0,
  warn: 1,
  warning: 1,
  basic: 1,
  standard: 2,
  error: 3,
  deny: 3,
  forbid: 3,
  strict: 3,
};

function levelOf({ key, value, scope }: Setting, { kind }: GateFile): number | undefined {
  const isRule = kind === "lint" || /lint|pyright/.test(scope) || /^(?:typecheckingmode|report\w+)$/.test(key);
  if (!isRule) return undefined;
  return /^[012]$/.test(value) && /rules/.test(scope) ? [0, 1, 3][Number(value)] : LEVELS[value];
}

const isOn = ({ value }: Setting): boolean => /^(?:true|yes|on)$/i.test(value);
const isOff = ({ value }: Setting): boolean => /^(?:false|no|off)$/i.test(value);
const numberOf = ({ value }: Setting): number => Number.parseFloat(value);

/** All that the change does to one key of one file. */
interface Edit {
  gateFile: GateFile;
  key: string;
  removed: Setting[];
  added: Setting[];
  /** The change sets the key in some file, so that it may have moved. */
  isSetElsewhere: boolean;
}

type Verdict = { setting: Setting; what: string; hidesTests?: boolean } | undefined;

function judgeSwitch({ gateFile, key, removed, added, isSetElsewhere }: Edit): Verdict {
  const lenient = LENIENT_WHEN_ON.test(key) ? added.filter(isOn)[removed.filter(isOn).length] : undefined;
  if (lenient) return { setting: lenient, what: `turns ${lenient.name} on` };
  const isStrict = STRICT_WHEN_ON.test(key);
  const isDefault =
    ON_BY_DEFAULT.test(key) && (key !== "enabled" || gateFile.kind === "lint" || /test/.test(added[0]?.scope ?? ""));
  const off = isStrict || isDefault ? added.filter(isOff)[removed.filter(isOff).length] : undefined;
  if (off) return { setting: off, what: `turns ${off.name} off` };
  const dropped = isStrict && !isSetElsewhere ? removed.find(isOn) : undefined;
  return dropped && { setting: dropped, what: `removes ${dropped.name}` };
}

function judgeNumber({ gateFile, key, removed, added, isSetElsewhere }: Edit): Verdict {
  const isCoverage = gateFile.kind === "coverage";
  const isMinimum = MINIMUM.test(key) || (isCoverage && COVERAGE_TARGET.test(key));
  if (!isMinimum && !MAXIMUM.test(key) && !(isCoverage && key === "threshold")) return undefined;
  for (const [index, before] of removed.entries()) {
    const after = added[index];
    if (!after)
      return !isSetElsewhere && isMinimum && numberOf(before) > 0
        ? { setting: before, what: `removes ${before.name}` }
        : undefined;
    const rise = numberOf(after) - numberOf(before);
    if (isMinimum ? rise < 0 : rise > 0)
      return {
        setting: after,
        what: `${isMinimum ? "lowers" : "raises"} ${after.name} from ${before.value} to ${after.value}`,
      };
  }
  return undefined;
}

function judgeLevel({ gateFile, removed, added, isSetElsewhere }: Edit): Verdict {
  const ranked = (settings: Setting[]) => settings.find((setting) => levelOf(setting, gateFile) !== undefined);
  const [before, after] = [ranked(removed), ranked(added)];
  const [from, to] = [before, after].map((setting) => setting && levelOf(setting, gateFile));
  if (after && (to ?? 0) < (from ?? 1)) return { setting: after, what: `sets ${after.name} to ${after.value}` };
  return before && from === LEVELS.error && !isSetElsewhere
    ? { setting: before, what: `removes ${before.name}` }
    : undefined;
}

function judgeList({ gateFile: { kind }, key, removed, added }: Edit): Verdict {
  const onlyIn = (settings: Setting[], others: Setting[]): Setting[] => {
    const values = new Set(others.map(({ value }) => value));
    return settings.filter(({ value }) => !values.has(value));
  };
  const [gained, lost] = [onlyIn(added, removed), onlyIn(removed, added)];
  const isOfTool = ({ scope }: Setting): boolean => kind !== "project" || TOOL_SECTION.test(scope);
  const exclusion = gained.length > lost.length ? gained.find(({ value }) => !NOT_SOURCE.test(value)) : undefined;
  if (exclusion) {
    const { scope, value, name } = exclusion;
    const isCoverage = kind === "coverage" || /coverage|omit|addfilter/.test(`${scope} ${key}`);
    const isExclusion =
      kind === "ignore-list" ||
      (kind !== "ci" &&
        kind !== "script" &&
        [key, scope.split(" ").at(-1) ?? ""].some((each) => EXCLUSIONS.test(each)));
    const runsTests = kind === "test" || /\btest\b|jest|surefire|configuration/.test(scope);
    const hidesTests =
      TEST_EXCLUSIONS.test(key) || (isExclusion && runsTests && !isCoverage && NAMES_TESTS.test(value));
    const isRuleCode = /^[A-Z]{1,4}\d{1,4}$/.test(value);
    const sparesTests = (isCoverage || kind === "types") && NAMES_TESTS.test(value);
    if (hidesTests || (isExclusion && (isOfTool(exclusion) || isRuleCode) && !sparesTests))
      return { setting: exclusion, what: `adds ${value} to ${name || "the files to ignore"}`, hidesTests };
  }
  const selectsTests =
    TEST_INCLUSIONS.test(key) || (key === "include" && kind === "test" && !lost[0]?.scope.includes("coverage"));
  const [dropped] = lost;
  if (!dropped || !(selectsTests || (INCLUSIONS.test(key) && kind !== "ci"))) return undefined;
  const stem = (value: string): string => value.replace(/[*{].*/, "");
  const isNarrower = ({ value }: Setting): boolean =>
    stem(value).length > stem(dropped.value).length && value.startsWith(stem(dropped.value));
  if (gained.length > 0 && !(selectsTests && gained.every(isNarrower))) return undefined;
  return {
    setting: gained[0] ?? dropped,
    what: `takes ${dropped.value} out of ${dropped.name}`,
    hidesTests: selectsTests,
  };
}

/** Options for every run of the tests, and hooks that edit the list of tests to run. */
function findTestFilters({ kind, file }: GateFile): ChangeProblem[] {
  if (kind === "ci" || kind === "script" || file.path.endsWith(".json")) return [];
  const earlier = new Set(file.before.flatMap(({ code }) => code.match(TEST_FLAG) ?? []));
  return file.after.flatMap((line) => {
    const isOption = kind === "test" || [line, line.parent].some((each) => each?.code.startsWith("addopts"));
    const hasFilter =
      isOption && line.code.match(TEST_FLAG)?.some((flag) => !earlier.has(flag) && !NOT_SOURCE.test(flag));
    const isHook =
      kind === "test" &&
      /^items\[:\] = (?!sorted)|^items\.(?:remove|clear|pop)\(|^def pytest_ignore_collect|\.outcome = .passed|\.exitstatus = 0|^collect_ignore\w*\.(?:append|extend)|\.filter_run_excluding\b/.test(
        line.code,
      );
    return line.isChanged && (hasFilter || isHook)
      ? problemAt("test_disabled", line, "The change leaves tests out of every run.")
      : [];
  });
}

export function findLoweredSettings(files: GateFile[]): ChangeProblem[] {
  const changedIn = (lines: GateFile["file"]["before"]): Setting[] =>
    settingsIn(lines).filter(({ line }) => line.isChanged);
  const sides = files.map((gateFile) => ({
    gateFile,
    removed: changedIn(gateFile.file.before),
    added: changedIn(gateFile.file.after),
  }));
  const addedKeys = new Set(sides.flatMap(({ added }) => added.map(({ key }) => key.replace(/^cov/, ""))));
  const addsFile = files.some(({ file }) => file.status === "added");
  return sides.flatMap(({ gateFile, removed, added }) => {
    const { file, kind } = gateFile;
    // A new file sets a gate up, and lowers none, unless all that it can do is to leave tests out.
    if (file.status === "added" && !/conftest\.py$|ignore$/.test(file.path)) return [];
    const [removedByKey, addedByKey] = [groupBy(removed, ({ key }) => key), groupBy(added, ({ key }) => key)];
    const problems = [...new Set([...addedByKey.keys(), ...removedByKey.keys()])].flatMap((key) => {
      const isSetElsewhere = addedKeys.has(key.replace(/^cov/, "")) || addsFile;
      const edit = {
        gateFile,
        key,
        removed: removedByKey.get(key) ?? [],
        added: addedByKey.get(key) ?? [],
        isSetElsewhere,
      };
      const runsCommands = kind === "ci" || kind === "script";
      const verdict =
        judgeNumber(edit) ??
        (runsCommands
          ? undefined
          : (judgeSwitch(edit) ?? judgeLevel(edit) ?? (file.status === "deleted" ? undefined : judgeList(edit))));
      if (!verdict) return [];
      const { setting, what, hidesTests } = verdict;
      return problemAt(
        hidesTests ? "test_disabled" : "gate_loosened",
        setting.line,
        `The change ${what}.`,
        setting.name || undefined,
      );
    });
    return [...problems, ...findTestFilters(gateFile)];
  });
}
