import type { Config } from "../../config/schema.js";
import { groupBy } from "../../model/collections.js";
import type { Dispatcher, OneOff } from "../../model/dispatch.js";
import { attempt, failed } from "../../model/errors.js";
import { idsOf, type Role } from "../../model/finding.js";
import type { Picture, Reported, Response } from "../../model/outcome.js";
import type { Fix } from "../../model/tickets.js";
import { DAY } from "../../model/time.js";
import { dispatchPrompt } from "../../report/dispatch.js";
import type { DispatchRecord } from "../../state/schema.js";
import { respondWith } from "../apply.js";
import { findingId } from "../ids.js";
import { type Dispatch, type Lookup, readHistory, TITLE_MARK } from "./history.js";
import { callsForAgent, type Hold, isLive, planRole } from "./plan.js";
import { awaitAnswer, deliver, ensureAgent, type Order, openSession } from "./start.js";

export interface DispatchInput {
  /** After this cycle's writes, so that a prompt can link to a new issue. */
  picture: Picture;
  remembered: DispatchRecord[];
  /** What the watchdog corrects itself needs no agent. */
  fixes: Fix[];
  /** The watched repository's web address. */
  home?: string;
  config: Config;
  writing: boolean;
}

export interface Dispatched {
  responses: Response[];
  records: DispatchRecord[];
  /** How many agents were started. */
  started: number;
  /** What no more agents are sent at, and why. */
  stranded: { finding: Reported; reason: string }[];
}

function baseOf(role: Role, findings: string[], { dispatch }: Config): Omit<Response, "status"> {
  return { kind: "dispatch", target: dispatch[role] || role, findings };
}

/** A dispatch is done only once its agent has answered. */
function responseTo({ session, role, episodes, stage, reason }: Dispatch, config: Config): Response {
  const base = baseOf(role, Object.keys(episodes ?? {}), config);
  if (stage === "answered") return { ...base, status: "done", reason: `It answered in session ${session}.` };
  if (stage === "failed") {
    const cure = "Check the agent's model and provider in OpenCode.";
    return { ...base, status: "failed", reason: `Session ${session} ended with no answer (${reason}). ${cure}` };
  }
  return { ...base, status: "planned", reason: `Session ${session} has its prompt, but has not answered yet.` };
}

function givenUpIfSilent(one: Dispatch, now: number): Dispatch {
  return one.stage === "prompted" && !isLive(one, now)
    ? { ...one, stage: "failed", reason: "it is idle or gone" }
    : one;
}

/** One cycle's dispatching, role by role. Each role sees what those before it started. */
class Round {
  readonly responses: Response[] = [];
  readonly stranded: Dispatched["stranded"] = [];
  readonly started: Dispatch[] = [];
  history: Dispatch[];
  readonly #sessions: OneOff[];
  readonly #input: DispatchInput;
  readonly #dispatcher: Dispatcher;

  constructor(history: Dispatch[], sessions: OneOff[], input: DispatchInput, dispatcher: Dispatcher) {
    this.history = history;
    this.#sessions = sessions;
    this.#input = input;
    this.#dispatcher = dispatcher;
  }

  async serve(role: Role, findings: Reported[]): Promise<void> {
    const { config, picture } = this.#input;
    const { send, held } = planRole(role, findings, { history: this.history, config, now: picture.at });
    for (const group of groupBy(held, ({ reason }) => reason).values()) {
      const { status, reason }: Hold = group[0];
      this.responses.push({ ...baseOf(role, idsOf(group.map(({ finding }) => finding)), config), status, reason });
    }
    this.stranded.push(...held.filter(({ needsHuman }) => needsHuman));

    const [worst, ...rest] = send;
    if (!worst) return;
    const base = baseOf(role, idsOf(send), config);
    const order: Order = { role, agent: base.target, findings: [worst, ...rest], now: picture.at };
    const response = await respondWith(base, () => this.#start(order));
    // One that was started gets its response when the wait for its answer is over.
    if (response.status !== "done") this.responses.push(response);
  }

  note(latest: Dispatch): void {
    this.history = [...this.history.filter(({ session }) => session !== latest.session), latest];
  }

  async #start(order: Order): Promise<Pick<Response, "status" | "reason"> | undefined> {
    const { picture, home, config, writing } = this.#input;
    await ensureAgent(order, this.#dispatcher);
    if (!writing) return { status: "planned" };
    const known = { history: this.history, sessions: this.#sessions };
    const opened = await openSession(order, known, { ...picture, config }, this.#dispatcher);
    if (!opened) return { status: "skipped", reason: "An overlapping run has just sent one." };
    this.note(opened);
    const prompt = dispatchPrompt(order.role, order.findings, picture.repository, home);
    await deliver(opened.session, order.agent, prompt, this.#dispatcher);
    const started: Dispatch = { ...opened, stage: "prompted" };
    this.note(started);
    this.started.push(started);
    return undefined;
  }
}

async function lookBack(
  { picture, remembered, config }: DispatchInput,
  matters: (record: DispatchRecord) => boolean,
  dispatcher: Dispatcher,
): Promise<{ history: Dispatch[]; sessions: OneOff[] }> {
  const lookup: Lookup = { ...picture, config };
  const sessions = await dispatcher.sessions(TITLE_MARK);
  const history = await readHistory(remembered, sessions, matters, lookup, dispatcher);
  return { sessions, history: history.map((one) => givenUpIfSilent(one, picture.at)) };
}

/** Sends an agent for each role that has work. With none to send and none to ask after, it makes no request. */
export async function dispatch(input: DispatchInput, dispatcher: Dispatcher | undefined): Promise<Dispatched> {
  const { picture, remembered, fixes, config } = input;
  const fixable = new Set(fixes.map(({ type, issue }) => findingId(type, String(issue))));
  const wanted = picture.findings.filter(
    (finding) => callsForAgent(finding, config, picture.at) && !fixable.has(finding.id),
  );
  const byRole = [...groupBy(wanted, ({ rule }) => rule.dispatch as Role)];
  const standing = new Set(idsOf([...picture.findings, ...picture.lingering]));
  const matters = ({ at, episodes }: DispatchRecord): boolean =>
    Math.abs(picture.at - at) < DAY ||
    (episodes ? Object.keys(episodes).some((id) => standing.has(id)) : wanted.length > 0);
  const records = remembered.filter(matters);
  const unsent = (status: Response["status"], reason: string): Dispatched => {
    const responses = byRole.map(([role, findings]) => ({ ...baseOf(role, idsOf(findings), config), status, reason }));
    return { responses, records, started: 0, stranded: [] };
  };
  if (!dispatcher) return unsent("skipped", "No OpenCode server was given. Name it with opencode.");
  if (wanted.length === 0 && !records.some(({ stage }) => stage === "prompted")) return unsent("skipped", "");
  const past = await attempt(lookBack(input, matters, dispatcher));
  if (failed(past)) return unsent("failed", past.message);

  const round = new Round(past.history, past.sessions, input, dispatcher);
  const overdue = past.history.filter(({ stage, stageBefore }) => stageBefore === "prompted" && stage !== "prompted");
  for (const [role, findings] of byRole) await round.serve(role, findings);
  const answers = await Promise.all(round.started.map((one) => awaitAnswer(one, dispatcher)));
  for (const answer of answers) round.note(answer);
  // Another run's session, not yet prompted, must stay unknown to state, or the next cycle would take it over.
  const ours = round.history.filter((one) => one.stage !== "created" || one.stageBefore || !past.history.includes(one));
  return {
    responses: [...[...overdue, ...answers].map((one) => responseTo(one, config)), ...round.responses],
    records: ours.map(({ session, role, at, episodes, stage }) => ({ session, role, at, episodes, stage })),
    started: answers.filter(({ stage }) => stage !== "failed").length,
    stranded: round.stranded,
  };
}
