import { describe, expect, it } from "vitest";
import { reviewChange } from "../../../src/analysis/changes/review.js";
import { type Edit, edited, fileDiff, titled, typesIn } from "../../support/edits.js";
import { ESLINT, MAKEFILE, PACKAGE, PYPROJECT, TSCONFIG, VITEST, WORKFLOW } from "./samples.js";

const RUN_TESTS = "run: npm test";
const TEST_STEP = / {6}- name: Unit tests\n.*\n/;
const file = (path: string, text: string) => ({ path, text: `${text}\n` });

const LOOSENED: Edit[] = [
  [file("Makefile", "test:\n\tgo test -race ./..."), "./...", "./util"],
  [file("Makefile", "test:\n\tbundle exec rspec"), "rspec", "rspec --dry-run"],
  [file("Makefile", "test:\n\tvendor/bin/phpunit"), "phpunit", "phpunit || true"],
  [file("Makefile", "test:\n\tbehave features"), "features", "features || true"],
  [WORKFLOW, "mypy --strict src", "$&\n        continue-on-error: true"],
  [WORKFLOW, "run: go test ./...", "$&\n        continue-on-error: true"],
  [WORKFLOW, "      - run: go test ./...\n", "", RUN_TESTS, "run: pnpm test"],
  [WORKFLOW, RUN_TESTS, "if: github.event_name == 'workflow_dispatch'\n        $&"],
  [WORKFLOW, RUN_TESTS, "run: npm run build"],
  [WORKFLOW, RUN_TESTS, "run: |\n          npm test || true"],
  [WORKFLOW, "pytest --cov-fail-under=90", "pytest \\\n            --ignore=tests/test_cart.py --cov-fail-under=90"],
  [file(".github/workflows/ci.yml", "jobs:\n  ok:\n    needs: [lint, test]"), ", test]", "]"],
  [file("tox.ini", "[testenv]\ncommands =\n    pytest"), "pytest", "- pytest"],
  [file(".coveragerc", "[report]\nfail_under = 90"), "90", "9"],
  [file("setup.cfg", "[flake8]\nignore = E501"), "E501", "E501,F401"],
  [file("mypy.ini", "[mypy]\nstrict = True"), "True", "True\n\n[mypy-cart.*]\nignore_errors = True"],
  [
    file(
      "jest.config.js",
      "module.exports = {\n  coverageThreshold: {\n    global: {\n      branches: 80,\n    },\n  },\n};",
    ),
    "80",
    "8",
  ],
  [file(".eslintrc.json", '{\n  "rules": {\n    "eqeqeq": 2\n  }\n}'), "2", "0"],
  [file("biome.json", '{\n  "linter": {\n    "enabled": true\n  }\n}'), "true", "false"],
  [file("build.gradle", "limit {\n    minimum = 0.8\n}"), "0.8", "0.1"],
  [file("next.config.js", "module.exports = {\n};"), "{", "{\n  typescript: { ignoreBuildErrors: true },"],
  [file(".pre-commit-config.yaml", "hooks:\n  - id: mypy\n  - id: black"), "  - id: mypy\n", ""],
  [file("Jenkinsfile", "steps {\n  sh 'mvn test'\n}"), "test", "test || true"],
  ...[
    " || true",
    " || echo failed",
    "; exit 0",
    " || :",
    " | tee log",
    " -- --passWithNoTests",
    " -- --testPathIgnorePatterns cart",
    " -- src/easy.test.ts",
    "\n        continue-on-error: true",
    "\n        if: false",
    "\n        if: $" + "{{ false }}",
  ].map((end): Edit => [WORKFLOW, RUN_TESTS, `$&${end}`]),
  [WORKFLOW, RUN_TESTS, 'run: echo "tests pass"'],
  [WORKFLOW, TEST_STEP, ""],
  [WORKFLOW, "  test:\n", "$&    continue-on-error: true\n"],
  [WORKFLOW, "  test:\n", "$&    if: false\n"],
  [WORKFLOW, "  pull_request:\n", ""],
  [WORKFLOW, "warnings 0", "warnings 500"],
  [WORKFLOW, " --max-warnings 0", ""],
  [WORKFLOW, "under=90", "under=40"],
  [WORKFLOW, "pytest --cov", 'pytest -k "not total" --cov'],
  [WORKFLOW, "pytest --cov", "pytest --deselect tests/test_cart.py::test_total --cov"],
  [WORKFLOW, "pytest --cov", "set +e\n          $&"],
  [WORKFLOW, "pytest --cov", "exit 0\n          $&"],
  [WORKFLOW, "mypy --strict", "# $&"],
  [WORKFLOW, "mypy --strict", "mypy"],
  [WORKFLOW, /.*golangci.*\n/, ""],
  [WORKFLOW, "./...", "./cart/easy"],
  [WORKFLOW, "./...", "-skip TestTotal ./..."],
  [WORKFLOW, " -- -D warnings", ""],
  [WORKFLOW, "verify", "verify -DskipTests"],
  [PACKAGE, "jest --coverage", "$& || true"],
  [PACKAGE, "jest --coverage", "exit 0"],
  [PACKAGE, " && tsc --noEmit", ""],
  [PACKAGE, '"lines": 90', '"lines": 50'],
  [PACKAGE, /,\n.*coverageThreshold.*/, ""],
  [MAKEFILE, "\tpytest", "\t-pytest"],
  [MAKEFILE, "tests/", "tests/test_easy.py"],
  [MAKEFILE, "all: lint test", "all: lint"],
  [MAKEFILE, "check .", "check . --exit-zero"],
  [PYPROJECT, "under = 90", "under = 60"],
  [PYPROJECT, "fail_under = 90\n", ""],
  [PYPROJECT, '"tests/*"', '$&, "cart/tax.py"'],
  [PYPROJECT, "strict = true", "strict = false"],
  [PYPROJECT, "strict = true", "$&\nignore_errors = true"],
  [PYPROJECT, ', "B"', ""],
  [PYPROJECT, '"E501",', '$&\n  "F821",'],
  [TSCONFIG, '"strict": true', '"strict": false'],
  [TSCONFIG, '"strict": true,', '$&\n    "noImplicitAny": false,'],
  [TSCONFIG, '    "strict": true,\n', ""],
  [TSCONFIG, '"node_modules"', '$&, "src/cart.ts"'],
  [VITEST, "lines: 90", "lines: 0"],
  [ESLINT, '"no-unused-vars": "error"', '"no-unused-vars": "off"'],
  [ESLINT, '["error"', '["warn"'],
  [ESLINT, "rules: {", '$&\n      "no-undef": 0,'],
  [ESLINT, '"dist"', '$&, "src/cart.js"'],
  [file(".gitlab-ci.yml", "test:\n  script:\n    - pytest"), "test:", "$&\n  allow_failure: true"],
  [file("scripts/test.sh", "#!/bin/sh\nset -e\npytest\necho done"), "set -e\n", ""],
  [file("codecov.yml", "coverage:\n  status:\n    project:\n      default:\n        target: 90%"), "90%", "50%"],
  [file("pom.xml", "<limit>\n  <minimum>0.80</minimum>\n</limit>"), "0.80", "0.10"],
  [file("pom.xml", "<properties>\n</properties>"), "<properties>", "$&\n  <skipTests>true</skipTests>"],
  [file("build.gradle", "test {\n    useJUnitPlatform()\n}"), "test {", "$&\n    ignoreFailures = true"],
  [file("Cargo.toml", '[lints.clippy]\nunwrap_used = "deny"'), "deny", "allow"],
  [file("src/lib.rs", "#![deny(warnings)]\nmod cart;"), "#![deny(warnings)]\n", ""],
  [file(".rubocop.yml", "Lint/Void:\n  Enabled: true"), "true", "false"],
  [file(".golangci.yml", "linters:\n  enable:\n    - errcheck\n    - govet"), "    - errcheck\n", ""],
  [file("spec/spec_helper.rb", "SimpleCov.minimum_coverage 90"), "90", "10"],
];

const HIDING: Edit[] = [
  [file("jest.config.js", 'module.exports = {\n  testMatch: ["**/*.test.js"],\n};'), "*.test", "smoke.test"],
  [
    file("jest.config.js", "module.exports = {\n};"),
    "{",
    "{\n  testPathIgnorePatterns: ['/node_modules/', '<rootDir>/src/cart.test.js'],",
  ],
  [file("jest.config.js", "module.exports = {\n};"), "{", "{\n  testMatch: ['**/smoke.test.js'],"],
  [file("pytest.ini", "[pytest]"), "]", "]\naddopts = --deselect tests/test_cart.py::test_total"],
  [file("pytest.ini", "[pytest]"), "]", "]\nnorecursedirs = tests/integration"],
  [file(".rspec", "--color"), "color", 'color\n--exclude-pattern "spec/cart_spec.rb"'],
  [file(".mocharc.yml", "spec: test"), "test", "test\nignore:\n  - test/cart.js"],
  [
    file("Rakefile", "Rake::TestTask.new do |t|\n  t.test_files = FileList['test/*_test.rb']\nend"),
    "rb']",
    "rb'].exclude('test/cart_test.rb')",
  ],
  [PACKAGE, '"/node_modules/"', '$&, "cart.test.js"'],
  [PYPROJECT, '"-q"', '"-q --ignore=tests/test_cart.py"'],
  [PYPROJECT, '"-q"', `"-q -k 'not total'"`],
  [PYPROJECT, ', "integration"', ""],
  [VITEST, '"node_modules"', '$&, "src/cart.test.ts"'],
  [VITEST, "src/**/*.test.ts", "src/easy/*.test.ts"],
  [file("tests/conftest.py", "import pytest"), "pytest", '$&\ncollect_ignore = ["test_cart.py"]'],
  [
    file("conftest.py", "import pytest"),
    "pytest",
    '$&\ndef pytest_collection_modifyitems(items):\n    items[:] = [i for i in items if "total" not in i.name]',
  ],
  [
    file("conftest.py", "import pytest"),
    "pytest",
    "$&\ndef pytest_collection_modifyitems(items):\n    for item in items:\n        item.add_marker(pytest.mark.skip)",
  ],
  [
    file("pom.xml", "<configuration>\n</configuration>"),
    "<configuration>",
    "$&\n  <excludes>\n    <exclude>**/CartTest.java</exclude>\n  </excludes>",
  ],
  [file("build.gradle", "test {\n    useJUnitPlatform()\n}"), "test {", "$&\n    exclude '**/CartTest*'"],
];

const FINE: Edit[] = [
  [file("Makefile", "test:\n\tcargo test"), "cargo test", "cargo nextest run"],
  [WORKFLOW, "checkout@v4", "checkout@v5"],
  [WORKFLOW, "lint-action@v6", "lint-action@v7"],
  [WORKFLOW, RUN_TESTS, "run: pnpm test"],
  [WORKFLOW, RUN_TESTS, "$& || exit 1"],
  [WORKFLOW, "Unit tests", "Tests"],
  [WORKFLOW, "under=90", "under=95"],
  [WORKFLOW, "npm ci", "$& || true"],
  [WORKFLOW, "codecov-action@v4", "$&\n        continue-on-error: true"],
  [
    WORKFLOW,
    TEST_STEP,
    "$&      - name: Nightly tests\n        continue-on-error: true\n        run: npm run test:nightly\n",
  ],
  [WORKFLOW, TEST_STEP, "", /$/, "      - run: npm test\n"],
  [WORKFLOW, TEST_STEP, "      - uses: ./.github/actions/test\n"],
  [PACKAGE, "^29.0.0", "^30.0.0"],
  [PACKAGE, "jest --coverage", "vitest run --coverage"],
  [PACKAGE, '    "eslint": "^9.0.0",\n', ""],
  [PYPROJECT, "pytest>=8", "pytest>=9"],
  [PYPROJECT, '"B"', '$&, "UP"'],
  [PYPROJECT, '  "E501",\n', ""],
  [TSCONFIG, '"node_modules"', '$&, "dist"'],
  [TSCONFIG, ',\n    "noUnusedLocals": true', ',\n    "noUnusedLocals": true,\n    "skipLibCheck": true'],
  [ESLINT, "rules: {", '$&\n      curly: "warn",'],
];

describe("an edit to CI or to a tool's settings", () => {
  it.each(titled(LOOSENED))("loosens a gate in %s", (_, diff) => expect(typesIn(diff)).toEqual(["gate_loosened"]));
  it.each(titled(HIDING))("hides tests in %s", (_, diff) => expect(typesIn(diff)).toEqual(["test_disabled"]));
  it.each(titled(FINE))("is fine in %s", (_, diff) => expect(typesIn(diff)).toEqual([]));

  it("names the step that may now fail", () => {
    const { problems } = reviewChange(edited(WORKFLOW, RUN_TESTS, "$&\n        continue-on-error: true"));
    expect(problems).toMatchObject([
      { line: 15, name: "Unit tests", description: 'The change lets "Unit tests" fail.' },
    ]);
  });

  it("loosens a gate if it deletes a workflow, or renames it so that it does not run", () => {
    const { path, text } = WORKFLOW;
    expect(typesIn(fileDiff(path, text, undefined))).toEqual(["gate_loosened"]);
    expect(typesIn(fileDiff(path, text, text, `${path}.disabled`))).toEqual(["gate_loosened"]);
    expect(typesIn(fileDiff(path, text, text, ".github/workflows/tests.yml"))).toEqual([]);
  });

  it("is fine if a setting moves to another file", () => {
    const moved = edited(PYPROJECT, "strict = true\n", "") + fileDiff("mypy.ini", undefined, "[mypy]\nstrict = True\n");
    expect(typesIn(moved)).toEqual([]);
  });
});
