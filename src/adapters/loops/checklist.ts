import type { Items } from "../../model/loop.js";
import type { LoopFiles } from "./files.js";

const BOX = /^\s*(?:[-*+]|\d{1,9}[.)])\s+\[([ xX/])\](?:\s+(.*))?$/;
const FENCE = /^\s*(?:```|~~~)/;
const PLAN_NAME = /^(?:prd\.json|@?fix_plan\.md|(?:implementation_)?plan\.md|(?:prd|tasks|todo|checklist)\.md)$/i;
const PLAN_FOLDERS = [".", "scripts/ralph", ".ralph"];

export function isTaskList(name: string): boolean {
  return PLAN_NAME.test(name) || name === "ralph-tasks.md";
}

export function itemsOf(tasks: { title: string; done: boolean }[]): Items {
  const titles = (wanted: boolean): string[] => tasks.filter(({ done }) => done === wanted).map(({ title }) => title);
  return { done: titles(true), left: titles(false) };
}

function boxes(text: string): Items | undefined {
  let fenced = false;
  const tasks = text.split("\n").flatMap((line) => {
    if (FENCE.test(line)) fenced = !fenced;
    const [, mark, title = ""] = (!fenced && BOX.exec(line)) || [];
    return mark ? [{ title: title.trim(), done: mark.toLowerCase() === "x" }] : [];
  });
  return tasks.length > 0 ? itemsOf(tasks) : undefined;
}

function readPlan(files: LoopFiles, name: string): Items | undefined {
  if (!/\.json$/i.test(name)) return boxes(files.text(name) ?? "");
  const stories = files.json(name)?.each("userStories", (story) => ({
    title: [story.text("id"), story.text("title")].filter(Boolean).join(" "),
    done: story.flag("passes") === true,
  }));
  return stories && itemsOf(stories);
}

/** The first plan that has any tasks: the runner's own, else a `prd.json`, else a checklist by one of its usual names. */
export function readChecklist(files: LoopFiles, own: string[] = []): Items | undefined {
  return files.optional(() => {
    const usual = PLAN_FOLDERS.flatMap((folder) =>
      files
        .names(folder)
        .filter((name) => PLAN_NAME.test(name))
        .map((name) => (folder === "." ? name : `${folder}/${name}`)),
    );
    for (const name of [...own, ...usual.filter((name) => /\.json$/i.test(name)), ...usual]) {
      const items = readPlan(files, name);
      if (items) return items;
    }
    return undefined;
  });
}
