// How each language and its usual test frameworks spell tests, skips and definitions. The rules know no language.

import { LEXICONS, type Lexicon } from "./lexicons.js";
import { anyOf, sequence } from "./patterns.js";

/** Each pattern is matched against a trimmed line with its strings hidden, unless it says otherwise. */
export interface Language {
  extension: RegExp;
  lexicon: Lexicon;
  /** The usual width of one level of indentation, where a tab counts as one. */
  indent: number;
  /** The paths in which the runner looks for tests. */
  testFile: RegExp;
  /** A line of a source file that begins a block of tests. */
  inlineTests?: RegExp;
  /** Declares a test. Without a group `name`, the test is named by the first string of the statement. */
  test?: RegExp;
  /** An attribute that makes a test of the function below it. */
  testAttribute?: RegExp;
  /** Declares a suite of tests, and is named as `test` is. */
  suite?: RegExp;
  /** Declares any function, with a group `name`. */
  function: RegExp;
  /** Declares code that runs before the tests of a suite or file. */
  setUp?: RegExp;
  /** Keeps a test from running, or from failing the run, perhaps on a condition. */
  skip: RegExp;
  /** Keeps all other tests from running. */
  focus?: RegExp;
  /** Begins a table of cases. */
  table: RegExp;
}

const javascript: Language = {
  extension: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
  lexicon: LEXICONS.javascript,
  indent: 2,
  testFile:
    /[._-](?:test|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$|(?:^|\/)(?:__tests__|test)\/.*\.[cm]?[jt]sx?$|(?:^|\/)test\.[cm]?[jt]s$/,
  test: sequence(
    /^(?:await |return )?(?:[xf]?(?:it|test|specify)|(?:t|Deno|QUnit)\.test)/,
    /(?:\.(?:skip|skipIf|runIf|only|todo|fails?|failing|fixme|each|for|concurrent|serial|sequential)|\[·+\])*[(·]/,
  ),
  suite: /^(?:await )?(?:[xf]?(?:describe|context|suite)|test\.describe)(?:\.\w+|\[·+\])*[(·]/,
  function:
    /^(?:export )?(?:default )?(?:async )?(?:function\b\*? ?|(?:const|let) (?=\w+ = (?:async )?(?:function|\(.*=>)))(?<name>[\w$]+)/,
  setUp: /^(?:test\.)?before(?:Each|All)?\(/,
  skip: anyOf(
    /^(?:await )?x(?:it|test|describe|context|specify)\b[.(]/,
    /\b(?:it|test|describe|context|suite|specify)(?:\.\w+)*\.(?:skip|skipIf|runIf|todo|fixme|fails?|failing|ignore)\b/,
    /^(?:it|test|describe)\[·+\]\(/,
    /\b(?:this|t|ctx|context|testInfo)\.(?:skip|todo)\(/,
    /^(?:pending|skip)\(|= \w+\.skip\b/,
    /^(?:await )?(?:t\.|Deno\.)?(?:it|test|describe|suite)\(.*\{.*\b(?:skip|todo|ignore|fails): (?!false)/,
  ),
  focus: anyOf(
    /^f(?:it|describe)[.(]|^(?:await )?(?:it|test|describe|context|suite|specify)(?:\.\w+)*\.only\b/,
    /^(?:await )?(?:it|test|describe)\(.*\{.*\bonly: true/,
  ),
  table: /\.(?:each|for)\b|\b\w*(?:[cC]ases|CASES|[tT]ests|[tT]able|[sS]cenarios|[vV]ectors)\b.*= \[|^for \(.* of \[/,
};

const python: Language = {
  extension: /\.pyi?$/,
  lexicon: LEXICONS.python,
  indent: 4,
  testFile: /(?:^|\/)(?:test[^/]*|[^/]*_tests?)\.py$/,
  test: /^(?:async )?def (?<name>test\w*)/,
  suite: /^class (?<name>Test\w*|\w+(?=\(.*Test))/,
  function: /^(?:async )?def (?<name>\w+)/,
  setUp: /^(?:async )?def (?:set[uU]p|pytest_)/,
  skip: anyOf(
    /\bmark\.(?:skip|skipif|xfail)\b/,
    /^@(?:\w+\.)?(?:skip|skipIf|skipUnless|skipif|xfail|expectedFailure)\b/,
    /\bpytest\.(?:skip|xfail|exit)\(|\.skipTest\(/,
    /^raise (?:\w+\.)*SkipTest\b|\b__test__ = False/,
    /^(?:skip|xfail)\(·/,
  ),
  table: /\bparametrize\(|\bparameterized\b|\bparams=|\b\w*(?:cases|CASES|scenarios|vectors)\b.*= [[(]|^for .* in [[(]/,
};

const go: Language = {
  extension: /\.go$/,
  lexicon: LEXICONS.go,
  indent: 1,
  testFile: /_test\.go$/,
  test: /^func (?:\(.*?\) )?(?<name>(?:Test(?!Main\b)|Fuzz)(?![a-z])\w*)\(|^\w+\.Run\(·|^[XPF]?It\(/,
  suite: /^(?:var _ = )?[XPF]?(?:Describe|Context)\(/,
  function: /^func (?:\(.*?\) )?(?<name>\w+)/,
  setUp: /^func (?:\(.*?\) )?(?:TestMain|Setup\w+|init)\(/,
  skip: /\b(?:\w{1,2}|T\(\))\.Skip(?:f|Now)?\(|^Skip\(|^[XP](?:It|Describe|Context)\(|^\/\/(?:go:build| ?\+build) |^os\.Exit\(0\)/,
  focus: /^(?:var _ = )?F(?:It|Describe|Context)\(/,
  table: /\]struct ?\{|^\}\{$|\b\w*(?:[cC]ases|[tT]ests|[tT]able)\b.*= (?:\[\]|map\[)/,
};

const rust: Language = {
  extension: /\.rs$/,
  lexicon: LEXICONS.rust,
  indent: 4,
  testFile: /(?:^|\/)tests\/.*\.rs$|(?:^|[/_])tests?\.rs$/,
  inlineTests: /^(?:pub )?mod \w*tests?\w* \{/,
  testAttribute: /^#\[(?:\w+::)*(?:test|rstest|test_case|wasm_bindgen_test|quickcheck)\b/,
  suite: /^(?:pub )?mod (?<name>\w+)/,
  function: /^(?:pub(?:\(\w+\))? )?(?:(?:async|const|unsafe) )*fn (?<name>\w+)/,
  skip: anyOf(
    /#\[(?:ignore\b|should_panic\b|cfg_attr\(.*\bignore\b)/,
    /^#!?\[cfg\((?!test\)).*(?:\bany\(\)|\b(?:false|FALSE|never|ignore|disabled?|skip\w*)\b|\btest, not\(test\))/,
  ),
  table: /\b\w*(?:cases|CASES|tests|table)\b.*= (?:&|vec!)?\[|^for .* in (?:&|vec!)?\[/,
};

const java: Language = {
  extension: /\.(?:java|kt)$/,
  lexicon: LEXICONS.java,
  indent: 4,
  testFile: /(?:^|\/)Test\w*\.\w+$|(?:Tests?|TestCase|IT|Spec)\.\w+$/,
  test: /^public void (?<name>test\w*)\(\)/,
  testAttribute: /^@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b/,
  suite: /^(?:(?:public|final|static|abstract) )*class (?<name>\w+)/,
  function:
    /^(?:@\w+ )*(?:(?:public|private|protected|static|final) )*(?:void|fun|Stream<.*>)(?: (?<name>\w+|`.*`) ?\(|$)/,
  setUp: /\bvoid (?:set[uU]p|before|init)\w*\(/,
  skip: anyOf(
    /@(?:[\w.]+\.)?(?:Disabled\w*|Enabled\w+|Ignore)\b/,
    /^@Test\(.*\b(?:enabled ?= ?false|expected ?= ?(?:AssertionError|Throwable))/,
    /^(?:[\w.]+\.)?(?:assume(?:True|False|That)\(|abort\()/,
    /^throw new (?:SkipException|TestAbortedException|AssumptionViolatedException)/,
  ),
  table: /^@(?:Csv|Value)Source\b|\bStream\.of\(|\bObject\[\]\[\]/,
};

const ruby: Language = {
  extension: /\.rb$/,
  lexicon: LEXICONS.ruby,
  indent: 2,
  testFile: /_(?:spec|test)\.rb$|(?:^|\/)(?:test|spec)_(?!helper)[^/]*\.rb$/,
  test: /^def (?<name>test_\w*[?!]?)|^[xf]?(?:it|specify|example|scenario|test|its)(?:[ (]·| do\b| \{)/,
  suite: /^(?:RSpec\.)?[xf]?(?:describe|context|feature|shared_examples(?:_for)?)[ (]|^class (?<name>\w+) < .*Test/,
  function: /^def (?:self\.)?(?<name>\w+)/,
  setUp: /^(?:def setup|before|setup)\b/,
  skip: anyOf(
    /^(?:RSpec\.)?x(?:it|specify|example|scenario|describe|context|feature)\b/,
    /^(?:before \{ )?(?:skip|pending|omit)(?:$|[ (](?! ?=))/,
    /^(?:RSpec\.)?(?:it|specify|scenario|describe|context)\b.*, (?::(?:skip|pending)\b|(?:skip|pending): (?!false)|if: false)/,
  ),
  focus: anyOf(
    /^f(?:it|specify|describe|context)[ (]|^focus\b/,
    /^(?:RSpec\.)?(?:it|describe|context)\b.*, (?::focus\b|focus: true)/,
  ),
  table: /\b\w*(?:cases|CASES)\b.*= [[{]|^where\b|^\[$/,
};

const LANGUAGES = [javascript, python, go, rust, java, ruby];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extension }) => extension.test(path));
}

const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|e2e|testsuite|[\w-]+[_-]tests?)\/|(?:^|\/)conftest\.py$/;
const FOREIGN_FOLDER =
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|dist|testdata|(?:__)?fixtures?(?:__)?|__snapshots__)\/|\.min\.js$/;

/** The file holds tests or their helpers. */
export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || (languageOf(path)?.testFile.test(path) ?? false);
}

/** The file is someone else's code, generated code or a test's data, so what it says is not the project's own check. */
export function isForeignPath(path: string): boolean {
  return FOREIGN_FOLDER.test(path);
}
