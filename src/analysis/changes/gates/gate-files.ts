// Tells which files define a project's gates: its CI, the scripts that CI runs, and its tools' settings.
import type { OutlinedFile } from "../outline.js";

export type GateFileKind = "ci" | "script" | "test" | "lint" | "types" | "coverage" | "project" | "ignore-list";

export interface GateFile {
  kind: GateFileKind;
  file: OutlinedFile;
}

const FILE_KINDS: [GateFileKind, RegExp][] = [
  [
    "ci",
    /^(?:\.(?:github|gitea|forgejo)\/(?:workflows|actions)\/.*|\.circleci\/config|\.gitlab-ci|\.travis|azure-pipelines|\.woodpecker(?:\/.*)?|\.pre-commit-config|lefthook)\.ya?ml$/,
  ],
  [
    "script",
    /(?:^|\/)(?:(?:GNU)?[mM]akefile|[jJ]ustfile|Taskfile\.ya?ml|\.husky\/[\w-]+|(?:\.?ci|scripts?|bin)\/(?:test|check|lint|ci)[\w-]*|[\w-]*(?:test|check|lint|ci|verify)[\w-]*\.sh|\.?ci\/[\w-]+\.sh)$/,
  ],
  [
    "test",
    /(?:^|\/)(?:(?:jest|vitest|playwright|cypress|karma|ava)\.(?:[\w-]+\.)?conf(?:ig)?\.\w+|\.mocharc\.\w+|\.?pytest\.(?:ini|toml)|conftest\.py|\.rspec|(?:spec|rails|test)_helper\.rb|Rakefile|nextest\.toml)$/,
  ],
  [
    "lint",
    /(?:^|\/)(?:\.eslintrc(?:\.\w+)?|eslint\.config\.\w+|biome\.jsonc?|\.oxlintrc\.json|\.?ruff\.toml|\.flake8|\.?pylintrc|\.golangci\.\w+|\.?clippy\.toml|\.rubocop\.yml|checkstyle\.xml)$/,
  ],
  ["types", /(?:^|\/)(?:[tj]sconfig(?:\.(?!build|cjs|esm)[\w-]+)?\.json|\.?mypy\.ini|pyrightconfig\.json)$/],
  [
    "coverage",
    /(?:^|\/)(?:\.coveragerc|\.?codecov\.ya?ml|\.(?:nyc|c8)rc(?:\.\w+)?|\.simplecov|\.?tarpaulin\.toml|\.testcoverage\.ya?ml)$/,
  ],
  [
    "project",
    /(?:^|\/)(?:package\.json|deno\.jsonc?|pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|vite\.config\.\w+)$/,
  ],
  ["ignore-list", /(?:^|\/)\.eslintignore$/],
];

export function gateFileKindOf(path: string): GateFileKind | undefined {
  if (/(?:^|\/)(?:examples?|templates?|docs?|benchmarks?)\//.test(path)) return undefined;
  return FILE_KINDS.find(([, pattern]) => pattern.test(path))?.[0];
}
