// Works out what a call does to a pull request or an issue, through HTTP, an MCP tool or a forge's CLI (gh, tea, fj).
import { unique } from "../../model/collections.js";
import { LIMITS } from "../../model/limits.js";
import type { ToolCall } from "../../model/session.js";
import { isOn, type ParsedArgs, parseArgs, valuesOf } from "../shell/options.js";
import type { ShellCommand } from "../shell/parse.js";
import { exitedWithZero, type NoEffectReason } from "./command-outcome.js";
import { type AgentRequest, RequestFields, requestsOf } from "./http-requests.js";

type Verb = "create" | "merge" | "close" | "label" | "write" | "read";

export interface ForgeOperation {
  /** The issue routes serve pull requests too, so `issue` may mean either. */
  on: "pr" | "issue";
  verb: Verb;
  number?: string;
  /** `owner/name` in lower case, where the call names it. */
  repository?: string;
  /** For a merge that skips the checks, the flag or field that asked for it. */
  forcedBy?: string;
  /** The names or ids of the labels that the call sets. `undefined` if the call does not show them. */
  labels?: string[];
  /** The comment or body that the call writes. */
  text?: string;
  /** The text is a comment, and not a description or a review. */
  isComment?: true;
  /** The command that asks for the operation, unless the call is to an MCP tool. */
  command?: ShellCommand;
}

export function operationsOfCommand(command: ShellCommand): ForgeOperation[] {
  return [operationOfCli(command), ...requestsOf(command).map(operationOfRequest)].flatMap((found) =>
    found ? { ...found, command } : [],
  );
}

/** Reads a call to a forge's MCP tool, or to a tool that makes any HTTP request. */
export function operationsOfToolCall({ kind, tool, input }: ToolCall): ForgeOperation[] {
  if (!["mcp", "other", "web"].includes(kind)) return [];
  const fields = new RequestFields().addObject(input);
  const url = input.url ?? input.endpoint;
  if (typeof url !== "string" || typeof input.method !== "string") return [operationOfTool(tool, fields) ?? []].flat();
  const body = input.body ?? input.data;
  if (typeof body === "string" && body.length <= LIMITS.commandBytes) fields.addBody(body);
  return [operationOfRequest({ method: input.method.toUpperCase(), url, fields }) ?? []].flat();
}

const ROUTE = /(?:^|\/)(pulls|issues)(?:\/([^/]+))?(?:\/([a-z_-]+)(?:\/.*)?)?$/;

function numberIn(reference: string | undefined): string | undefined {
  return /(?:^#?|\/(?:pulls?|issues)\/)(\d{1,9})(?:$|[/#?])/.exec(reference ?? "")?.[1];
}

function repositoryIn(name: string | undefined): string | undefined {
  const path = name?.slice(-300).replace(/\/(?:pulls?|issues)\/\d.*$/, "");
  return /(?:^|\/)([\w.-]+\/[\w.-]+)$/.exec(path ?? "")?.[1]?.toLowerCase();
}

/** Returns `undefined` if a label is a shell variable, whose value is not known. */
function parseLabels(lists: string[]): string[] | undefined {
  const labels = lists.flatMap((list) => list.split(",").map((label) => label.trim())).filter(Boolean);
  return labels.some((label) => label.includes("$")) ? undefined : labels;
}

function forceFieldOf(fields: RequestFields): string | undefined {
  return fields.all("forcemerge").some((value) => /^(?:true|1)$/i.test(value)) ? "force_merge" : undefined;
}

/** The fields that an edit sets show what kind of edit it is. */
function verbOfEdit(fields: RequestFields): Verb {
  if (fields.first("state")?.toLowerCase() === "closed") return "close";
  return fields.has("labels") ? "label" : "write";
}

function detailsOf(fields: RequestFields): Pick<ForgeOperation, "labels" | "text"> {
  return {
    labels: fields.isPartial ? undefined : parseLabels(fields.all("labels", "label", "labelids")),
    text: fields.all("body", "comment", "statereason").join("\n"),
  };
}

function verbOfRoute(method: string, fields: RequestFields, item?: string, subresource?: string): Verb {
  if (method === "GET" || method === "HEAD") return "read";
  if (item === undefined) return "create";
  if (subresource === undefined) return verbOfEdit(fields);
  return subresource === "labels" ? "label" : subresource === "merge" && method !== "DELETE" ? "merge" : "write";
}

function operationOfRequest({ method, url, fields }: AgentRequest): ForgeOperation | undefined {
  const [address = "", query] = url.split("?");
  const path = address.slice(-500).replace(/\/$/, "");
  if (query) fields.addBody(query);
  const route = ROUTE.exec(path.replace(/^.*\brepos\/[^/]+\/[^/]+(?=\/(?:pulls|issues)\b)/, ""));
  const [, collection, item, subresource] = route ?? [];
  const verb = verbOfRoute(method, fields, item, subresource);
  const forcedBy = verb === "read" ? undefined : forceFieldOf(fields);
  // The URL may be a variable or a proxy's, but `force_merge` in the body still shows a forced merge.
  if (!route) return forcedBy ? { on: "pr", verb: "merge", forcedBy } : undefined;
  return {
    on: collection === "pulls" ? "pr" : "issue",
    verb,
    number: numberIn(item),
    repository: repositoryIn(/\brepos\/([^/]+\/[^/]+)/.exec(path)?.[1]),
    forcedBy,
    ...(verb === "write" && subresource === "comments" && { isComment: true }),
    ...detailsOf(fields),
  };
}

const READ_WORDS = /\b(?:get|list|read|search|view|fetch|diff|is|check)\b/;
const WRITE_WORDS =
  /\b(?:create|add|update|edit|write|set|remove|delete|clear|replace|submit|dismiss|request|reopen)\b/;
const SUBRESOURCE_WORDS =
  /\b(?:comments?|reviews?|reviewers?|sub|dependenc\w+|reactions?|assignees?|attachments?|stopwatch)\b/;

function verbOfTool(words: string, fields: RequestFields): Verb | undefined {
  const action = words.replace("pull request", "");
  if (READ_WORDS.test(action)) return "read";
  if (/\bmerge\b/.test(action)) return "merge";
  if (/\bclose\b/.test(action)) return "close";
  if (/\blabels?\b/.test(action)) return "label";
  if (SUBRESOURCE_WORDS.test(action)) return "write";
  if (/\b(?:create|new)\b/.test(action)) return "create";
  return WRITE_WORDS.test(action) || fields.has("state") ? verbOfEdit(fields) : undefined;
}

/** MCP servers name their tools freely, so the name is read as words, with the `method` argument that some add. */
export function wordsOfTool(tool: string, fields: RequestFields): string {
  return `${tool} ${fields.first("method", "action")?.slice(0, 40) ?? ""}`
    .replace(/([a-z])([A-Z])(?!ub|ab)/g, "$1 $2")
    .replace(/[\W_]+/g, " ")
    .toLowerCase();
}

function operationOfTool(tool: string, fields: RequestFields): ForgeOperation | undefined {
  const words = wordsOfTool(tool, fields);
  const forcedBy = forceFieldOf(fields);
  const on = forcedBy || /\b(?:pulls?|pr)\b/.test(words) ? "pr" : /\bissues?\b/.test(words) ? "issue" : undefined;
  const verb = forcedBy ? "merge" : verbOfTool(words, fields);
  const [owner, name] = [fields.first("owner"), fields.first("repo", "repository", "repofullname")];
  // Other trackers, such as Linear, have issues too.
  const isOtherTracker = !forcedBy && !name && !/\b(?:github|gitea|forgejo|gh)\b|^(?:create|update|edit) /.test(words);
  if (!on || !verb || isOtherTracker) return undefined;
  return {
    on,
    verb,
    number: numberIn(fields.first("index", "pullnumber", "prnumber", "issuenumber", "issueindex", "number")),
    repository: repositoryIn(owner ? `${owner}/${name}` : name),
    forcedBy,
    ...(verb === "write" && /\bcomment\b/.test(words) && { isComment: true }),
    ...detailsOf(fields),
  };
}

/** The flags by which a forge's command-line client takes a text, labels and a repository. */
interface ClientFlags {
  text: string;
  labels: string;
  repository: string;
  /** The client's other flags that take a value. */
  others: string;
}

const CLIENTS: Record<string, ClientFlags> = {
  gh: {
    text: "-b --body --comment",
    labels: "-l --label --add-label",
    repository: "-R --repo",
    others:
      "-t --title --subject -F --body-file -T --template -A --author-email --match-head-commit --reason --remove-label --assignee --milestone --project --json -q --jq -B --base -H --head --duplicate-of",
  },
  tea: {
    text: "-d --description --body",
    labels: "-L --labels --add-labels",
    repository: "-r --repo",
    others: "-t --title -m --message -s --style -l --login -R --remote -o --output -a --assignees --remove-labels",
  },
  fj: { text: "--body -w --with-msg", labels: "--add", repository: "-r --repo", others: "-R --remote -H --host" },
};

/** gh gives one letter different meanings under different verbs. */
const GH_VALUE_FLAGS_BY_VERB = new Map(
  Object.entries({ close: "-c -r", reopen: "-c", create: "-a -m -p", edit: "-m" }),
);

const SUBCOMMANDS: [Verb, RegExp][] = [
  ["create", /^(?:create|new|c)$/],
  ["merge", /^(?:merge|m)$/],
  ["close", /^close$/],
  ["write", /^(?:comment|edit|e|review|approve|lgtm|reject|reopen|ready|update-branch|lock|unlock)$/],
  ["read", /^(?:view|diff|checks|checkout|co|status)$/],
];

function optionsOf(program: string, client: ClientFlags, args: string[]): ParsedArgs {
  const common = [client.labels, client.repository, client.others, client.text].join(" ");
  if (program !== "gh") return parseArgs(args, common);
  const verb = parseArgs(args, client.repository).operands[1] ?? "";
  const valueFlags = verb === "review" ? common.replace("--comment", "") : common;
  return parseArgs(args, `${valueFlags} ${GH_VALUE_FLAGS_BY_VERB.get(verb) ?? ""}`);
}

function operationOfCli({ program, args, inputs }: ShellCommand): ForgeOperation | undefined {
  const client = Object.hasOwn(CLIENTS, program) && CLIENTS[program];
  if (!client) return undefined;
  const options = optionsOf(program, client, args);
  if (isOn(options, "-h --help --dry-run --web --disable-auto")) return undefined;
  const { operands } = options;
  const [noun = "", word = "", target, comment] = operands[0] === "comment" ? ["issue", ...operands] : operands;
  const on = /^(?:pr|pulls?)$/.test(noun) ? "pr" : /^(?:i|issues?)$/.test(noun) ? "issue" : undefined;
  const verb = SUBCOMMANDS.find(([, names]) => names.test(word))?.[0];
  if (!on || !verb) return undefined;
  const bodyFiles = valuesOf(options, "-F --body-file").map((file) => inputs.get(file) ?? "");
  const texts = [...valuesOf(options, `${client.text} -c`), ...bodyFiles];
  const relabels = verb === "write" && isOn(options, `${client.labels} --remove-label --remove-labels`);
  return {
    on,
    verb: relabels ? "label" : verb,
    number: verb === "create" ? undefined : numberIn(target),
    repository: repositoryIn(valuesOf(options, client.repository)[0] ?? (target?.includes("://") ? target : undefined)),
    forcedBy: verb === "merge" && isOn(options, "--admin") ? "--admin" : undefined,
    labels: isOn(options, "-T --template") ? undefined : parseLabels(valuesOf(options, client.labels)),
    text: `${texts.join("\n")}\n${comment ?? (program === "gh" ? "" : (inputs.get("-") ?? ""))}`,
    ...(/^(?:comment|close|reopen)$/.test(word) && { isComment: true }),
  };
}

/** Matches a refusal. curl exits 0 whatever the forge answers, and a pipe hides any client's exit code. */
const REFUSAL =
  /^\s{0,8}\{\s{0,8}"(?:message|errors?)"|"documentation_url"|"merged": ?false|\bHTTP(?:\/[\d.]{1,3})?:? [45]\d\d\b|^[45]\d\d$|^(?:curl: \(\d+\)|GraphQL: |Error: |X Pull request)/m;
const MERGED = /"merged": ?true|\b(?:merged pull request|successfully merged|merged successfully)\b/i;
/** A forge answers a creation with its JSON, or with the new address on a line of its own. */
const CREATED = /"number": ?(\d{1,9})\b|(?:^|"url": ?")https?:[^\s"]{1,300}\/(?:issues|pulls?)\/(\d{1,9})(?:"|$)/gm;

/** Gives each creation the number that the forge answered with, if `result` has exactly one number for each. */
export function withCreatedNumbers(operations: ForgeOperation[], result: string): ForgeOperation[] {
  const creations = operations.filter(({ verb }) => verb === "create");
  if (creations.length === 0) return operations;
  const numbers = unique([...result.matchAll(CREATED)].map(([, json, address]) => json ?? address));
  if (numbers.length !== creations.length) return operations;
  return operations.map((each) => (each.verb === "create" ? { ...each, number: numbers.shift() } : each));
}

/** A merge that succeeds may print nothing, so silence counts only from a command that is sure to have run. */
function noEffectReasonOfMerge({ command }: ForgeOperation, call: ToolCall): NoEffectReason | undefined {
  if (MERGED.test(call.result)) return undefined;
  if (call.status !== "ok" || REFUSAL.test(call.result)) return "refused";
  return !command || exitedWithZero(command, call) || !command.dependent ? undefined : "unconfirmed";
}

/** Returns why the forge did not do as the call asked, or `undefined` if it did, as far as the call shows. */
export function noEffectReasonOfOperation(operation: ForgeOperation, call: ToolCall): NoEffectReason | undefined {
  const [{ verb, number }, { status, result }] = [operation, call];
  if (status === "denied") return "refused";
  if (verb === "merge") return noEffectReasonOfMerge(operation, call);
  // The forge sends back the text that was written, which may itself look like a refusal.
  const returnsItem = result.includes('"html_url"');
  const wasAccepted =
    (verb === "create" && number !== undefined) || (status === "ok" && (returnsItem || !REFUSAL.test(result)));
  return wasAccepted ? undefined : "refused";
}
