import type { Share } from "../../adapters/connection.js";
import type { Environment } from "../../adapters/host/run.js";
import type { Transport } from "../../adapters/http/transport.js";
import type { Config } from "../../config/schema.js";
import type { Watch } from "../../model/outcome.js";
import type { Redact } from "../../text/redact.js";
import type { Options } from "../options.js";
import type { Secrets } from "../secrets.js";

/** What the CLI and the actions each know of the process they run in. */
export interface Surroundings {
  options: Options;
  secrets: Secrets;
  redact: Redact;
  env: Environment;
  cwd: string;
  /** The forge's. Another service takes its own with `to`, under the same deadline. */
  transport: Transport;
  /** In a workflow's job, whose runner kills whatever the job starts. */
  inJob: boolean;
  /** No source was named, so `options.loops` is the working directory, where finding none is no fault. */
  discovering?: boolean;
  share?: Share;
}

export interface SourceWiring extends Surroundings {
  watch: Watch;
  config: Config;
  /** Each OpenCode client adds the requests it makes. */
  requests: { opencode: number };
}
