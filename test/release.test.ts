import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, gitIn, ROOT, spawnClean } from "./support/run.js";

/** A repository whose bundle says `version`, and a gh that only notes what it was asked. */
async function release(tag: string, { version = tag.slice(1), earlier = [], merged = true } = {}) {
  const folder = folderWith({
    "dist/cli.js": `console.log("${version}")`,
    "bin/gh": '#!/bin/sh\n[ "$2" != view ] && echo "$*" >>asked\n',
  });
  chmodSync(join(folder, "bin/gh"), 0o755);
  const git = gitIn(folder);
  git("init", "-q");
  for (const commit of ["Before", "Release"]) {
    git("commit", "--allow-empty", "-qm", commit);
    if (merged || commit === "Before") git("update-ref", "refs/remotes/origin/main", "HEAD");
  }
  for (const name of [tag, ...earlier]) git("tag", name);
  const env = { PATH: `${join(folder, "bin")}:${process.env.PATH}` };
  const { code, stderr } = await spawnClean(join(ROOT, "scripts/release.sh"), [tag], env, folder);
  const asked = existsSync(join(folder, "asked")) ? readFileSync(join(folder, "asked"), "utf8") : "";
  return { code, stderr, asked: asked.replace(git("rev-parse", "HEAD").trim(), "HEAD") };
}

it.each([
  ["v1.0.0", [], /^release create v1.0.0 .*\napi --method POST .* ref=refs\/tags\/v1 -f sha=HEAD\n$/],
  ["v1.10.0", ["v1", "v1.9.0", "v1.11.0-beta", "v2.0.0"], /\napi --method PATCH .*\/tags\/v1 -f sha=HEAD/],
  ["v1.8.1", ["v1", "v1.9.0"], /^release create v1.8.1 [^\n]*\n$/],
])("releases %s after %j, and moves the major tag only forwards", async (tag, earlier, asked) => {
  expect(await release(tag, { earlier })).toMatchObject({ code: 0, asked: expect.stringMatching(asked) });
});

it.each([
  [{ version: "0.9.0" }, "dist/ says 0.9.0"],
  [{ merged: false }, "is not on main"],
])("releases nothing with %j", async (fault, message) => {
  expect(await release("v1.0.0", fault)).toEqual({ code: 1, asked: "", stderr: expect.stringContaining(message) });
});
