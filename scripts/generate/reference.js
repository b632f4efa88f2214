// Generates the tables that go between `<!-- generated: NAME -->` and `<!-- end -->` in the manual.
import { AUDITS, configSchema } from "../../build/audits/registry.js";
import { SELF_AUDIT } from "../../build/audits/watchdog.js";
import { keysOf } from "../../build/config/key-advice.js";
import { jsonSchemaOf } from "../../build/config/problems.js";
import { COMMANDS, inputsOf, OPTIONS, OUTPUTS, RESPOND } from "../../build/main/option-table.js";
import { table } from "../../build/report/parts.js";

const code = (text) => `\`${text}\``;

export const schema = jsonSchemaOf(configSchema(AUDITS));

function keyRows(node, prefix) {
  return Object.entries(keysOf(node)).flatMap(([key, inner]) => {
    // Every finding type takes the same keys, so they are listed once.
    if (prefix === "" && key === "findings") return keyRows(Object.values(keysOf(inner))[0], "findings.TYPE.");
    const nested = keyRows(inner, `${prefix}${key}${inner.items ? "[]" : ""}.`);
    const fallback = inner.default === undefined || typeof inner.default === "object" ? "" : code(inner.default);
    return nested.length > 0 ? nested : [[code(prefix + key), fallback, inner.description]];
  });
}

function auditSection({ id, description, rules }) {
  const rows = Object.entries(rules).map(([type, { severity, kind, onOpenPull, when, remedy }]) => {
    const where = onOpenPull ? " on a commit, condition on an open pull request" : "";
    return [code(type), `${severity.toUpperCase()} ${kind}${where}`, when, remedy];
  });
  return `### ${code(id)}\n\n${description}.\n\n${table(["Finding", "Kind", "When", "Remedy"], rows)}`;
}

export const BLOCKS = {
  findings: [...AUDITS, SELF_AUDIT].map(auditSection).join("\n\n"),
  commands: table(
    ["Command", "What it does"],
    Object.entries(COMMANDS).map(([name, description]) => [code(name), description.replace(/--[\w-]+/g, code)]),
  ),
  config: table(["Key", "Default", "Meaning"], keyRows(schema, "")),
  options: table(
    ["Name", "Meaning", "CLI default", "Action default"],
    Object.entries(OPTIONS).map(([name, row]) => [
      code(name),
      row.about,
      row.cli ?? "not a flag",
      row.action ?? "not an input",
    ]),
  ),
  // `inputsOf({})` gives the inputs that every step has, which are left out here.
  steps: table(
    ["Action", "Checks", "Its own inputs"],
    [
      ...AUDITS.map((audit) => [audit.id, audit.description, audit]),
      [RESPOND, "Nothing: it files, notifies and saves state", RESPOND],
    ].map(([id, about, step]) => [
      code(`actions/${id}`),
      about,
      inputsOf(step)
        .flatMap((name) => (inputsOf({}).includes(name) ? [] : code(name)))
        .join(", "),
    ]),
  ),
  outputs: table(
    ["Output", "Meaning"],
    Object.entries(OUTPUTS).map(([name, about]) => [code(name), about]),
  ),
};
