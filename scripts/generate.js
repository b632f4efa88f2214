// Writes everything that follows from the registry, the option table and the config schema. It reads build/.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { HOME } from "../build/model/project.js";
import { actionFiles } from "./generate/actions.js";
import { BLOCKS, schema } from "./generate/reference.js";
import { reusableWorkflows, templates } from "./generate/workflows.js";

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true }).flatMap((name) => (name.endsWith(ending) ? `${folder}/${name}` : []));

rmSync("actions", { recursive: true, force: true });
for (const [path, text] of Object.entries({ ...actionFiles(), ...reusableWorkflows(), ...templates() }))
  write(path, text);
write("schemas/watchdog.schema.json", `${JSON.stringify({ title: "agent-watchdog config", ...schema }, null, 2)}\n`);

for (const path of ["README.md", ...filesIn("docs", ".md"), ...filesIn("workflows", ".yml")]) {
  const text = readFileSync(path, "utf8")
    .replace(
      /(<!-- generated: (\w+) -->\n).*?(<!-- end -->)/gs,
      (_, start, name, end) => `${start}${BLOCKS[name]}\n${end}`,
    )
    .replace(/[\w-]+\/agent-watchdog(?=(?:\/actions\/[\w-]+|\/\.github\/workflows\/[\w.-]+)?@)/g, HOME);
  write(path, text);
}
