// Collects the public surface: every name that a user's workflow, config or script can depend on.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { AUDITS, catalogueOf, configSchema } from "../../src/audits/registry.js";
import { cellsFileSchema } from "../../src/config/cells.js";
import { keysOf } from "../../src/config/key-advice.js";
import { jsonSchemaOf } from "../../src/config/problems.js";
import { EXIT_CODES } from "../../src/main/cli/cell.js";
import { runCli } from "../../src/main/cli/program.js";
import { EXIT_CODE } from "../../src/main/exit-codes.js";
import { SEVERITIES, SUBJECT_KINDS } from "../../src/model/finding.js";
import { LIFECYCLE, LOOP_FORMATS } from "../../src/model/loop.js";
import { SESSION_SOURCES, SESSION_STATES } from "../../src/model/session.js";
import { renderJson } from "../../src/report/json.js";
import { page } from "../support/manual.js";
import { ROOT } from "../support/run.js";

/** A place, such as "inputs of actions/cells", and the public names in it. */
type Entry = [string, string[]];

export const SURFACE_FILE = join(import.meta.dirname, "surface.json");

function actionNames(): Entry[] {
  const folders = [".", ...readdirSync(join(ROOT, "actions")).map((name) => `actions/${name}`)];
  const workflows = readdirSync(join(ROOT, ".github/workflows")).map((name) => `.github/workflows/${name}`);
  return [
    ...folders.map((folder) => [folder, parse(page(`${folder}/action.yml`))]),
    ...workflows.map((path) => [path, parse(page(path)).on.workflow_call]),
  ].flatMap(([name, definition]) =>
    ["inputs", "secrets", "outputs"].map((part) => [`${part} of ${name}`, Object.keys(definition?.[part] ?? {})]),
  );
}

async function commandNames(path: string[] = []): Promise<Entry[]> {
  let help = "";
  await runCli([...path, "--help"], { env: {}, cwd: ROOT, out: (text) => (help += text), err: () => {} });
  // Commands are listed under the headings of their groups.
  const lists = help.split("\n\n").filter((part) => /^(?!Options|Arguments|Examples).*:\n/.test(part));
  const subcommands = lists.join("\n").match(/(?<=^ {2})(?!help)[a-z]+(?= )/gm) ?? [];
  const names = help.match(/(?<=^ {2}(?:-\w, )?)--[\w-]+|\b[A-Z]+_[A-Z_]+\b/gm);
  const children = await Promise.all(subcommands.map((name) => commandNames([...path, name])));
  return [[["agent-watchdog", ...path].join(" "), [...subcommands, ...names]], ...children.flat()];
}

function schemaKeys(node, place: string): Entry[] {
  const children = Object.entries(keysOf(node));
  // Every finding type takes the same keys, so only the first is listed, as TYPE.
  const childrenToList = place.endsWith(".findings")
    ? children.slice(0, 1).map(([, child]) => ["TYPE", child])
    : children;
  const names = [
    ...children.map(([key]) => key),
    ...(place.endsWith(".type") ? [] : (node.enum ?? node.items?.enum ?? [])),
  ];
  return [[place, names], ...childrenToList.flatMap(([key, child]) => schemaKeys(child, `${place}.${key}`))];
}

function jsonFields(value, place: string): Entry[] {
  if (Array.isArray(value)) return value.flatMap((child) => jsonFields(child, `${place}[]`));
  if (typeof value !== "object" || value === null) return [];
  return [
    [place, Object.keys(value)],
    ...Object.entries(value).flatMap(([key, child]) => jsonFields(child, `${place}.${key}`)),
  ];
}

/** Returns the public names by place. `fleet` must be a `troubledFleet` on which no cycle has run. */
export async function surfaceOf(fleet): Promise<Record<string, string[]>> {
  await fleet.beginWatching();
  const report = JSON.parse(renderJson(await fleet.cycle(0)));
  const entries: Entry[] = [
    ...actionNames(),
    ...(await commandNames()),
    ["exit codes", Object.entries({ ...EXIT_CODE, ...EXIT_CODES }).map((pair) => pair.join("="))],
    ...schemaKeys(jsonSchemaOf(configSchema(AUDITS)), "config"),
    ...schemaKeys(jsonSchemaOf(cellsFileSchema), "cells file"),
    ...schemaKeys(JSON.parse(page("schemas/loop-status.schema.json")), "status.json"),
    ...schemaKeys(JSON.parse(page("schemas/loop-control.schema.json")), "control.json"),
    ...[...catalogueOf(AUDITS).values()].map(({ audit, kind, type }) => [`${kind}s of ${audit}`, [type]]),
    ...jsonFields(report, "report"),
    ...jsonFields(JSON.parse(renderJson(await fleet.cycle(1))), "report"),
    // Turn an audit off, because only an audit that did not check has a `reason`.
    ...jsonFields(JSON.parse(renderJson(await fleet.cycle(2, { config: "audits: { cells: false }" }))), "report"),
    ...jsonFields(JSON.parse(fleet.messages[0].body), "webhook"),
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

/** Returns the released names that `surface` lacks. `released` has each place's names in one string, with spaces between. */
export function missingFrom(surface: Record<string, string[]>, released: Record<string, string>) {
  return Object.entries(released).flatMap(([place, names]) =>
    names.split(" ").flatMap((name) => (surface[place]?.includes(name) ? [] : `${place}: ${name}`)),
  );
}
