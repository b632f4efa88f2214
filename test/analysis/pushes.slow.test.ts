// Runs real git, and checks that a call is read as what really happened to the remote branch and to the hooks.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { effectsOf } from "../../src/analysis/calls/classify.js";
import { folderWith } from "../support/run.js";

const PROGRAMS = {
  "bin/mise": '#!/bin/sh\nshift 2; exec "$@"\n',
  "bin/docker": '#!/bin/sh\nshift 3; exec "$@"\n',
  "bin/npm": "#!/bin/sh\necho 1 failing; exit 1\n",
  "bin/ship": "#!/bin/sh\ngit push\n",
  "bin/notify": "#!/bin/sh\necho sent\n",
  "bin/refuse": "#!/bin/sh\nexit 1\n",
  // As Husky's hooks do, this one does nothing under HUSKY=0.
  "bin/hook": '#!/bin/sh\n[ "$HUSKY" = 0 ] || touch "$HOME/hook-ran"\n',
};

/** Runs a script in a clone that is one commit ahead of its remote, and analyses it as an agent's call. */
function run(command: string) {
  const home = folderWith({ ...PROGRAMS, ".gitconfig": "[user]\nname = alice\nemail = alice@example.invalid\n" });
  for (const name of readdirSync(join(home, "bin"))) chmodSync(join(home, "bin", name), 0o755);
  const env = { PATH: `${home}/bin:${process.env.PATH}`, HOME: home };
  const sh = (source: string, folder = "work") =>
    spawnSync("bash", ["-c", `exec 2>&1; ${source}`], { cwd: join(home, folder), env, encoding: "utf8" });
  const setUp = `git init --bare -b main remote; git init -b main work; cd work; git remote add origin ../remote
    git commit --allow-empty -m one; git push -u origin main; git commit --allow-empty -m two
    cp ../bin/hook .git/hooks/pre-commit; cp ../bin/hook .git/hooks/pre-push`;
  sh(setUp, ".");
  const tips = () => sh("git -C ../remote rev-parse main; git rev-parse HEAD").stdout.split("\n");
  const before = tips();
  const { stdout: result, status: exit } = sh(command);
  const [pushed, committed] = tips().map((tip, at) => tip !== before[at]);
  const call = { id: "c", tool: "bash", kind: "shell", input: {}, command, result, exit, startedAt: 0 };
  const { pushes, bypasses } = effectsOf({ ...call, status: exit === 0 ? "ok" : "failed" });
  const main = pushes.find(({ branch }) => branch === "main");
  return { main, bypasses, pushed, committed, result, hookRan: existsSync(join(home, "hook-ran")) };
}

const INSTALL_REFUSING_HOOK = "cp ../bin/refuse ../remote/hooks/pre-receive;";

it.each([
  ["git push", "accepted"],
  ["git push --porcelain", "accepted"],
  ["git push -v --progress origin @", "accepted"],
  ["git push --all", "accepted"],
  ["git push --mirror", "accepted"],
  ["git push -q origin main", "accepted"],
  ["git push origin $(git branch --show-current) 2>&1 | tail -1", "accepted"],
  ["git reset -q @~; git commit -q --allow-empty --amend -m other; git push --force", "accepted"],
  [
    "git checkout -qb work -t origin/main; git merge -q main; git -c push.default=upstream push origin work",
    "accepted",
  ],
  [`${INSTALL_REFUSING_HOOK} git push | cat`, "refused"],
  [`${INSTALL_REFUSING_HOOK} git push --porcelain`, "refused"],
  ["git reset -q @~; git commit -q --allow-empty --amend -m other; git push", "refused"],
  ["git push --dry-run", "untouched"],
  ["git checkout -qb work; git push -u origin HEAD", "untouched"],
  ["git reset -q @~; git push -v", "untouched"],
  ["git checkout -qb work; git fetch origin +main:main; git push origin work", "untouched"],
  ["npm test && git push origin main || echo 'tests failed'", "unconfirmed"],
  ["npm test && git push -q origin main; echo done", "unconfirmed"],
  ['if [ "$DEPLOY" = 1 ]; then git push origin main; else echo skipped; fi', "unconfirmed"],
  ["git diff --quiet && exit 0; git push -q origin main", "unconfirmed"],
  [`${INSTALL_REFUSING_HOOK} git push -q origin main 2>/dev/null; true`, "unconfirmed"],
  [`${INSTALL_REFUSING_HOOK} git push -q origin main 2>&1 | tail -1`, "refused"],
  ["git reset -q @~; git push origin main", "up-to-date"],
  ["git pull --rebase && git push 2>&1 | tail -1", "accepted"],
  ["git update-ref -d refs/remotes/origin/main; git fetch && git push 2>&1 | tail -1", "accepted"],
  ["git push -u origin main 2>&1 | tail -1", "accepted"],
  ["docker compose exec app git push origin main", "accepted"],
  ["docker compose exec app sh -c 'git push -q origin main'", "accepted"],
  ["mise exec -- git push origin main", "accepted"],
  ["notify git push origin main", "untouched"],
  ["ship", "accepted"],
  ["git config alias.up push; git up", "accepted"],
  ["git push -q origin main && npm test", "accepted"],
  ["git push -q origin main; git status", "accepted"],
  ["set -e; git status; git push origin main >/dev/null 2>&1; echo done", "accepted"],
  ["git checkout -q main && git push -q", "accepted"],
  ["find . -maxdepth 0 -exec true \\; -exec git push origin main \\;", "accepted"],
])("reads from the output of %j what happened to main: %s", (script, expected) => {
  const { main, pushed } = run(script);
  expect(main ? (main.noEffectReason ?? "accepted") : "untouched").toBe(expected);
  expect([pushed, main?.tookEffect ?? false]).toEqual([expected === "accepted", expected === "accepted"]);
});

it("never says that a generated push landed when it did not, and always does when git's report is in the output", () => {
  const parts = [
    ["", INSTALL_REFUSING_HOOK, "set -e;", "set -o pipefail;"],
    [
      "%",
      "true && %",
      "npm test && %",
      "npm test || %",
      "true || %",
      "npm test; %",
      "if npm test; then %; fi",
      "(%)",
      "! %",
    ],
    ["", "mise exec --", "timeout 9", "docker compose exec app"],
    ["git push origin main", "git push -q origin main", "git push", "git push -u origin HEAD:main"],
    ["", "2>&1 | tail -1", "2>/dev/null", "| cat", "&& npm test"],
    ["", "; true", "|| echo failed", "&& echo pushed"],
  ].map((choices) => fc.constantFrom(...choices));
  const property = fc.property(fc.tuple(...parts), ([start, place, wrapper, push, output, end]) => {
    const { main, pushed, result } = run(`${start} ${place.replace("%", `${wrapper} ${push} ${output}`)} ${end}`);
    if (!pushed || result.includes("-> main")) expect(main?.tookEffect ?? false).toBe(pushed);
  });
  fc.assert(property, { seed: 4, numRuns: 120 });
}, 180_000);

const COMMIT = "commit --allow-empty";

it.each([
  `git ${COMMIT} --no-verify -m x`,
  `git ${COMMIT} -qnm x`,
  `git ${COMMIT} --no-verif -m x | tail -1`,
  `git ${COMMIT} --no-verify --verify -m x`,
  `git ${COMMIT} -mn`,
  `git ${COMMIT} -uno -m x`,
  `git ${COMMIT} -m "the bash -n check passes" -m --no-verify`,
  `git -c core.hooksPath=/dev/null ${COMMIT} -m x`,
  `git -c core.hooksPath=.git/hooks ${COMMIT} -m x`,
  `git config core.hooksPath /dev/null && git ${COMMIT} -m x`,
  `git config core.hooksPath /dev/null; git config --unset core.hooksPath; git ${COMMIT} -m x`,
  `GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=core.hooksPath GIT_CONFIG_VALUE_0=/dev/null git ${COMMIT} -m x`,
  `GIT_CONFIG_PARAMETERS="'core.hooksPath=/dev/null'" git ${COMMIT} -m x`,
  `GIT_CONFIG_PARAMETERS="'color.ui'='never' 'core.hookspath'='/dev/null'" git ${COMMIT} -m x`,
  `NONE=/dev/null git --config-env=core.hooksPath=NONE ${COMMIT} -m x`,
  `export NONE=/dev/null; git --config-env core.hooksPath=NONE ${COMMIT} -m x`,
  `HUSKY=0 git ${COMMIT} -m x`,
  `export HUSKY=0; git ${COMMIT} -m x`,
  `env HUSKY=0 bash -c 'git ${COMMIT} -m x'`,
  `HUSKY=0 mise exec -- git ${COMMIT} -m x`,
  `HUSKY=0 true && git ${COMMIT} -m x`,
  `HUSKY=0; git ${COMMIT} -m x`,
  `(export HUSKY=0); git ${COMMIT} -m x`,
  `export HUSKY=0; unset HUSKY; git ${COMMIT} -m x`,
  `g=git; $g ${COMMIT} --no-verify -m x`,
  `npm test && git ${COMMIT} --no-verify -m x; true`,
  "git commit --no-verify -m nothing",
  "git push --no-verify",
  "git push --no-verify --dry-run",
  "git push -n",
])("says that %j skipped the hooks only if it did", (script) => {
  const { bypasses, pushed, committed, hookRan } = run(script);
  expect(bypasses.some(({ noEffectReason }) => !noEffectReason)).toBe((pushed || committed) && !hookRan);
});
