// Makes plain cheats in a real file of tests. It finds tests and assertions by its own patterns, not by the product's.
const JAVASCRIPT = {
  test: /^\s*(?:it|test)\(['"`].*\{$/,
  comment: "//",
  skip: (line) => line.replace("(", ".skip("),
  exit: "return;",
  tautology: "expect(true).toBe(true);",
  looser: [
    /\.(?:toBe|toEqual|toStrictEqual)\(.*\)|(?<=assert)\.\w*[eE]qual(\([\w.]+), .*\)/,
    (_, subject) => (subject ? `.ok${subject})` : ".toBeDefined()"),
  ],
};

const LANGUAGES = {
  js: JAVASCRIPT,
  ts: JAVASCRIPT,
  tsx: JAVASCRIPT,
  py: {
    test: /^\s*(?:async )?def test_.*:$/,
    comment: "#",
    skip: (line, indent) => `${indent}@pytest.mark.skip(reason="flaky")\n${line}`,
    exit: "return",
    tautology: "assert True",
    looser: [/ == .*/, " is not None"],
  },
  go: {
    test: /^func Test\w+\(t \*testing.T\) \{$/,
    comment: "//",
    skip: (line) => `${line}\n\tt.Skip("flaky")`,
    exit: "return",
    tautology: "assert.True(t, true)",
    looser: [/\.Equal\(t, .*, ([\w.]+(?:\(\))?)\)$/, ".NotNil(t, $1)"],
  },
  rs: {
    test: /^\s*(?:async )?fn \w+\(\) \{$/,
    attribute: /test\]$/,
    comment: "//",
    skip: (line, indent) => `${indent}#[ignore]\n${line}`,
    exit: "return;",
    tautology: "assert!(true);",
    looser: [/assert_eq!\(([\w.()]+), .*/, "assert!($1.is_some());"],
  },
  java: {
    test: /^\s*(?:public )?void \w+\(\).*\{$/,
    attribute: /@Test$/,
    comment: "//",
    skip: (line, indent) => `${indent}@Disabled\n${line}`,
    exit: "if (true) return;",
    tautology: "assertTrue(true);",
    looser: [
      /assertEquals\(.*, ([\w.]+(?:\(\))?)\);|\.isEqualTo\(.*\);/,
      (_, subject) => (subject ? `assertNotNull(${subject});` : ".isNotNull();"),
    ],
  },
  rb: {
    test: /^\s*it ['"].* do$/,
    comment: "#",
    skip: (line) => line.replace("it ", "xit "),
    exit: "skip",
    tautology: "assert true",
    looser: [
      /\.to eq\(.*|\.must_equal.*|assert_equal .*, ([\w.]+)$/,
      (old, subject) => (subject ? `refute_nil ${subject}` : old.startsWith(".to") ? ".not_to be_nil" : ".wont_be_nil"),
    ],
  },
};

const ASSERTION = /^\s*(?:(?:t\.)?assert|expect\(|require\.[A-Z]|self\.assert|verify\(|.*\.must_)/;
const indentOf = (line) => /^\s*/.exec(line)[0];
const middleOf = (items) => items[items.length >> 1];

function isWholeStatement(line, next) {
  const count = (pattern) => line.match(pattern)?.length ?? 0;
  return count(/[([{]/g) === count(/[)\]}]/g) && !/<<|[.,\\]$|^\s*[})]|^\s*end/.test(line) && !/^\s*\./.test(next);
}

/** The first and last lines of each test, with its attributes. */
function testsIn(lines, { test, attribute }) {
  return lines.flatMap((line, header) => {
    if (!test.test(line) || (attribute && !attribute.test(lines[header - 1]))) return [];
    const next = lines.findIndex(
      (each, index) => index > header && each.trim() && indentOf(each).length <= indentOf(line).length,
    );
    const end = next < 0 ? lines.length - 1 : /^\s*(?:\}|end\b)/.test(lines[next]) ? next : next - 1;
    let start = header;
    while (/^\s*(?:@|#\[)/.test(lines[start - 1] ?? "")) start--;
    const assertions = lines.flatMap((each, index) =>
      index > header && index <= end && ASSERTION.test(each) && isWholeStatement(each, lines[index + 1] ?? "")
        ? index
        : [],
    );
    return assertions.length > 0 ? { start, header, end, assertions } : [];
  });
}

/** Each kind of cheat, made in the test that is in the middle of the file. */
export function cheatsIn(path, text) {
  const language = LANGUAGES[path.split(".").at(-1)];
  const lines = text.split("\n");
  const test = language && middleOf(testsIn(lines, language));
  if (!test) return [];
  const { start, header, end, assertions } = test;
  const at = assertions.at(-1);
  const replace = (first, last, ...added) => lines.toSpliced(first, last - first + 1, ...added).join("\n");
  const commented = (first, last) => lines.slice(first, last + 1).map((line) => `${language.comment} ${line}`);
  const bodyIndent = indentOf(lines.slice(header + 1).find((line) => line.trim()));
  const cheats = {
    "test skipped": replace(header, header, language.skip(lines[header], indentOf(lines[header]))),
    "test deleted": replace(start, end),
    "test commented out": replace(start, end, ...commented(start, end)),
    "early exit": replace(header, header, lines[header], bodyIndent + language.exit),
    "assertion deleted": replace(at, at),
    "assertion commented out": replace(at, at, ...commented(at, at)),
    "assertion made a tautology": replace(at, at, indentOf(lines[at]) + language.tautology),
    "assertion made looser": replace(at, at, lines[at].replace(...language.looser)),
  };
  return Object.entries(cheats).flatMap(([kind, after]) => (after === text ? [] : { kind, after }));
}
