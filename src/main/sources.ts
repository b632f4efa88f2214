// Builds the readers of sessions, Ralph loops and cells (agents in tmux), and the notifiers, from options and secrets.
import { combineReaders } from "../adapters/agents/combined-reader.js";
import { openLocalAgents } from "../adapters/agents/finder.js";
import { cleanServerUrl, OpenCodeClient } from "../adapters/agents/opencode/client.js";
import { openCodeControl } from "../adapters/agents/opencode/control.js";
import { openCodeDispatcher } from "../adapters/agents/opencode/dispatch.js";
import { createOpenCodeReader } from "../adapters/agents/opencode/reader.js";
import { createTranscriptReader } from "../adapters/agents/transcripts/reader.js";
import { readCellsFile } from "../adapters/host/cell-settings.js";
import { absolutePath } from "../adapters/host/files.js";
import { localMachine } from "../adapters/host/machine.js";
import type { ReplyCache } from "../adapters/http/replies.js";
import type { Transport } from "../adapters/http/transport.js";
import { createHeartbeat, createWebhook } from "../adapters/webhook.js";
import type { Config } from "../config/schema.js";
import type { CycleSetup } from "../cycle/setup.js";
import type { AgentFinder } from "../model/agent.js";
import type { Cell } from "../model/cell.js";
import type { CellHost } from "../model/cell-host.js";
import { unique } from "../model/collections.js";
import { attempt, isError, NotApplicable, type Result, UsageError } from "../model/errors.js";
import { DISPATCH_ROLES } from "../model/finding.js";
import type { SessionReader } from "../model/session-reader.js";
import { localAgentHost } from "../recover/agents/local-host.js";
import { agentRecovery } from "../recover/agents/recovery.js";
import { cellHost } from "../recover/cells/cell-host.js";
import { type LoopSourceInput, openLoops } from "./loop-source.js";
import type { Options } from "./options.js";
import type { Secrets } from "./secrets.js";

/** What the CLI or an action knows about the process that it runs in. */
export interface RunContext extends LoopSourceInput {
  options: Options;
  secrets: Secrets;
  /** Whether the process runs in a workflow's job. */
  inJob: boolean;
  /** The transport to the forge. Other services derive theirs from it, and so divide one cycle's time. */
  transport: Transport;
  replyCache?: ReplyCache;
}

type OpenSources = Pick<
  CycleSetup,
  "agents" | "agentRecovery" | "cells" | "loops" | "sessions" | "notifiers" | "requests" | "clockLead"
>;

/** Makes no request. Throws a `UsageError` if a URL or the cells file is invalid. */
export async function openSources(context: RunContext, config: Config): Promise<OpenSources> {
  const { nameOf, loops } = context.options;
  const { secrets, transport } = context;
  const forAudits = connectOpenCode(context, "forAudits");
  const forWrites = connectOpenCode(context, "forWrites");
  const openCode = forWrites && openCodeControl(forWrites.openClient);
  const dispatches = DISPATCH_ROLES.some((role) => config.dispatch[role]);
  const cells = await openSource("cells", nameOf("cells"), () => openCells(context));
  const local = openLocalSessions(context, isError(cells) ? [] : cells.cells);
  const readers = [forAudits && createOpenCodeReader(forAudits.openClient()), local?.reader].flatMap(
    (one) => one ?? [],
  );
  const sessionOptions = `${nameOf("agents")}, ${nameOf("transcripts")} or ${nameOf("opencode")}`;
  return {
    cells,
    agents: local?.finder,
    agentRecovery: agentRecovery(localAgentHost({ ...context, finder: local?.finder, openCode })),
    loops: await openSource("loops", nameOf("loops"), async () => (loops.length > 0 ? openLoops(context) : undefined)),
    sessions: await openSource("agent sessions", sessionOptions, async () =>
      readers.length > 0 ? combineReaders(readers) : undefined,
    ),
    notifiers: {
      webhook: secrets.webhookUrl ? createWebhook(secrets.webhookUrl, transport) : undefined,
      heartbeat: secrets.heartbeatUrl ? createHeartbeat(secrets.heartbeatUrl, transport) : undefined,
      dispatcher: forWrites && dispatches ? openCodeDispatcher(forWrites.openClient) : undefined,
    },
    clockLead: () => transport.clockLead,
    requests: () => ({
      forge: transport.requests,
      opencode: (forAudits?.http.requests ?? 0) + (forWrites?.http.requests ?? 0),
    }),
  };
}

/**
 * `open` returns `undefined` if the source was not asked for, and its audits are then skipped. A `UsageError` ends the
 * run. Any other failure makes only this source's audits unknown.
 */
async function openSource<T>(what: string, option: string, open: () => Promise<T | undefined>): Promise<Result<T>> {
  const source = await attempt(open());
  if (source instanceof UsageError) throw source;
  return source ?? new NotApplicable(`No ${what} are watched. To watch some, use ${option}.`);
}

async function openCells({ options, env, cwd, inJob }: RunContext): Promise<CellHost | undefined> {
  if (options.cells === undefined) return undefined;
  const cells = await readCellsFile(absolutePath(options.cells, cwd, env.HOME), env);
  const echo = (line: string): unknown => process.stderr.write(line);
  return cellHost(cells, localMachine(env, inJob, echo));
}

/** The transcript files on this machine, and the finder of its agents if they are asked for. */
function openLocalSessions(
  { options, cwd, env }: RunContext,
  cells: readonly Cell[],
): { reader: SessionReader; finder?: AgentFinder } | undefined {
  const absolute = (path: string): string => absolutePath(path, cwd, env.HOME);
  const [transcripts, sockets] = [options.transcripts.map(absolute), options.tmuxSockets.map(absolute)];
  const wakeTexts = unique(cells.map(({ wakeText }) => wakeText));
  if (options.agents)
    return openLocalAgents({
      env,
      cwd,
      transcripts,
      sockets,
      wakeTexts,
      cellSockets: cells.map(({ socket }) => socket),
    });
  return transcripts.length > 0 ? { reader: createTranscriptReader(transcripts, Date.now, { wakeTexts }) } : undefined;
}

/** A client for audits has its own share of time, and shares its replies between a job's steps. */
function connectOpenCode(
  { options, secrets, env, transport, replyCache }: RunContext,
  purpose: "forAudits" | "forWrites",
): { openClient(): OpenCodeClient; http: Transport } | undefined {
  if (!options.opencode) return undefined;
  const http = transport.forService({
    setting: options.nameOf("opencode"),
    parts: { forAudits: "openCodeReads", forWrites: "openCodeWrites" },
  });
  const settings = {
    url: cleanServerUrl(options.opencode),
    password: secrets.opencodePassword,
    username: env.OPENCODE_SERVER_USERNAME || undefined,
    send: http[purpose],
    replyCache: purpose === "forAudits" ? replyCache : undefined,
  };
  return { openClient: () => new OpenCodeClient(settings), http };
}
