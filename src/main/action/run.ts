import * as core from "@actions/core";
import { AUDITS } from "../../audits/registry.js";
import { runCycle } from "../../cycle/cycle.js";
import { explain } from "../../model/errors.js";
import { markdown, plain } from "../../text/escape.js";
import { type Redact, redactor } from "../../text/redact.js";
import { inputsOf } from "../option-table.js";
import type { Given } from "../options.js";
import { secretValues } from "../secrets.js";
import { parseInputs, secretInputs } from "./inputs.js";
import { type Job, readJob } from "./job.js";
import { prepare } from "./prepare.js";
import { publish, writeSummary } from "./publish.js";

async function wholeCycle(given: Given, job: Job, redact: Redact): Promise<void> {
  const inputs = parseInputs(given);
  const prepared = await prepare(inputs, job, redact);
  await publish(await runCycle(prepared.setup), prepared, { failOn: inputs.options.failOn, part: "whole" });
}

/** `step` is an audit's id, `respond`, or nothing for the whole cycle. */
export async function runAction(step?: string): Promise<void> {
  const audit = AUDITS.find(({ id }) => id === step);
  const offered = inputsOf(audit ?? (step === undefined ? "whole" : "respond"));
  const given: Given = (name) => (offered.includes(name) && core.getInput(name)) || undefined;
  const secrets = [given("token"), ...Object.values(secretInputs(given))];
  const redact = redactor([...secrets, ...secretValues(process.env), process.env.ACTIONS_RUNTIME_TOKEN]);
  try {
    const job = readJob(process.env);
    if (step === undefined) return await wholeCycle(given, job, redact);
    const { auditStep, respondStep } = await import("./steps.js");
    await (audit ? auditStep(audit, given, job, redact) : respondStep(given, job, redact));
  } catch (error) {
    const lines = redact(explain(error)).split("\n").map(plain);
    const title = step === undefined ? "Nothing was checked" : `The ${step} step could not run`;
    await writeSummary(`## ❓ ${title}\n\n${lines.map((line) => `- ${markdown(line)}`).join("\n")}\n`);
    core.setFailed(lines.join("\n"));
  }
}
