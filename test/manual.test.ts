// Checks that the manual's links work, and that the README lists every page.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { PROJECT_REF } from "../src/model/project.js";
import { PAGES, page } from "./support/manual.js";
import { ROOT } from "./support/run.js";

const anchorsOf = (path: string) =>
  [...page(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w\- ]/g, "")
      .replaceAll(" ", "-"),
  );

it("has no link to a missing file or heading", () => {
  const broken = PAGES.flatMap((path) =>
    [...page(path).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${path} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

it("calls the action only by a reference that a copy with no tags has", () => {
  const templates = readdirSync(join(ROOT, "workflows"), { recursive: true }).filter((name) => name.endsWith(".yml"));
  const texts = [...PAGES, ...templates.map((name) => `workflows/${name}`)].map(page);
  const refs = texts.flatMap((text) => [...text.matchAll(/agent-watchdog[\w./-]*@(\w+)/g)].map(([, ref]) => ref));
  expect(new Set(refs)).toEqual(new Set([PROJECT_REF]));
});

it("lists every page in the README", () => {
  expect(PAGES.slice(1).filter((path) => !page("README.md").includes(`(${path})`))).toEqual([]);
});

it("names only files and folders of the project that exist", () => {
  const named = PAGES.flatMap((path) => [...page(path).matchAll(/`((?:src|test|bench)\/[\w./-]*)`/g)]);
  expect(named.length).toBeGreaterThan(20);
  expect(named.map(([, path]) => path).filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
