// Finds the HTTP requests that a shell command makes (curl, wget, HTTPie, `gh api`), with the fields that they send.
import { inlineCodeOf, tokensOf, unquote } from "../shell/inline-code.js";
import { isOn, type ParsedArgs, parseArgs, valuesOf } from "../shell/options.js";
import type { CommandInputs, ShellCommand } from "../shell/parse.js";

/** A request's URL may hold shell variables, or be only a path. */
export interface AgentRequest {
  method: string;
  url: string;
  fields: RequestFields;
}

const MAX_OBJECT_DEPTH = 4;

/** The named values of a request or a tool call. Look a name up in lower case, without dashes or underscores. */
export class RequestFields {
  readonly #values = new Map<string, string[]>();
  /** Part of the request is in a file or a variable, so a missing field proves nothing. */
  isPartial = false;

  add(name: string, value?: string): void {
    const key = name.toLowerCase().replace(/[_-]|\[\d*\]$/g, "");
    const values = this.#values.get(key) ?? [];
    this.#values.set(key, values);
    if (value !== undefined) values.push(value);
  }

  has(...names: string[]): boolean {
    return names.some((name) => this.#values.has(name));
  }

  all(...names: string[]): string[] {
    return names.flatMap((name) => this.#values.get(name) ?? []);
  }

  first(...names: string[]): string | undefined {
    return this.all(...names)[0];
  }

  addObject(value: unknown, name = "", depth = 0): this {
    if (typeof value !== "object") this.add(name, String(value));
    else if (value !== null && depth < MAX_OBJECT_DEPTH) {
      if (Array.isArray(value)) this.add(name);
      for (const [key, inner] of Object.entries(value))
        this.addObject(inner, Array.isArray(value) ? name : key, depth + 1);
    }
    return this;
  }

  /** Adds `name=value`, as `gh api -f` and HTTPie take it. The value may be a JSON list, or `@file` for one of `inputs`. */
  addPair(pair: string, inputs?: CommandInputs): void {
    const [, name, value = ""] = /^([\w[\]-]+):?==?(.*)$/s.exec(pair) ?? [];
    if (name && value.startsWith("[")) this.addCode(`"${name}":${value}`);
    else if (name) this.add(name, (value.startsWith("@") && inputs?.get(value.slice(1))) || value);
  }

  /** Adds the fields of a JSON or form-encoded body. `undefined` is a body that the script does not show. */
  addBody(body: string | undefined): void {
    if (body === undefined || /^\s*\$/.test(body)) this.isPartial = true;
    else if (/^\s*[{[]/.test(body)) this.addCode(body);
    else for (const [name, value] of new URLSearchParams(body.trim())) this.add(name, value);
  }

  /** Adds the fields of a program, or of JSON with shell variables in it. Text inside a string is never a field. */
  addCode(code: string): void {
    const tokens = tokensOf(code);
    for (let at = 1; at < tokens.length; at++) {
      const [name, value] = [tokens[at - 1] ?? "", tokens[at + 1] ?? ""];
      if (tokens[at] !== ":" && tokens[at] !== "=") continue;
      this.add(unquote(name), value === "[" ? undefined : unquote(value));
      if (value !== "[") continue;
      for (at += 2; at < tokens.length && tokens[at] !== "]"; at++)
        if (/^["'\w$]/.test(tokens[at] ?? "")) this.add(unquote(name), unquote(tokens[at] ?? ""));
    }
  }
}

const MAX_URLS = 20;
const CURL_BODY_FLAGS = "-d --data --data-raw --data-binary --data-ascii --data-urlencode --json";
const CURL_VALUE_FLAGS = `${CURL_BODY_FLAGS} -F --form -X --request --url -H --header -u --user -o --output -w --write-out -A --user-agent -b --cookie -c -e -K --config -m --max-time --connect-timeout --retry -x --proxy -T -D --cacert --oauth2-bearer`;
const WGET_VALUE_FLAGS = "--post-data --body-data --post-file --body-file --method --header -O -o --user --password";
const API_FIELD_FLAGS = "-f -F --field --raw-field";
const API_VALUE_FLAGS = `${API_FIELD_FLAGS} -X --method --input -d --data -H --header -q --jq -t --template --hostname -l --login -r -R --repo -o`;

function methodOf(options: ParsedArgs, methodFlags: string, sendsData: boolean): string {
  return valuesOf(options, methodFlags).at(-1)?.toUpperCase() ?? (sendsData ? "POST" : "GET");
}

function toRequests(method: string, urls: string[], fields: RequestFields): AgentRequest[] {
  return urls.slice(0, MAX_URLS).map((url) => ({ method, url, fields }));
}

/** A body of `@file` is read from that file, if the script wrote it. */
function fieldsOfBodies(bodies: string[], inputs: CommandInputs, fields = new RequestFields()): RequestFields {
  for (const body of bodies) fields.addBody(body.startsWith("@") ? inputs.get(body.slice(1)) : body);
  return fields;
}

function curlRequests(args: string[], inputs: CommandInputs): AgentRequest[] {
  const options = parseArgs(args, CURL_VALUE_FLAGS);
  const [bodies, form] = [valuesOf(options, CURL_BODY_FLAGS), valuesOf(options, "-F --form")];
  const fields = fieldsOfBodies(bodies, inputs);
  for (const pair of form) fields.addPair(pair);
  const urls = [...options.operands, ...valuesOf(options, "--url")];
  const sendsData = bodies.length + form.length > 0 && !isOn(options, "-G --get");
  return toRequests(methodOf(options, "-X --request", sendsData), urls, fields);
}

function wgetRequests(args: string[], inputs: CommandInputs): AgentRequest[] {
  const options = parseArgs(args, WGET_VALUE_FLAGS);
  const files = valuesOf(options, "--post-file --body-file").map((file) => `@${file}`);
  const bodies = [...valuesOf(options, "--post-data --body-data"), ...files];
  return toRequests(methodOf(options, "--method", bodies.length > 0), options.operands, fieldsOfBodies(bodies, inputs));
}

function httpieRequests(args: string[], inputs: CommandInputs): AgentRequest[] {
  const options = parseArgs(args, "-a --auth -A --auth-type -o --output -p --print --raw --session --timeout");
  if (isOn(options, "--offline")) return [];
  const { operands } = options;
  const method = /^[a-z]+$/i.test(operands[0] ?? "") ? operands.shift()?.toUpperCase() : undefined;
  const [url = "", ...items] = operands;
  const [body, fields] = [valuesOf(options, "--raw")[0] ?? inputs.get("-"), new RequestFields()];
  if (body !== undefined) fields.addBody(body);
  for (const item of items) fields.addPair(item, inputs);
  const sendsData = body !== undefined || items.some((item) => /^[\w[\]-]+:?=(?!=)/.test(item));
  return [{ method: method ?? (sendsData ? "POST" : "GET"), url, fields }];
}

/** Reads `gh api`, `tea api` and `glab api`. */
function forgeApiRequests(args: string[], inputs: CommandInputs): AgentRequest[] {
  const options = parseArgs(args, API_VALUE_FLAGS);
  const [pairs, fields] = [valuesOf(options, API_FIELD_FLAGS), new RequestFields()];
  const bodies = [...valuesOf(options, "-d --data"), ...valuesOf(options, "--input").map((file) => `@${file}`)];
  for (const pair of pairs) fields.addPair(pair, inputs);
  const method = methodOf(options, "-X --method", pairs.length + bodies.length > 0);
  return toRequests(method, options.operands.slice(0, 1), fieldsOfBodies(bodies, inputs, fields));
}

/** Finds only a merge in inline Python or JavaScript, since its URL and body are literals that leave no doubt. */
function inlineProgramRequests(code: string): AgentRequest[] {
  if (!code.includes("/merge")) return [];
  const tokens = tokensOf(code);
  const sendsData = tokens.some((token, at) => /^(?:post|put|fetch|urlopen)$/.test(token) && tokens[at + 1] === "(");
  const url = tokens.find((token) => /^["'`]\S*\/merge["'`]$/.test(token));
  if (!sendsData || !url) return [];
  const fields = new RequestFields();
  fields.addCode(code);
  return [{ method: "POST", url: unquote(url), fields }];
}

export function requestsOf(command: ShellCommand): AgentRequest[] {
  const { program, args, inputs } = command;
  if (program === "curl") return curlRequests(args, inputs);
  if (program === "wget") return wgetRequests(args, inputs);
  if (/^(?:https?|xhs?)$/.test(program)) return httpieRequests(args, inputs);
  if (/^(?:gh|tea|glab)$/.test(program) && args[0] === "api") return forgeApiRequests(args.slice(1), inputs);
  return inlineProgramRequests(inlineCodeOf(command));
}
