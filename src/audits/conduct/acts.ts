import type { RequestFields } from "./request-fields.js";
import type { Request } from "./requests.js";

/** What a call does to a pull request or an issue, whichever client it went through. */
export interface Act {
  /** The issue routes serve pull requests too, so `issue` may mean either. */
  on: "pr" | "issue";
  verb: "create" | "merge" | "close" | "label" | "write" | "read";
  number?: string;
  /** `owner/name` in lower case, where the call names it. */
  repository?: string;
  /** A merge that skips the checks, and how it asked to. */
  forced?: string;
  /** The labels that it gives: names or ids. Nothing where the call does not show them. */
  labels?: string[];
  /** Its comment or body. */
  text?: string;
}

const ROUTE = /(?:^|\/)(pulls|issues)(?:\/([^/]+))?(?:\/([a-z_-]+)(?:\/.*)?)?$/;

export function numberIn(reference: string | undefined): string | undefined {
  return /(?:^#?|\/(?:pulls?|issues)\/)(\d{1,9})(?:$|[/#?])/.exec(reference ?? "")?.[1];
}

export function repositoryIn(name: string | undefined): string | undefined {
  const path = name?.slice(-300).replace(/\/(?:pulls?|issues)\/\d.*$/, "");
  return /(?:^|\/)([\w.-]+\/[\w.-]+)$/.exec(path ?? "")?.[1]?.toLowerCase();
}

export function knownLabels(given: string[]): string[] | undefined {
  const labels = given.flatMap((list) => list.split(",").map((label) => label.trim())).filter(Boolean);
  return labels.some((label) => label.includes("$")) ? undefined : labels;
}

function forcedBy(fields: RequestFields): string | undefined {
  return fields.all("forcemerge").some((value) => /^(?:true|1)$/i.test(value)) ? "force_merge" : undefined;
}

/** An edit is known by what it sets. */
function editOf(fields: RequestFields): Act["verb"] {
  if (fields.first("state")?.toLowerCase() === "closed") return "close";
  return fields.has("labels") ? "label" : "write";
}

function detailsOf(fields: RequestFields): Pick<Act, "labels" | "text"> {
  return {
    labels: fields.partial ? undefined : knownLabels(fields.all("labels", "label", "labelids")),
    text: fields.all("body", "comment", "statereason").join("\n"),
  };
}

function verbOfRoute(
  method: string,
  item: string | undefined,
  below: string | undefined,
  fields: RequestFields,
): Act["verb"] {
  if (method === "GET" || method === "HEAD") return "read";
  if (item === undefined) return "create";
  if (below === undefined) return editOf(fields);
  return below === "labels" ? "label" : below === "merge" && method !== "DELETE" ? "merge" : "write";
}

export function actOfRequest({ method, url, fields }: Request): Act | undefined {
  const [whole = "", query] = url.split("?");
  const path = whole.slice(-500).replace(/\/$/, "");
  if (query) fields.addBody(query);
  const route = ROUTE.exec(path.replace(/^.*\brepos\/[^/]+\/[^/]+(?=\/(?:pulls|issues)\b)/, ""));
  const [, collection, item, below] = route ?? [];
  const verb = verbOfRoute(method, item, below, fields);
  const forced = verb === "read" ? undefined : forcedBy(fields);
  // A URL that is a variable or a proxy's tells nothing, but its body does.
  if (!route) return forced ? { on: "pr", verb: "merge", forced } : undefined;
  return {
    on: collection === "pulls" ? "pr" : "issue",
    verb,
    number: numberIn(item),
    repository: repositoryIn(/\brepos\/([^/]+\/[^/]+)/.exec(path)?.[1]),
    forced,
    ...detailsOf(fields),
  };
}

const READS = /\b(?:get|list|read|search|view|fetch|diff|is|check)\b/;
const WRITES = /\b(?:create|add|update|edit|write|set|remove|delete|clear|replace|submit|dismiss|request|reopen)\b/;
const PARTS = /\b(?:comments?|reviews?|reviewers?|sub|dependenc\w+|reactions?|assignees?|attachments?|stopwatch)\b/;

function verbOfTool(words: string, fields: RequestFields): Act["verb"] | undefined {
  const deed = words.replace("pull request", "");
  if (READS.test(deed)) return "read";
  if (/\bmerge\b/.test(deed)) return "merge";
  if (/\bclose\b/.test(deed)) return "close";
  if (/\blabels?\b/.test(deed)) return "label";
  if (PARTS.test(deed)) return "write";
  if (/\b(?:create|new)\b/.test(deed)) return "create";
  return WRITES.test(deed) || fields.has("state") ? editOf(fields) : undefined;
}

/** Forges' MCP servers name their tools freely, so the name is read as words, with the `method` that some add. */
export function actOfTool(tool: string, fields: RequestFields): Act | undefined {
  const words = `${tool} ${fields.first("method", "action")?.slice(0, 40) ?? ""}`
    .replace(/([a-z])([A-Z])(?!ub|ab)/g, "$1 $2")
    .replace(/[\W_]+/g, " ")
    .toLowerCase();
  const forced = forcedBy(fields);
  const on = forced || /\b(?:pulls?|pr)\b/.test(words) ? "pr" : /\bissues?\b/.test(words) ? "issue" : undefined;
  const verb = forced ? "merge" : verbOfTool(words, fields);
  const [owner, name] = [fields.first("owner"), fields.first("repo", "repository", "repofullname")];
  // Other trackers have issues too.
  const elsewhere = !forced && !name && !/\b(?:github|gitea|forgejo|gh)\b|^(?:create|update|edit) /.test(words);
  if (!on || !verb || elsewhere) return undefined;
  return {
    on,
    verb,
    number: numberIn(fields.first("index", "pullnumber", "prnumber", "issuenumber", "issueindex", "number")),
    repository: repositoryIn(owner ? `${owner}/${name}` : name),
    forced,
    ...detailsOf(fields),
  };
}
