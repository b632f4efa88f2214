// Runs `actions/agent-run`: judges the transcripts of the agent that ran earlier in this job. It needs no token or state.
import { join } from "node:path";
import { networkFetch } from "../../adapters/http/network.js";
import { Transport } from "../../adapters/http/transport.js";
import { AUDITS } from "../../audits/registry.js";
import { runCycle } from "../../cycle/cycle.js";
import { judgeConfigFile, optionLayers } from "../load-config.js";
import { AGENT_RUN_DEFAULTS, inputName } from "../option-table.js";
import { parseOptions } from "../options.js";
import { connect } from "../wiring.js";
import type { ActionContext } from "./context.js";
import { reportOnRun } from "./outputs.js";

/** claude-code-action writes this in RUNNER_TEMP. Its `execution_file` output is empty if the agent never started. */
const EXECUTION_FILE = "claude-execution-output.json";

export async function runAgentRunAction({ read, job, redact }: ActionContext): Promise<void> {
  const [{ env }, now] = [process, Date.now()];
  const given = parseOptions(read, inputName);
  const options = {
    ...given,
    transcripts: given.transcripts.length > 0 ? given.transcripts : [join(env.RUNNER_TEMP ?? "", EXECUTION_FILE)],
    only: AUDITS.filter(({ sessionConsumer }) => sessionConsumer).map(({ id }) => id),
  };
  // No config file is read, since the agent or a pull request may have edited the one in the workspace.
  const connected = await connect(
    { overrides: await optionLayers(options), readConfig: () => judgeConfigFile(undefined), now },
    { options, redact, env, secrets: {}, cwd: process.cwd(), transport: new Transport(networkFetch), inJob: true },
  );
  const setup = { ...connected, public: job.public, isAfterAgentStep: true };
  const outcome = await runCycle({ ...setup, apply: false, save: false, now });
  await reportOnRun(outcome, options.failOn ?? AGENT_RUN_DEFAULTS["fail-on"]);
}
