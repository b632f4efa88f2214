// Compares the hook's view of where a push would go with what the real git says, under each setting that bears on it.
import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { beforeCall, makeClone, refusalOf } from "../support/hook.js";

const PUSHES = [
  "git push",
  "git push origin",
  "git push origin HEAD",
  "git push origin work",
  "git push origin :",
  "git push --all",
  "git push --tags",
  "git push origin 'refs/heads/*:refs/heads/*'",
  "git push origin 'refs/heads/*:refs/heads/backup/*'",
  "git -c push.default=upstream push",
];

it.each([
  ["git checkout work", ""],
  ["git checkout work", "git branch -u origin/main"],
  ["git checkout work", "git branch -u origin/main && git config push.default upstream"],
  ["git checkout work", "git branch -u origin/main && git config push.default current"],
  ["git checkout work", "git config push.default matching"],
  ["git checkout work", "git config remote.origin.push HEAD:refs/heads/main"],
  ["git checkout work", "git config remote.origin.push refs/heads/work:refs/heads/main"],
  ["git checkout -b new origin/main", "git config push.default upstream"],
  ["git checkout --detach", ""],
  ["git checkout main", ""],
  ["git checkout main", "git config push.default nothing"],
  ["git checkout main", "git config remote.origin.push 'refs/heads/*:refs/for/*'"],
])("agrees with git after %s and %s", async (checkOut, configure) => {
  const { home, shop } = makeClone();
  const sh = (script: string) =>
    spawnSync("sh", ["-c", script], { cwd: shop, env: { PATH: process.env.PATH, HOME: home }, encoding: "utf8" });
  const refusedAmong = async (before: string) => {
    const reasons = await Promise.all(PUSHES.map((push) => refusalOf(beforeCall(`${before}\n${push}`, shop), home)));
    return PUSHES.filter((_, at) => reasons[at]);
  };
  const setUp = `${checkOut}\n${configure}`;
  const inSameCall = await refusedAmong(setUp);
  expect(sh(`set -e\n${setUp}`).status).toBe(0);
  const reachMain = PUSHES.filter((push) => sh(`${push} --dry-run --porcelain`).stdout.includes(":refs/heads/main\t"));
  expect(reachMain.length).toBeGreaterThan(0);
  expect({ inSameCall, afterwards: await refusedAmong("") }).toEqual({ inSameCall: reachMain, afterwards: reachMain });
});
