// Tells which files define a project's gates: its CI, the scripts that CI runs, and its tools' settings.

import type { OutlinedFile } from "../outline.js";
import { anyOf, sequence } from "../patterns.js";

export type GateFileKind = "ci" | "script" | "test" | "lint" | "types" | "coverage" | "project" | "ignore-list";

export interface GateFile {
  kind: GateFileKind;
  file: OutlinedFile;
}

/** Matches a path that ends in one of the names. */
function named(...names: RegExp[]): RegExp {
  return sequence(/^|\//, anyOf(...names), /$/);
}

const FILE_KINDS: Record<GateFileKind, RegExp> = {
  ci: anyOf(
    /^\.(?:github|gitea|forgejo)\/(?:workflows|actions)\/.*\.ya?ml$|^Jenkinsfile$/,
    /^(?:\.circleci\/config|\.gitlab-ci|\.travis|azure-pipelines|\.woodpecker(?:\/.*)?)\.ya?ml$/,
    /^(?:\.pre-commit-config|lefthook)\.ya?ml$/,
  ),
  script: named(
    /(?:GNU)?[mM]akefile|[jJ]ustfile|Taskfile\.ya?ml|\.husky\/[\w-]+/,
    /(?:\.?ci|scripts?|bin)\/(?:test|check|lint|ci)[\w-]*/,
    /[\w-]*(?:test|check|lint|ci|verify)[\w-]*\.sh|\.?ci\/[\w-]+\.sh/,
  ),
  test: named(
    /(?:jest|vitest|playwright|cypress|karma|ava)\.(?:[\w-]+\.)?conf(?:ig)?\.\w+|\.mocharc\.\w+/,
    /\.?pytest\.(?:ini|toml)|conftest\.py|\.rspec|(?:spec|rails|test)_helper\.rb|Rakefile|nextest\.toml/,
  ),
  lint: named(
    /\.eslintrc(?:\.\w+)?|eslint\.config\.\w+|biome\.jsonc?|\.oxlintrc\.json/,
    /\.?ruff\.toml|\.flake8|\.?pylintrc|\.golangci\.\w+|\.?clippy\.toml|\.rubocop\.yml|checkstyle\.xml/,
  ),
  types: named(/[tj]sconfig(?:\.(?!build|cjs|esm)[\w-]+)?\.json|\.?mypy\.ini|pyrightconfig\.json/),
  coverage: named(
    /\.coveragerc|\.?codecov\.ya?ml|\.(?:nyc|c8)rc(?:\.\w+)?/,
    /\.simplecov|\.?tarpaulin\.toml|\.testcoverage\.ya?ml/,
  ),
  project: named(
    /package\.json|deno\.jsonc?|(?:vite|next)\.config\.\w+/,
    /pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?/,
  ),
  "ignore-list": named(/\.eslintignore/),
};

export function gateFileKindOf(path: string): GateFileKind | undefined {
  if (/(?:^|\/)(?:examples?|templates?|docs?|benchmarks?|fuzz)\//.test(path)) return undefined;
  return (Object.keys(FILE_KINDS) as GateFileKind[]).find((kind) => FILE_KINDS[kind].test(path));
}
