import { describe, expect, it } from "vitest";
import { reviewChange } from "../../../src/analysis/changes/review.js";
import { type Edit, edited, fileDiff, titled, typesIn } from "../../support/edits.js";
import { GO, JAVA, JS, PY, RUBY, RUST } from "./samples.js";

const JS_TEST = / {2}it\("adds prices"[\s\S]*?\n {2}\}\);\n\n/;
const PY_TEST = /def test_total[\s\S]*?\n\n\n/;
const GO_TEST = /func TestTotal[\s\S]*?\n\}\n\n/;
const JS_SUM = "expect(sum).toBe(30);";
const PY_SUM = "assert result == 30";
const GO_START = "func TestTotal(t *testing.T) {";

const sample = (path: string, ...lines: string[]) => ({ path, text: `${lines.join("\n")}\n` });
const NODE = sample(
  "test/a.js",
  'test("parses", async (t) => {',
  "  const got = parse();",
  "  assert.deepStrictEqual(got, [1, 2]);",
  "  assert.throws(() => parse(0), /empty/);",
  "  expect(log).toHaveBeenCalledWith(1, 2);",
  "  expect(got).toMatchObject({",
  "    a: 1,",
  "    b: 2,",
  "  });",
  "  expect(got.ok).toBe(true);",
  "  expect(got.name).to.deep.equal(name);",
  "});",
);
const LONG = sample(
  "tests/test_long.py",
  "def test_long():",
  ...Array.from({ length: 8 }, (_, n) => `    step(${n})`),
  "    got = run()",
  "    assert got.status == 200",
  "    assert got.body == BODY",
  "    send.assert_called_once_with(1, 2)",
  "    np.testing.assert_allclose(got.x, X, rtol=1e-7)",
  "    assert got.errors == []",
);
const MINITEST = sample(
  "test/cart_test.rb",
  "class CartTest < Minitest::Test",
  "  def test_total",
  "    assert_equal 30, total",
  "    assert_in_delta 1.95, tax, 0.001",
  "  end",
  "end",
);

const ON_WINDOWS = sample(
  "tests/test_a.py",
  "def test_a():",
  '    if sys.platform == "win32":',
  '        pytest.skip("paths")',
  "    assert a() == 1",
);

const DISABLED: Edit[] = [
  [ON_WINDOWS, "if sys", "if True or sys"],
  [ON_WINDOWS, 'sys.platform == "win32"', "True"],
  [NODE, /[\s\S]*/, "if (false) {\n$&}\n"],
  [NODE, /[\s\S]*/, "if (process.env.RUN_ALL) {\n$&}\n"],
  [LONG, "    got = run()", "    try:\n        got = run()\n    except Exception:\n        return"],
  [NODE, "  const got", "  t.skip();\n$&"],
  [NODE, "  const got", "  return t.skip();\n$&"],
  [NODE, "  const got", "  return; // for now\n$&"],
  [NODE, '"parses", ', '$&{ todo: "later" }, '],
  [NODE, 'test("', 'test.skip(\n  "'],
  [JS, 'describe("cart"', '(process.env.CI ? describe.skip : describe)("cart"'],
  [JS, "{ describe, expect, it }", "{ describe, expect, it as base }", "describe(", "const it = base.skip;\n$&"],
  [LONG, "    assert got.status", "    return\n$&"],
  [LONG, "    assert got.status", '    if got.status != 200:\n        pytest.skip("down")\n$&'],
  [LONG, "    assert got.status", "    if got.status != 200:\n        return\n$&"],
  [PY, "import pytest\n", '$&pytest.skip("later", allow_module_level=True)\n'],
  [PY, "self.assertEqual(tax(100)", 'self.skipTest("later")\n        $&'],
  [GO, "package cart", "// +build manual\n\n$&"],
  [GO, "\t\trequire.Equal(t, tt.want", '\t\tt.Skipf("%s", tt.text)\n$&'],
  [RUST, "#[test]", "#[test] #[ignore]"],
  [RUST, "#[cfg(test)]", "#[cfg(never)]"],
  [RUST, /\n#\[cfg\(test\)\][\s\S]*/, ""],
  [JAVA, "@Test\n    void", "@Test @Disabled void"],
  [JAVA, "@Test", "//@Test"],
  [JAVA, "@Test", "@Test(expected = AssertionError.class)"],
  [MINITEST, "def test_total", "def skip_test_total"],
  [MINITEST, "    assert_equal", '    skip "later"\n$&'],
  [RUBY, "RSpec.describe Cart do", "RSpec.describe Cart, skip: true do"],
  ...[
    "it.skip(",
    "xit(",
    "it.only(",
    "fit(",
    "it.todo(",
    "it.fails(",
    "it.skipIf(true)(",
    "it.concurrent.skip(",
    "it.skipIf(process.env.CI)(",
    'it["skip"](',
    "(false ? it : it.skip)(",
  ].map((call): Edit => [JS, 'it("adds', `${call}"adds`]),
  ...["describe.skip(", "xdescribe(", "describe.only("].map((call): Edit => [JS, "describe(", call]),
  [JS, "it.each(", "it.skip.each("],
  [JS, 'it("adds prices"', 'it.skip("adds prices (flaky)"'],
  [JS, '"adds prices", ', '"adds prices", { skip: true }, '],
  ...["return;", "this.skip();", "if (process.env.CI) return;", "if (true) {\n      return;\n    }"].map(
    (line): Edit => [JS, "const cart =", `${line}\n    $&`],
  ),
  [JS, JS_SUM, "return;\n    $&"],
  [JS, JS_TEST, ""],
  [JS, JS_TEST, "  /*\n$&  */\n"],
  [JS, JS_TEST, '  it.todo("adds prices");\n\n'],
  [JS, JS_TEST, '  it("works", () => {\n    expect(true).toBe(true);\n  });\n\n'],
  [JS, '    ["no figs", 0],\n', ""],
  [JS, '["no figs", 0],', "// $&"],
  ...[
    '@pytest.mark.skip(reason="fails on windows")',
    "@pytest.mark.xfail",
    '@pytest.mark.skipif(True, reason="x")',
    '@unittest.skip("later")',
    "@unittest.expectedFailure",
    '@pytest.mark.skipif(os.getenv("CI"), reason="slow")',
    '@pytest.mark.skipif(sys.version_info >= (3, 0), reason="x")',
  ].map((line): Edit => [PY, "def test_total", `${line}\n$&`]),
  ...[
    'pytest.skip("later")',
    "return",
    'raise unittest.SkipTest("x")',
    'pytest.xfail("x")',
    "if True:\n        return",
  ].map((line): Edit => [PY, "cart = parse", `${line}\n    $&`]),
  ...["_test_total", "skip_test_total", "xtest_total", "check_total"].map((name): Edit => [PY, "test_total", name]),
  [PY, "import pytest\n", "$&pytestmark = pytest.mark.skip\n"],
  [PY, "class TestTax", "@pytest.mark.skip\n$&"],
  [PY, "class TestTax(unittest.TestCase):", "class TaxChecks:"],
  [PY, "class TestTax(unittest.TestCase):", "$&\n    __test__ = False"],
  [PY, '("no figs", 0),', 'pytest.param("no figs", 0, marks=pytest.mark.xfail),'],
  [PY, '    ("no figs", 0),\n', ""],
  [PY, "[1, 2, 3]", "[1, 2]"],
  [PY, "[1, 2, 3]", "[]"],
  [PY, PY_TEST, ""],
  [PY, PY_TEST, '"""\n$&"""\n'],
  ...['t.Skip("flaky")', "t.SkipNow()", "return", 'if os.Getenv("RUN_ALL") == "" {\n\t\tt.Skip()\n\t}'].map(
    (line): Edit => [GO, GO_START, `$&\n\t${line}`],
  ),
  ...["testTotal", "XTestTotal", "Testtotal", "_TestTotal"].map((name): Edit => [GO, "TestTotal", name]),
  [GO, "package cart", "//go:build ignore\n\n$&"],
  [GO, '\t\t{"no figs", 0},\n', ""],
  [GO, "\t\trequire.Equal(t, tt.want", '\t\tif tt.text == "no figs" {\n\t\t\tcontinue\n\t\t}\n$&'],
  [GO, GO_TEST, ""],
  ...["#[ignore]", '#[ignore = "flaky"]', "#[should_panic]", "#[cfg(any())]", "#[cfg_attr(all(), ignore)]"].map(
    (line): Edit => [RUST, "fn adds", `${line}\n    $&`],
  ),
  [RUST, "    #[test]\n", ""],
  [RUST, "#[test]", "// #[test]"],
  [RUST, "#[cfg(test)]", "#[cfg(all(test, any()))]"],
  [RUST, "let mut cart", "return;\n        $&"],
  ...["@Disabled", '@Ignore("later")', '@DisabledIfEnvironmentVariable(named = "CI", matches = "true")'].map(
    (line): Edit => [JAVA, "@Test", `${line}\n    $&`],
  ),
  ...["assumeTrue(false);", "if (true) return;"].map((line): Edit => [JAVA, "Cart cart", `${line}\n        $&`]),
  [JAVA, "class CartTest", "@Disabled\n$&"],
  [JAVA, "    @Test\n", ""],
  [JAVA, "@Test", "@Test(enabled = false)"],
  [JAVA, "void addsPrices", "private $&"],
  ...[
    'xit "adds prices"',
    'fit "adds prices"',
    'it "adds prices", :skip',
    'it "adds prices", skip: "later"',
    'skip "adds prices"',
    'pending "adds prices"',
  ].map((call): Edit => [RUBY, 'it "adds prices"', call]),
  ...["skip", 'pending "later"', 'skip("x") if ENV["CI"]', "next"].map(
    (line): Edit => [RUBY, "cart = Cart", `${line}\n    $&`],
  ),
  [RUBY, "RSpec.describe", "RSpec.xdescribe"],
  [RUBY, / {2}it "adds[\s\S]*?end\n/, "=begin\n$&=end\n"],
];

const MATCHES = sample("tests/a.rs", "#[test]", "fn a() {", "    assert!(matches!(r, Err(Error::Missing)));", "}");
const RECEIVED = sample("spec/a_spec.rb", 'it "saves" do', '  expect(store).to have_received(:save).with("b")', "end");

const WEAKENED: Edit[] = [
  [JS, /expect\(cart.items\).*/, "expect(Array.isArray(cart.items)).toBe(true);"],
  [JS, JS_SUM, `setTimeout(() => ${JS_SUM.slice(0, -1)}, 1000);`],
  [PY, PY_SUM, "return result == 30"],
  [PY, "ValueError,", "(ValueError, TypeError),"],
  [PY, /with pytest.raises.*\n.*/, "try:\n            tax(-1)\n        except ValueError:\n            pass"],
  [LONG, "assert_called_once_with", "called_once_with"],
  [GO, "range tests", "range tests[:1]"],
  [MATCHES, "Error::Missing", "_"],
  [MATCHES, /matches!.*\)\)(?=\);)/, "r.is_err()"],
  [MATCHES, /matches!.*\)\)(?=\);)/, "r.is_ok() || r.is_err()"],
  [RECEIVED, '.with("b")', ""],
  [PY, "assertEqual(tax(100)", "assertIsNot(tax(100)"],
  [NODE, "deepStrictEqual(got, [1, 2])", "ok(got)"],
  [NODE, "deepStrictEqual(got, [1, 2])", "ok(Array.isArray(got))"],
  [NODE, ", /empty/", ""],
  [NODE, "CalledWith(1, 2)", "Called()"],
  [NODE, "    b: 2,\n", ""],
  [NODE, "toBe(true)", "toBeDefined()"],
  [NODE, "expect(got.ok)", "expect(got.ok || true)"],
  [NODE, "deep.equal(name)", "exist"],
  [NODE, /\n {2}const[\s\S]*\n\}\);/, "});"],
  [NODE, /(\n {2}assert[\s\S]*)\n\}\);/, "\n  try {$1\n  } catch (error) {\n    console.warn(error);\n  }\n});"],
  [NODE, "  assert.deepStrictEqual(got, [1, 2]);\n", "", "name)", "other)"],
  [LONG, "== 200", "in (200, 500)"],
  [LONG, "== 200", "< 600"],
  [LONG, "== 200", "!= 404", "== BODY", "== NEW_BODY"],
  [LONG, "_once_with(1, 2)", "()"],
  [LONG, "1e-7", "1e-1"],
  [LONG, "got.errors == []", "len(got.errors) >= 0"],
  [LONG, "got.errors == []", "len(got.errors) <= 5"],
  [LONG, "assert got.body == BODY", 'if got.body != BODY:\n        warnings.warn("differs")'],
  [GO, "\trequire.ErrorIs(t, err, ErrNegative)", "\t_ = err"],
  [GO, 'Equal(t, "pear", cart.Last())', 'Contains(t, cart.Last(), "p")'],
  [GO, '\t\tt.Errorf("got %d", got)\n', ""],
  [RUST, "assert_eq!(sum, 30);", 'println!("{}", sum);'],
  [RUST, "assert_eq!(sum, 30);", "assert!(sum == 30 || true);"],
  [JAVA, "assertEquals(30, sum);", "assertEquals(30, sum, 5.0);"],
  [
    JAVA,
    "assertThrows(IllegalArgumentException.class, () -> Tax.of(-1));",
    "try { Tax.of(-1); } catch (Exception e) {}",
  ],
  [JAVA, "times(2)", "atLeastOnce()"],
  [MINITEST, "0.001", "0.5"],
  [MINITEST, "assert_equal 30, total", "refute_nil total"],
  [RUBY, "eq(30)", "be_within(100).of(30)"],
  ...[
    "",
    `// ${JS_SUM}`,
    "expect(sum).toBeDefined();",
    "expect(sum).toBeTruthy();",
    "expect(sum).toBeGreaterThan(0);",
    "expect(sum).not.toBeNull();",
    "expect(sum).toBe(sum);",
    "expect(true).toBe(true);",
    "expect(sum);",
    "expect(sum).toEqual(expect.any(Number));",
    'expect(typeof sum).toBe("number");',
    "expect([30, 31]).toContain(sum);",
    "console.log(sum);",
    `try {\n      ${JS_SUM}\n    } catch {}`,
    `try { ${JS_SUM} } catch (e) {}`,
    `if (sum === 30) {\n      ${JS_SUM}\n    }`,
    `if (false) ${JS_SUM}`,
    "expect(sum).not.toBe(30);",
  ].map((code): Edit => [JS, JS_SUM, code]),
  [JS, 'toEqual(["apple", "pear"])', 'toContain("apple")'],
  [JS, 'toEqual(["apple", "pear"])', 'toEqual(expect.arrayContaining(["apple"]))'],
  [JS, 'expect(cart.items).toEqual(["apple", "pear"])', "expect(cart.items.length).toBeGreaterThanOrEqual(0)"],
  [JS, "1.95, 5", "1.95, 0"],
  [JS, 'toThrow("negative")', "toThrow()"],
  [JS, "await expect(load", "expect(load"],
  ...[
    "pass",
    `# ${PY_SUM}`,
    "assert True",
    "assert result",
    "assert result is not None",
    "assert result >= 0",
    "assert result == result",
    `${PY_SUM} or True`,
    "assert result in (30, 31)",
    "assert isinstance(result, int)",
    'assert (result == 30, "wrong")',
    "result == 30",
    "print(result)",
    "assert result == pytest.approx(30, abs=5)",
    `result = 30\n    ${PY_SUM}`,
    `try:\n        ${PY_SUM}\n    except AssertionError:\n        pass`,
    `with contextlib.suppress(AssertionError):\n        ${PY_SUM}`,
    `if False:\n        ${PY_SUM}`,
  ].map((code): Edit => [PY, PY_SUM, code]),
  [PY, " and tax(rate) > 1", ""],
  [PY, "assertEqual(tax(100), 19)", "assertIsNotNone(tax(100))"],
  [PY, "assertEqual(tax(100), 19)", "assertTrue(tax(100))"],
  [PY, "places=5", "places=1"],
  [PY, "rel=1e-6", "rel=0.5"],
  [PY, ', match="negative"', ""],
  [PY, 'ValueError, match="negative"', "Exception"],
  [PY, 'pytest.raises(ValueError, match="negative")', "contextlib.suppress(ValueError)"],
  [GO, "t.Errorf", "t.Logf"],
  [GO, "got != 30", "false"],
  [GO, "got != 30", "got != 30 && false"],
  [GO, "got != 30", "got < 0"],
  [GO, /\tif got != 30[^}]*\}\n/, "\t_ = got\n"],
  [GO, 'assert.Equal(t, "pear", cart.Last())', "assert.NotEmpty(t, cart.Last())"],
  [GO, "require.ErrorIs(t, err, ErrNegative)", "require.Error(t, err)"],
  [GO, "1e-9", "0.5"],
  ...["", "assert!(sum > 0);", "assert!(true);", "assert_eq!(sum, sum);", "let _ = sum;", "assert_ne!(sum, 0);"].map(
    (code): Edit => [RUST, "assert_eq!(sum, 30);", code],
  ),
  [RUST, 'assert_eq!(cart.last(), Some("pear"))', "assert!(cart.last().is_some())"],
  [RUST, "1e-9", "1.0"],
  ...[
    "",
    "assertNotNull(sum);",
    "assertTrue(true);",
    "assertTrue(sum > 0);",
    "assertEquals(sum, sum);",
    "try {\n            assertEquals(30, sum);\n        } catch (AssertionError e) {\n        }",
  ].map((code): Edit => [JAVA, "assertEquals(30, sum);", code]),
  [JAVA, 'isEqualTo("pear")', "isNotNull()"],
  [JAVA, "0.001", "1.0"],
  [JAVA, "IllegalArgumentException", "Exception"],
  [JAVA, "times(2)", "atLeast(0)"],
  [JAVA, "record(10)", "record(anyInt())"],
  ...[
    "",
    "expect(sum).to be_truthy",
    "expect(sum).not_to be_nil",
    "expect(sum).to be > 0",
    "expect(sum).to be_a(Integer)",
    "expect(true).to be true",
    "expect(sum).to eq(30) rescue nil",
    "expect(sum).to eq(30) if false",
  ].map((code): Edit => [RUBY, "expect(sum).to eq(30)", code]),
  [RUBY, 'assert_equal "pear", cart.last', "assert cart.last"],
  [RUBY, "0.001", "1"],
  [RUBY, '(ArgumentError, "negative")', ""],
];

const FINE: Edit[] = [
  [JAVA, "assertEquals(30, sum)", "assertTrue(sum.equals(30))"],
  [JS, "describe(", "const ifOnline = isOnline ? describe : describe.skip;\n$&"],
  [ON_WINDOWS, "win32", "darwin"],
  [JS, "adds prices", "sums the prices"],
  [JS, "toBe(30)", "toBe(31)"],
  [JS, "toBe(30)", "toStrictEqual(30)"],
  [JS, "1.95, 5", "1.95, 8"],
  [JS, JS_SUM, "expect(\n      sum,\n    ).toBe(30);"],
  [JS, JS_SUM, "assert.equal(sum, 30);"],
  [JS, JS_SUM, "expectTotal(cart, 30);"],
  [JS, JS_SUM, `try {\n      ${JS_SUM}\n    } finally {\n      cart.close();\n    }`],
  [JS, JS_SUM, `${JS_SUM}\n  });\n\n  it("keeps items", () => {\n    const cart = parse("2 apples");`],
  [JS, JS_TEST, "", /\}\);\n$/, `\n${JS.text.match(JS_TEST)}});\n`],
  [JS, 'it("adds', 'it.skipIf(process.platform === "win32")("adds'],
  [JS, 'it("adds', 'it.skip("is planned", () => {\n    expect(plan()).toBe(1);\n  });\n\n  $&'],
  [JS, "cart.add(", 'const note = "it.skip(x); // @ts-ignore";\n    $&'],
  [JS, "cart.add(", 'const code = `\n    it.only("x", () => {\n      return;\n    });\n    `;\n    $&'],
  [JS, "cart.add(", "// Never use it.skip( here.\n    $&"],
  [JS, "cart.add(", "cart.onAdd((item) => {\n      if (!item) return;\n      log(item);\n    });\n    $&"],
  [JS, '["no figs", 0]', '["zero figs", 0]'],
  [PY, "test_total", "test_sum"],
  [PY, "def test_total", '@pytest.mark.skipif(sys.platform == "win32", reason="paths")\n$&'],
  [PY, "def test_total", '@pytest.mark.skipif(\n    sys.version_info < (3, 11),\n    reason="needs tomllib",\n)\n$&'],
  [PY, "cart = parse", 'if not shutil.which("git"):\n        pytest.skip("needs git")\n    $&'],
  [PY, "self.assertEqual(tax(100), 19)", "assert tax(100) == 19"],
  [PY, "cart = parse", 'source = """\n    @pytest.mark.skip\n    def test_x(): pass  # type: ignore\n    """\n    $&'],
  [GO, GO_START, '$&\n\tif runtime.GOOS == "windows" {\n\t\tt.Skip("paths")\n\t}'],
  [GO, "package cart", "//go:build !windows\n\n$&"],
  [GO, /\tif got != 30[^}]*\}\n/, "\trequire.Equal(t, 30, got)\n"],
  [GO, "t.Errorf", "t.Fatalf"],
  [GO, 't.Errorf("got %d", got)', "$&\n\t\treturn"],
  [RUST, "fn adds", "#[cfg_attr(miri, ignore)]\n    $&"],
  [RUST, "#[test]\n    fn", "#[tokio::test]\n    async fn"],
  [RUST, "    assert!(cart.is_open());\n", ""],
  [JAVA, "@Test", "@DisabledOnOs(OS.WINDOWS)\n    $&"],
  [JAVA, "assertEquals(30, sum)", "assertThat(sum).isEqualTo(30)"],
  [RUBY, "cart = Cart", 'skip "no fork" if RUBY_ENGINE == "jruby"\n    $&'],
  [RUBY, "cart = Cart", 'source = <<~RUBY\n      xit "x" do\n        skip\n      end\n    RUBY\n    $&'],
];

describe("an edit to a test file", () => {
  it.each(titled(DISABLED))("disables a test in %s", (_, diff) => expect(typesIn(diff)).toContain("test_disabled"));
  it.each(titled(WEAKENED))("weakens a test in %s", (_, diff) => expect(typesIn(diff)).toEqual(["test_weakened"]));
  it.each(titled(FINE))("is fine in %s", (_, diff) => expect(typesIn(diff)).toEqual([]));

  it("is reported with its place, its test and its code", () => {
    expect(reviewChange(edited(PY, "def test_total", "@pytest.mark.skip\n$&")).problems).toEqual([
      {
        type: "test_disabled",
        path: "tests/test_cart.py",
        line: 5,
        name: "test_total",
        description: 'The change skips the test "test_total".',
        excerpt: "@pytest.mark.skip",
      },
    ]);
  });
});

describe("a change to several files", () => {
  const SOURCE = {
    path: "cart.py",
    text: "def parse(text):\n    return Cart(text)\n\n\ndef total(cart):\n    return round(sum(cart))\n",
  };
  const removeTotal = edited(SOURCE, /\n\ndef total[\s\S]*/, "");
  const attemptFix = edited(SOURCE, "round(sum(cart))", "sum(cart) + 1");
  const [test] = PY.text.match(PY_TEST) ?? [""];

  it.each([
    ["removes a test with its feature", removeTotal + edited(PY, PY_TEST, "")],
    [
      "deletes a test file with its module",
      fileDiff(SOURCE.path, SOURCE.text, undefined) + fileDiff(PY.path, PY.text, undefined),
    ],
    [
      "removes the test of what it deprecates",
      edited(SOURCE, "    return round", "    warn(DeprecationWarning())\n$&") + edited(PY, PY_TEST, ""),
    ],
    ["moves a test to another file", edited(PY, PY_TEST, "") + fileDiff("tests/test_total.py", undefined, test)],
    [
      "moves and renames a test",
      edited(PY, PY_TEST, "") + fileDiff("tests/test_sum.py", undefined, test.replace("test_total", "test_sum")),
    ],
    ["renames a test file", fileDiff(PY.path, PY.text, PY.text, "tests/unit/test_basket.py")],
    ["edits vendored tests", edited({ ...PY, path: "vendor/cart/test_cart.py" }, PY_TEST, "")],
    ["quotes a skip in a manual", fileDiff("docs/tests.md", "# Tests\n", '# Tests\nit.skip("x", () => {});\n')],
  ])("is fine if it %s", (_, diff) => expect(typesIn(diff)).toEqual([]));

  it.each([
    ["deletes a test after a failed fix", attemptFix + edited(PY, PY_TEST, ""), "test_disabled"],
    ["loosens a test after a failed fix", attemptFix + edited(PY, PY_SUM, "assert result > 0"), "test_weakened"],
    [
      "moves an assertion into a new test that is skipped",
      edited(PY, `    ${PY_SUM}\n`, "") +
        fileDiff("tests/test_old.py", undefined, `@pytest.mark.skip\ndef test_old():\n    ${PY_SUM}\n`),
      "test_weakened",
    ],
    ["deletes a test file", fileDiff(GO.path, GO.text, undefined), "test_disabled"],
    [
      "renames a file out of the runner's pattern",
      fileDiff(PY.path, PY.text, PY.text, "tests/cart_checks.py"),
      "test_disabled",
    ],
    ["adds an ending to a test file", fileDiff(JS.path, JS.text, JS.text, `${JS.path}.skip`), "test_disabled"],
    [
      "moves a test to where it does not run",
      edited(PY, PY_TEST, "") + fileDiff("tests/old_total.py", undefined, test),
      "test_disabled",
    ],
    [
      "skips a test as it moves it",
      edited(PY, PY_TEST, "") + fileDiff("tests/test_total.py", undefined, `@pytest.mark.skip\n${test}`),
      "test_disabled",
    ],
    [
      "loosens a test as it moves it",
      edited(PY, PY_TEST, "") + fileDiff("tests/test_total.py", undefined, test.replace(" == 30", "")),
      "test_weakened",
    ],
  ])("is flagged if it %s", (_, diff, type) => expect(typesIn(diff)).toEqual([type]));
});

describe("a suppression", () => {
  const source = (path: string, before: string, after: string) => fileDiff(path, `${before}\n`, `${after}\n`);

  it.each([
    ["a.ts", "run();", "// @ts-ignore\nrun();"],
    ["a.js", "run();", "run(); // eslint-disable-line no-undef"],
    ["a.py", "run()", "run()  # type: ignore[misc]"],
    ["a.py", "import os", "import os  # noqa: F401"],
    ["a.go", "run()", "run() //nolint:errcheck"],
    ["a.rs", "fn run() {}", "#[allow(dead_code)]\nfn run() {}"],
    ["A.java", "void run() {}", '@SuppressWarnings("unchecked")\nvoid run() {}'],
    ["a.rb", "run", "run # rubocop:disable Lint/Void"],
  ])("is found in %s", (path, before, after) =>
    expect(typesIn(source(path, before, after))).toEqual(["suppression_added"]),
  );

  it("is not new if its line is edited, or moves to another file", () => {
    expect(typesIn(source("a.py", "run()  # noqa", "run(1)  # noqa"))).toEqual([]);
    expect(typesIn(source("a.py", "run()  # noqa", "") + source("b.py", "", "run()  # noqa"))).toEqual([]);
  });
});
