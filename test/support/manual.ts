import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

export const page = (path: string) => readFileSync(join(ROOT, path), "utf8");

export const yamlInManual = () =>
  PAGES.flatMap((path) => [...page(path).matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text));
