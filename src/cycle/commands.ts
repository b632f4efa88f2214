// Reads the new `/watchdog` commands on the watchdog's own issues, and builds the cycle's silences before any audit runs.
import { catalogueOf } from "../audits/registry.js";
import type { Config } from "../config/schema.js";
import { memoize } from "../model/collections.js";
import type { CommandLog, CommandRefusal } from "../model/command.js";
import { attempt, isError } from "../model/errors.js";
import type { Catalogue } from "../model/finding.js";
import type { Silence } from "../model/silence.js";
import { DAY, inFuture, MINUTE } from "../model/time.js";
import type { Comment, Issue, Tracker } from "../model/tracker.js";
import { anyMarkerIn } from "../state/post-state.js";
import { type CommandTarget, pruneComments, silencesIn, withComment } from "../tracking/commands/log.js";
import { type Command, MAX_SILENCE, parseCommands } from "../tracking/commands/parse.js";
import type { OwnIssues } from "../tracking/own-issues.js";
import { loadCommands } from "../tracking/records.js";
import { Silences } from "../tracking/silences.js";
import { forgeTimeOf } from "./clock.js";
import type { Cycle, CycleSilences, LoadedCycle } from "./setup.js";

/** Comments are read from this long before the last one seen, since a forge may show them out of order. */
const OVERLAP = MINUTE;

interface CommandsInput {
  tracker: Tracker;
  ownIssues: OwnIssues;
  catalogue: Catalogue;
  config: Config;
  now: number;
}

type Targets = Map<number, { issue: Issue; target: CommandTarget }>;

function targetsOf({ ownIssues: { issues, status }, catalogue }: CommandsInput): Targets {
  const targets: Targets = new Map();
  if (status && !status.shared) targets.set(status.issue.number, { issue: status.issue, target: "status" });
  for (const issue of issues.values()) {
    const rule = catalogue.get(issue.type);
    if (rule) targets.set(issue.number, { issue, target: { issue, rule } });
  }
  return targets;
}

/** One request lists the repository's latest comments. With no place to go on from, or too many, each issue is read. */
async function readComments(since: number | undefined, targets: Targets, input: CommandsInput): Promise<Comment[]> {
  const { tracker } = input;
  const latest = since === undefined ? undefined : await tracker.commentsSince(since);
  if (latest && !latest.incomplete) return latest.items;
  const commented = [...targets.values()].filter(({ issue }) => issue.comments > 0);
  const all = await Promise.all(commented.map(({ issue }) => tracker.comments(issue.number)));
  return all.flat().filter(({ updatedAt }) => updatedAt >= (since ?? 0));
}

async function reasonToRefuse(
  { author, createdAt, updatedAt }: Comment,
  { operators }: Config,
  hasWriteAccess: Tracker["hasWriteAccess"],
): Promise<CommandRefusal | undefined> {
  if (operators.length === 0) return "no-operators";
  if (!author || !operators.includes(author.login.toLowerCase())) return "not-operator";
  // Anyone with write access can edit an operator's comment.
  if (updatedAt > createdAt) return "edited";
  return (await hasWriteAccess(author.login)) === false ? "no-write-access" : undefined;
}

/** Returns the log with the commands that were given since it was stored. Throws if the comments cannot be read. */
async function readCommands(stored: CommandLog, input: CommandsInput): Promise<CommandLog> {
  const { tracker, config, now } = input;
  const targets = targetsOf(input);
  const targetOf = (issue: number): CommandTarget | undefined => targets.get(issue)?.target;
  let { comments } = stored;
  if (![...targets.values()].some(({ issue }) => issue.comments > 0))
    return { ...stored, comments: pruneComments(comments, now, targetOf) };

  const readTo = stored.readTo === undefined || inFuture(stored.readTo, now + DAY) ? undefined : stored.readTo;
  const read = await readComments(readTo && readTo - OVERLAP, targets, input);
  const hasWriteAccess = memoize((login: string) => tracker.hasWriteAccess(login));
  for (const comment of read.toSorted((a, b) => a.id - b.id)) {
    const { id, number: issue, author, body, createdAt: at } = comment;
    const target = targetOf(issue);
    const isKnown = comments.some((known) => known.id === id);
    if (!target || isKnown || anyMarkerIn(body) || now - at > MAX_SILENCE) continue;
    const typed = await parseCommands(body);
    if (typed.length === 0) continue;
    const why = await reasonToRefuse(comment, config, hasWriteAccess);
    const commands: Command[] = why ? [{ verb: "refused", why }] : typed;
    comments = withComment(comments, { id, issue, by: author?.login ?? "", at, readAt: now }, commands, target);
  }
  // The forge's own times are used where they can be, since this machine's clock may be wrong.
  const newest = read.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), readTo ?? now - DAY);
  return { readTo: newest, comments: pruneComments(comments, now, targetOf) };
}

/** If the forge cannot be read, or the operators are not known, new commands wait and the earlier ones still hold. */
async function loadSilences(cycle: LoadedCycle, pauses: Silence[] = []): Promise<CycleSilences> {
  const { forge, ownIssues, loaded, config, watch, registry } = cycle;
  // Commands are dated by the forge. A clock that has jumped ahead would forget them.
  const now = forgeTimeOf(cycle);
  const stored = loadCommands(loaded.state, isError(ownIssues) ? undefined : ownIssues);
  const catalogue = catalogueOf(registry);
  const read =
    isError(forge) || isError(ownIssues) || cycle.configTrust === "none"
      ? stored
      : await attempt(
          readCommands(stored, { tracker: forge.issues.comments.tracker, ownIssues, catalogue, config, now }),
        );
  const [commands, commandsError] = isError(read) ? [stored, read] : [read];
  // While the two clocks disagree, a snooze ends by the later, since that hides nothing. A pause holds by the earlier.
  const fromCommands = [...pauses, ...silencesIn(commands, config)].map((silence) => {
    const { source, until = 0 } = silence;
    return source === "pause" && until > now ? { ...silence, until: until + cycle.now - now } : silence;
  });
  return { commands, commandsError, silences: Silences.of(config, fromCommands, watch.repository, cycle.now) };
}

/** A pause on the status issue covers every member. */
export async function withSilences(cycle: LoadedCycle): Promise<Cycle> {
  const own = await loadSilences(cycle);
  const pauses = silencesIn(own.commands, cycle.config).filter(({ source }) => source === "pause");
  const members = cycle.members?.map(async (member) => ({
    ...member,
    ...(await loadSilences({ ...cycle, ...member }, pauses)),
  }));
  return { ...cycle, ...own, members: members && (await Promise.all(members)) };
}
