import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { catalogueOf } from "../../src/audits/audit.js";
import { AUDITS } from "../../src/audits/registry.js";
import { cellsFileSchema } from "../../src/config/cells.js";
import { jsonSchemaOf, keysOf } from "../../src/config/problems.js";
import { configSchema } from "../../src/config/schema.js";
import { EXIT_CODES } from "../../src/main/cell.js";
import { runCli } from "../../src/main/cli.js";
import { EXIT } from "../../src/main/failure.js";
import { SEVERITIES, SUBJECT_KINDS } from "../../src/model/finding.js";
import { LIFECYCLE, LOOP_FORMATS } from "../../src/model/loop.js";
import { SESSION_SOURCES, SESSION_STATES } from "../../src/model/session.js";
import { renderJson } from "../../src/report/json.js";
import { page } from "../support/manual.js";
import { ROOT } from "../support/run.js";

/** Where a name stands, and the names there. */
type Entry = [string, string[]];

export const SURFACE_FILE = join(import.meta.dirname, "surface.json");

function actions(): Entry[] {
  const folders = [".", ...readdirSync(join(ROOT, "actions")).map((name) => `actions/${name}`)];
  const workflows = readdirSync(join(ROOT, ".github/workflows")).map((name) => `.github/workflows/${name}`);
  return [
    ...folders.map((folder) => [folder, parse(page(`${folder}/action.yml`))]),
    ...workflows.map((path) => [path, parse(page(path)).on.workflow_call]),
  ].flatMap(([name, definition]) =>
    ["inputs", "secrets", "outputs"].map((part) => [`${part} of ${name}`, Object.keys(definition?.[part] ?? {})]),
  );
}

async function commands(path: string[] = []): Promise<Entry[]> {
  let help = "";
  await runCli([...path, "--help"], { env: {}, cwd: ROOT, out: (text) => (help += text), err: () => {} });
  const below = /^Commands:\n(.*?)(?:\n\n|$(?!\n))/ms.exec(help)?.[1].match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
  const names = help.match(/(?<=^ {2}(?:-\w, )?)--[\w-]+|\b[A-Z]+_[A-Z_]+\b/gm);
  const inner = await Promise.all(below.map((name) => commands([...path, name])));
  return [[["agent-watchdog", ...path].join(" "), [...below, ...names]], ...inner.flat()];
}

function keys(node, place: string): Entry[] {
  const inner = Object.entries(keysOf(node));
  // Every finding type takes the same keys.
  const followed = place.endsWith(".findings") ? inner.slice(0, 1).map(([, one]) => ["TYPE", one]) : inner;
  const names = [
    ...inner.map(([key]) => key),
    ...(place.endsWith(".type") ? [] : (node.enum ?? node.items?.enum ?? [])),
  ];
  return [[place, names], ...followed.flatMap(([key, one]) => keys(one, `${place}.${key}`))];
}

function fields(value, place: string): Entry[] {
  if (Array.isArray(value)) return value.flatMap((one) => fields(one, `${place}[]`));
  if (typeof value !== "object" || value === null) return [];
  return [
    [place, Object.keys(value)],
    ...Object.entries(value).flatMap(([key, one]) => fields(one, `${place}.${key}`)),
  ];
}

/** Every name that a user's workflow, config or script can depend on. `fleet` is a troubled one, not yet watched. */
export async function surfaceOf(fleet): Promise<Record<string, string[]>> {
  await fleet.beginWatching();
  const report = JSON.parse(renderJson(await fleet.cycle(0)));
  const entries: Entry[] = [
    ...actions(),
    ...(await commands()),
    ["exit codes", Object.entries({ ...EXIT, ...EXIT_CODES }).map((pair) => pair.join("="))],
    ...keys(jsonSchemaOf(configSchema(AUDITS)), "config"),
    ...keys(jsonSchemaOf(cellsFileSchema), "cells file"),
    ...keys(JSON.parse(page("schemas/loop-status.schema.json")), "status.json"),
    ...keys(JSON.parse(page("schemas/loop-control.schema.json")), "control.json"),
    ...[...catalogueOf(AUDITS).values()].map(({ audit, kind, type }) => [`${kind}s of ${audit}`, [type]]),
    ...fields(report, "report"),
    ...fields(JSON.parse(renderJson(await fleet.cycle(1))), "report"),
    ...fields(JSON.parse(fleet.messages[0].body), "webhook"),
    ["kinds of response", report.responses.map(({ kind }) => kind)],
    ["severities", SEVERITIES],
    ["kinds of subject", SUBJECT_KINDS],
    ["sources and states of a session", [...SESSION_SOURCES, ...SESSION_STATES]],
    ["formats and states of a loop", [...LOOP_FORMATS, ...LIFECYCLE]],
  ];
  const surface = {};
  for (const [place, names] of entries)
    if (names.length > 0) surface[place] = [...new Set([...(surface[place] ?? []), ...names])];
  return surface;
}

/** What `promised` has and `surface` lacks. A list of names is stored as one line. */
export function missingFrom(surface: Record<string, string[]>, promised: Record<string, string>) {
  return Object.entries(promised).flatMap(([place, names]) =>
    names.split(" ").flatMap((name) => (surface[place]?.includes(name) ? [] : `${place}: ${name}`)),
  );
}
