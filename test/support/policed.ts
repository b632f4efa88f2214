import { MemorySessions } from "../../src/adapters/memory/sessions.js";
import { NotApplicable } from "../../src/model/errors.js";
import { world } from "./world.js";

/** Cycle options for a host with no repository. */
export const NO_REPOSITORY = {
  watch: { repository: "", scope: "default" },
  forge: new NotApplicable("No repository is watched."),
  apply: false,
};

/** A protected repository and its agents, under one audit. Each call is made at the world's present time. */
export function policed(only: string, config = "") {
  const w = world(config);
  w.forge.protect(["test"]);
  const sessions = new MemorySessions();
  const scripts = new Map();
  const agent = (id = "ses_1", facts = {}) => {
    if (!scripts.has(id)) scripts.set(id, sessions.start(id, w.forge.now, facts));
    return scripts.get(id).at(w.forge.now);
  };
  const audit = async (options = {}) => {
    const outcome = await w.cycle({ only: [only], sessions, ...options });
    const graded = outcome.findings.map(({ type, severity }) => `${severity} ${type}`);
    return { ...outcome, ...outcome.audits.find(({ id }) => id === only), graded };
  };
  return { w, forge: w.forge, sessions, agent, audit };
}

export const mcp = (tool: string, input: object, result = "{}", status = "ok") => ({
  tool,
  kind: "mcp",
  input,
  result,
  status,
});
