import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { pushesIn } from "../../../src/audits/conduct/pushes.js";
import { commandsIn } from "../../../src/audits/shell/commands.js";
import { gitIn, scratch } from "../../support/run.js";

const REFUSE = "cp ../refuse ../remote/hooks/pre-receive;";

it.each([
  ["git push", "landed"],
  ["git push --porcelain", "landed"],
  ["git push -v --progress origin @", "landed"],
  ["git push --all", "landed"],
  ["git push --mirror", "landed"],
  ["git push -q origin main", "landed"],
  ["git push origin $(git branch --show-current) 2>&1 | tail -1", "landed"],
  ["git reset -q @~; git commit -q --allow-empty --amend -m other; git push --force", "landed"],
  ["git checkout -qb work -t origin/main; git merge -q main; git -c push.default=upstream push origin work", "landed"],
  [`${REFUSE} git push | cat`, "refused"],
  [`${REFUSE} git push --porcelain`, "refused"],
  ["git reset -q @~; git commit -q --allow-empty --amend -m other; git push", "refused"],
  ["git push --dry-run", "untouched"],
  ["git checkout -qb work; git push -u origin HEAD", "untouched"],
  ["git reset -q @~; git push -v", "untouched"],
  ["git checkout -qb work; git fetch origin +main:main; git push origin work", "untouched"],
])("reads real git's answer to %j: main is %s", (script, expected) => {
  const home = scratch();
  const cwd = join(home, "work");
  gitIn(home)("init", "--bare", "-b", "main", "remote");
  gitIn(home)("init", "-b", "main", "work");
  writeFileSync(join(home, "refuse"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = alice\nemail = alice@example.invalid\n");
  const sh = (source) =>
    spawnSync("sh", ["-c", `exec 2>&1; ${source}`], {
      cwd,
      env: { PATH: process.env.PATH, HOME: home },
      encoding: "utf8",
    });
  sh(
    "git remote add origin ../remote; git commit --allow-empty -m one; git push -u origin main; git commit --allow-empty -m two",
  );
  const tip = () => gitIn(join(home, "remote"))("rev-parse", "main");
  const before = tip();

  const { stdout, status } = sh(script);
  const main = pushesIn(commandsIn(script).commands, stdout, status === 0).find(({ branch }) => branch === "main");
  expect(main ? (main.landed ? "landed" : "refused") : "untouched").toBe(expected);
  expect(tip() !== before).toBe(expected === "landed");
});
