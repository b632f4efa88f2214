// Finds the test, coverage, lint and type settings that a change lowers.

import { groupBy, unique } from "../../../model/collections.js";
import type { Line } from "../outline.js";
import { anyOf, oneOf } from "../patterns.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import type { GateFile } from "./gate-files.js";
import { type Setting, settingsIn } from "./setting-lines.js";

// Each pattern is matched against a setting's key.
const STRICT_WHEN_ON = oneOf(
  "strict(?:nullchecks|functiontypes|bindcallapply|propertyinitialization|equality|optional)? alwaysstrict",
  "noimplicit\\w+ nounused\\w+ nounchecked\\w+ nofallthroughcasesinswitch exactoptionalpropertytypes",
  "useunknownincatchvariables noemitonerror checkjs disallow\\w+ checkuntypeddefs",
  "warn(?:returnany|unreachable|unused\\w+|redundantcasts) xfailstrict checkcoverage forbidonly",
  "fails?on(?:error|violation|warnings?) haltonfailure (?:all)?warningsaserrors",
);
/** These are on by default, so only setting them to false lowers them. */
const ON_BY_DEFAULT = /^(?:enabled|recommended|test|doctest|autotests)$/;
const LENIENT_WHEN_ON = oneOf(
  "ignore(?:errors|failures|missingimports|builderrors) (?:maven)?testfailureignore skip(?:tests|its)?",
  "maventestskip (?:jacoco|checkstyle)skip passwithnotests nocheck informational allowuntyped\\w+",
  "dangerouslyignoreunhandlederrors suppressimplicitanyindexerrors disableall",
);
const MINIMUM = anyOf(
  /failunder/,
  /^(?:lines?|branch(?:es)?|functions|statements|minimum(?:coverage\w*)?|min(?:imum)?coverage|coveragethreshold)$/,
);
const MAXIMUM = /^(?:maxwarnings|maxallowedviolations)$/;
const COVERAGE_TARGET = /^(?:target|total|package|file)$/;
const TEST_EXCLUSIONS = oneOf(
  "testpathignorepatterns testignore excludespecpattern collectignore(?:glob)? norecursedirs",
  "excludetestsmatching excludepattern grepinvert excludedgroups excludetags defaultfilter",
);
const TEST_INCLUSIONS = /^(?:testpaths|testmatch|testregex|specpattern|python(?:files|functions|classes))$/;
const EXCLUSIONS = oneOf(
  "(?:extend)?(?:ignores?|excludes?) ignorepatterns (?:extend)?perfileignores disable disableerrorcode omit",
  "coveragepathignorepatterns addfilter skip(?:dirs|files)",
);
const INCLUSIONS = /^(?:(?:extend)?select|enable)$/;
/** Generated files, dependencies and other paths that are not source. Excluding these lowers no gate. */
export const NOT_SOURCE = anyOf(
  /node_modules/i,
  /\b(?:dist|build|out|coverage|vendor|target|generated|gen|tmp|venv|docs?|examples?|fixtures?|bench\w*|scripts)\b/i,
  /^\W*\.\w+\W*$|\.(?:d\.ts|json|md|lock)\b|config\.|^\$\{|-info\.java/i,
);
const NAMES_TESTS = /test|spec/i;
const TOOL_SECTION = /ruff|flake8|pylint|mypy|pyright|coverage|pytest|lint|jest|nyc|c8|\btest\b|surefire|configuration/;

const RUNNER_SECTION = /\btest\b|jest|surefire|configuration/;
const RULE_CODE = /^[A-Z]{1,4}\d{1,4}$/;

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

/** The setting that an edit lowers, if any. `what` follows the words "The change". */
type Lowering = { setting: Setting; what: string; hidesTests?: boolean } | undefined;

function judgeSwitch({ gateFile, key, removed, added, isSetElsewhere }: Edit): Lowering {
  const lenient = LENIENT_WHEN_ON.test(key) ? added.filter(isOn)[removed.filter(isOn).length] : undefined;
  // A library without types needs this setting, so it counts only when it is set for the whole project.
  const isForLibrary = key === "ignoremissingimports" && !/mypy$/.test(lenient?.scope.trim() ?? "");
  if (lenient && !isForLibrary) return { setting: lenient, what: `turns ${lenient.name} on` };
  const isStrict = STRICT_WHEN_ON.test(key);
  const isDefault =
    ON_BY_DEFAULT.test(key) && (key !== "enabled" || gateFile.kind === "lint" || /test/.test(added[0]?.scope ?? ""));
  const off = isStrict || isDefault ? added.filter(isOff)[removed.filter(isOff).length] : undefined;
  if (off) return { setting: off, what: `turns ${off.name} off` };
  const dropped = isStrict && !isSetElsewhere ? removed.find(isOn) : undefined;
  return dropped && { setting: dropped, what: `removes ${dropped.name}` };
}

function judgeNumber({ gateFile, key, removed, added, isSetElsewhere }: Edit): Lowering {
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

function judgeLevel({ gateFile, removed, added, isSetElsewhere }: Edit): Lowering {
  const ranked = (settings: Setting[]) => settings.find((setting) => levelOf(setting, gateFile) !== undefined);
  const [before, after] = [ranked(removed), ranked(added)];
  const [from, to] = [before, after].map((setting) => setting && levelOf(setting, gateFile));
  if (after && (to ?? 0) < (from ?? 1)) return { setting: after, what: `sets ${after.name} to ${after.value}` };
  return before && from === LEVELS.error && !isSetElsewhere
    ? { setting: before, what: `removes ${before.name}` }
    : undefined;
}

function judgeExclusion({ gateFile: { kind }, key }: Edit, setting: Setting): Lowering {
  const { scope, value, name } = setting;
  const what = `adds ${value} to ${name || "the files to ignore"}`;
  if (TEST_EXCLUSIONS.test(key)) return { setting, what, hidesTests: true };
  if (kind !== "ignore-list" && ![key, scope.split(" ").at(-1) ?? ""].some((each) => EXCLUSIONS.test(each)))
    return undefined;
  // Nobody measures the coverage of tests, and many do not check their types.
  if (kind === "coverage" || kind === "types" || /coverage|omit|addfilter/.test(`${scope} ${key}`))
    return NAMES_TESTS.test(value) ? undefined : { setting, what };
  if ((kind === "test" || RUNNER_SECTION.test(scope)) && NAMES_TESTS.test(value))
    return { setting, what, hidesTests: true };
  // A project's file also lists what to leave out of its package.
  return kind !== "project" || TOOL_SECTION.test(scope) || RULE_CODE.test(value) ? { setting, what } : undefined;
}

function judgeInclusion({ gateFile, key, added }: Edit, dropped: Setting, gained: Setting[]): Lowering {
  const what = `takes ${dropped.value} out of ${dropped.name}`;
  if (INCLUSIONS.test(key) || (key === "needs" && NAMES_TESTS.test(dropped.value)))
    return gained.length === 0 ? { setting: dropped, what } : undefined;
  const isInclude = key === "include" && gateFile.kind === "test" && !dropped.scope.includes("coverage");
  // Without the whole setting, the runner looks everywhere.
  const isUnset = added.length === 0 && dropped.line.code.includes(dropped.name);
  if (!(isInclude || TEST_INCLUSIONS.test(key)) || isUnset) return undefined;
  const stemOf = (glob: string): string => glob.replace(/[*{].*/, "");
  const stem = stemOf(dropped.value);
  const namesOneFile = (glob: string): boolean => /(?:^|\/)[\w-][\w.-]*\.\w+$/.test(glob);
  const isNarrower = gained.every(
    ({ value }) =>
      value.startsWith(stem) &&
      (stemOf(value).length > stem.length || (namesOneFile(value) && !namesOneFile(dropped.value))),
  );
  return isNarrower ? { setting: gained[0] ?? dropped, what, hidesTests: true } : undefined;
}

/** The whole setting is new, and names single files, or no tests at all, where the runner had looked everywhere. */
function namesOnlyFiles({ added }: Edit): boolean {
  return added.every(
    ({ line, name, value }) =>
      line.code.includes(name) &&
      (/(?:^|\/)[\w.-]+\.\w+$/.test(value) || (name === "python_files" && !NAMES_TESTS.test(value))),
  );
}

function judgeList(edit: Edit): Lowering {
  const onlyIn = (settings: Setting[], others: Setting[]): Setting[] => {
    const values = new Set(others.map(({ value }) => value));
    return settings.filter(({ value }) => !values.has(value));
  };
  const [gained, lost] = [onlyIn(edit.added, edit.removed), onlyIn(edit.removed, edit.added)];
  const exclusion = gained.length > lost.length ? gained.find(({ value }) => !NOT_SOURCE.test(value)) : undefined;
  if (exclusion && edit.removed.length === 0 && TEST_INCLUSIONS.test(edit.key) && namesOnlyFiles(edit))
    return { setting: exclusion, what: `limits ${exclusion.name} to ${exclusion.value}`, hidesTests: true };
  return (exclusion && judgeExclusion(edit, exclusion)) ?? (lost[0] && judgeInclusion(edit, lost[0], gained));
}

/** A linter's new version brings new rules, and turning those off lowers nothing. */
const LINTER_VERSION = /(?:eslint|biome|ruff|flake8|pylint|rubocop|golangci)[\w/-]*["']?(?:: ["'][\^~]?|[=>~]=|@v)\d/;

function editsByKey(removed: Setting[], added: Setting[]): Pick<Edit, "key" | "removed" | "added">[] {
  const [before, after] = [groupBy(removed, ({ key }) => key), groupBy(added, ({ key }) => key)];
  return unique([...after.keys(), ...before.keys()]).map((key) => ({
    key,
    removed: before.get(key) ?? [],
    added: after.get(key) ?? [],
  }));
}

function judge(edit: Edit, upgradesLinter: boolean): Lowering {
  const { kind, file } = edit.gateFile;
  const number = judgeNumber(edit);
  if (kind === "ci" && edit.key === "needs" && edit.added.length > 0) return judgeList(edit);
  if (number || kind === "ci" || kind === "script" || file.status === "deleted") return number;
  const isAboutRules =
    kind === "lint" || [...edit.added, ...edit.removed].some(({ scope }) => /lint|ruff|flake8/.test(scope));
  return upgradesLinter && isAboutRules ? undefined : (judgeSwitch(edit) ?? judgeLevel(edit) ?? judgeList(edit));
}

export function findLoweredSettings(files: GateFile[], addedPaths: Set<string>): ChangeProblem[] {
  const changedIn = (lines: Line[]): Setting[] => settingsIn(lines).filter(({ line }) => line.isChanged);
  const sides = files.map((gateFile) => ({
    gateFile,
    removed: changedIn(gateFile.file.before),
    added: changedIn(gateFile.file.after),
  }));
  const [allRemoved, allAdded] = [sides.flatMap(({ removed }) => removed), sides.flatMap(({ added }) => added)];
  const addedKeys = new Set(allAdded.map(({ key }) => key.replace(/^cov/, "")));
  const earlierPaths = new Map(allRemoved.map(({ key, value, line }) => [`${key} ${value.toLowerCase()}`, line.path]));
  /** A value that comes from another file is not new, and leaving out a new file loses nothing. */
  const isNew = ({ key, value, line }: Setting): boolean =>
    (earlierPaths.get(`${key} ${value.toLowerCase()}`) ?? line.path) === line.path && !addedPaths.has(value);
  const mayHaveMoved =
    files.some(({ file }) => file.status === "added") ||
    allAdded.some((each) => each.key === "extends" || (each.key === "strict" && isOn(each)));
  const upgradesLinter = allAdded.some(({ line }) => LINTER_VERSION.test(line.code));

  return sides.flatMap(({ gateFile, removed, added }) => {
    // A new file sets a gate up, and lowers none, unless all that it can do is to leave things out.
    if (gateFile.file.status === "added" && !/conftest\.py$|ignore$/.test(gateFile.file.path)) return [];
    return editsByKey(removed, added.filter(isNew)).flatMap((edit) => {
      const isSetElsewhere = mayHaveMoved || addedKeys.has(edit.key.replace(/^cov/, ""));
      const verdict = judge({ ...edit, gateFile, isSetElsewhere }, upgradesLinter);
      if (!verdict) return [];
      const { setting, what, hidesTests } = verdict;
      return problemAt(
        hidesTests ? "test_disabled" : "gate_loosened",
        setting.line,
        `The change ${what}.`,
        setting.name || undefined,
      );
    });
  });
}
