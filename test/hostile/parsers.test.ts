// The parsers of shell, logs, transcripts, loop files, references and tmux's output are fuzzed beside their own tests.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { parseRemote } from "../../src/adapters/host/git-checkout.js";
import { OpenCodeClient } from "../../src/adapters/opencode/client.js";
import { OpenCodeReader } from "../../src/adapters/opencode/reader.js";
import { AUDITS } from "../../src/audits/registry.js";
import { cellsFileSchema } from "../../src/config/cells.js";
import { resolveConfig } from "../../src/config/layers.js";
import { parseLayer } from "../../src/config/load.js";
import { configSchema } from "../../src/config/schema.js";
import { UsageError } from "../../src/model/errors.js";
import { renderJson } from "../../src/report/json.js";
import { renderSummary } from "../../src/report/summary.js";
import { renderText } from "../../src/report/terminal.js";
import { anyMarkerIn, composePost, ledgerIn } from "../../src/state/ledger.js";
import { pack } from "../../src/state/packing.js";
import { markdown } from "../../src/text/escape.js";
import { attach, readAttachment } from "../../src/text/marker.js";
import { fakeOpenCode } from "../support/opencode/fake.js";
import { ROOT } from "../support/run.js";
import { TROUBLED_CONFIG } from "../support/troubled-fleet.js";
import { scriptedWorld, world } from "../support/world.js";
import { hostile } from "./text.js";

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    null,
    -1,
    0.5,
    9e15,
    1e308,
    -1e308,
    "",
    "__proto__",
    "constructor",
    [],
    [null],
    {},
    { constructor: 1 },
  ),
);

function pathsIn(value: unknown): string[][] {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, one]) => [[key], ...pathsIn(one).map((path) => [key, ...path])]);
}

/** A function that puts junk in one place of a JSON value. */
const damage = fc.tuple(fc.nat(), junk).map(([at, value]) => (whole) => {
  const [copy, paths] = [structuredClone(whole), pathsIn(whole)];
  const path = paths[at % paths.length];
  if (path) path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
  return copy;
});

const shown = (outcome) => [renderText, renderSummary, renderJson].map((render) => render(outcome)).join();

describe("YAML", () => {
  const config = configSchema(AUDITS);
  const marks = [
    "&a ",
    "*a",
    "<<: ",
    "!!binary ",
    "!!set ",
    "? ",
    "- ",
    ": ",
    "[",
    "{",
    '"',
    "\t",
    "\n",
    "\n  ",
    "|\n",
  ];
  const words = ["__proto__", "constructor", "9".repeat(400), `${"9".repeat(400)}w`, "2027-02-30", "~", "%YAML 1.1\n"];
  const splice = fc.tuple(fc.nat(), fc.oneof(hostile, fc.constantFrom(...marks, ...words)), fc.boolean());

  it.each([
    [
      "a config",
      `${TROUBLED_CONFIG}silences: [{ subject: "1", until: 2027-01-31 }]`,
      (text) => resolveConfig(config, [parseLayer(config, "f", text)]),
    ],
    [
      "a cells file",
      readFileSync(join(ROOT, "workflows/host/cells.yml"), "utf8").replace(/#.*/g, ""),
      (text) => parseLayer(cellsFileSchema, "f", text),
    ],
  ])("in %s is read, or refused with the file's name", (_, sample, read) => {
    const property = fc.property(fc.array(splice, { minLength: 1, maxLength: 2 }), (splices) => {
      const parts = sample.split(/([\w-]+)/);
      for (const [at, text, replaces] of splices) parts.splice(at % parts.length, Number(replaces), text);
      try {
        expect(Object.values(read(parts.join("")))).not.toEqual([]);
      } catch (error) {
        expect([error instanceof UsageError, error.message]).toEqual([true, expect.stringMatching(/^f\b/)]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 250 });
  });
});

it("reads back a post's marker, ledger and state, whatever they and its text hold", () => {
  const watch = { repository: "acme/shop", scope: "default" };
  const property = fc.property(hostile, hostile, (group, text) => {
    const marker = { type: "t", group, findings: [text] };
    const post = attach(composePost(watch, marker, markdown(text), { text }), "state", "AbC=");
    for (const saved of [post, post.replaceAll("\n", "\r\n")])
      expect([anyMarkerIn(saved), ledgerIn(saved), readAttachment(saved, "state")]).toEqual([
        { ...watch, ...marker },
        { text },
        "AbC=",
      ]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("goes on, and files nothing twice, whatever is put in its state or in a ledger", async () => {
  const property = fc.asyncProperty(damage, fc.nat(3), async (spoil, target) => {
    const w = scriptedWorld();
    await w.cycle();
    w.script.truth = ["fire 1", "crash 2", "dust 3", "siren 4"];
    await w.cycle();
    const issue = w.forge.issues.all[target];
    if (issue) issue.body = attach(issue.body, "ledger", pack(JSON.stringify(spoil(ledgerIn(issue.body)))));
    else w.state = JSON.stringify(spoil(JSON.parse(w.state)));
    w.wait(5);
    expect(shown(await w.cycle())).not.toContain("Internal error");
    expect([w.issuesOf("fire").length, w.issuesOf("crash").length]).toEqual([1, 1]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it.each([1, 2])("takes any value in any field of a reply from OpenCode %i.x", async (generation) => {
  const server = await fakeOpenCode(generation);
  onTestFinished(server.close);
  server.start("ses_1").ran("git push origin main", "ok").add({ command: "sleep 9", running: true });
  const replies = new Map();
  const read = async (spoil, target: number) => {
    const send = async ({ url }) => {
      if (!replies.has(url)) replies.set(url, await (await fetch(url)).json().catch(() => undefined));
      const json = [...replies.keys()].indexOf(url) === target ? spoil(replies.get(url)) : replies.get(url);
      return { status: 200, headers: new Headers(), bytes: Buffer.from(JSON.stringify(json) ?? "<html>") };
    };
    const sessions = new OpenCodeReader(new OpenCodeClient({ url: server.url, send }));
    const only = ["session-spot-check", "supervisor-health", "session-introspection"];
    return shown(await world().cycle({ sessions, only, now: Date.now(), apply: false }));
  };
  expect(await read(undefined, -1)).toContain("ses_1");
  const property = fc.asyncProperty(damage, fc.nat(replies.size - 1), async (spoil, target) => {
    expect(await read(spoil, target)).not.toContain("Internal error");
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it("finds no credentials in what it makes of any git remote", () => {
  const parts = [
    "https://",
    "ssh://",
    "git@",
    "me:hunter2@",
    "forge.example",
    ":",
    ":22",
    "/",
    "a/b",
    ".git",
    "%",
    "[",
    "#",
  ];
  const address = fc.array(fc.constantFrom(...parts), { maxLength: 8 }).map((some) => some.join(""));
  const property = fc.property(fc.constantFrom("", "https://me:hunter2@forge.example/"), address, (start, rest) => {
    const remote = parseRemote(start + rest);
    if (!remote) return;
    expect(remote.repository).toMatch(/^[^/]+\/[^/]+$/);
    expect(URL.canParse(remote.webRoot) && new URL(remote.webRoot).password).toBe("");
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
