import type { Inputs, ShellCommand } from "../shell/commands.js";
import { isOn, type Options, parseOptions, valuesOf } from "../shell/options.js";
import { RequestFields, textOf, tokensOf } from "./request-fields.js";

/** An HTTP request that a command makes. Its URL may hold shell variables, or be only a path. */
export interface Request {
  method: string;
  url: string;
  fields: RequestFields;
}

const URLS_READ = 20;
const CURL_BODY = "-d --data --data-raw --data-binary --data-ascii --data-urlencode --json";
const CURL_VALUED = `${CURL_BODY} -F --form -X --request --url -H --header -u --user -o --output -w --write-out -A --user-agent -b --cookie -c -e -K --config -m --max-time --connect-timeout --retry -x --proxy -T -D --cacert --oauth2-bearer`;
const WGET_VALUED = "--post-data --body-data --post-file --body-file --method --header -O -o --user --password";
const API_FIELDS = "-f -F --field --raw-field";
const API_VALUED = `${API_FIELDS} -X --method --input -d --data -H --header -q --jq -t --template --hostname -l --login -r -R --repo -o`;

function requests(
  urls: string[],
  options: Options,
  methodFlags: string,
  sends: boolean,
  fields: RequestFields,
): Request[] {
  const method = valuesOf(options, methodFlags).at(-1)?.toUpperCase() ?? (sends ? "POST" : "GET");
  return urls.slice(0, URLS_READ).map((url) => ({ method, url, fields }));
}

function addBodies(fields: RequestFields, bodies: string[], inputs: Inputs): void {
  for (const body of bodies) fields.addBody(body.startsWith("@") ? inputs.get(body.slice(1)) : body);
}

function curl(args: string[], inputs: Inputs): Request[] {
  const options = parseOptions(args, CURL_VALUED);
  const [bodies, form, fields] = [valuesOf(options, CURL_BODY), valuesOf(options, "-F --form"), new RequestFields()];
  addBodies(fields, bodies, inputs);
  for (const pair of form) fields.addPair(pair);
  const sends = bodies.length + form.length > 0 && !isOn(options, "-G --get");
  return requests([...options.operands, ...valuesOf(options, "--url")], options, "-X --request", sends, fields);
}

function wget(args: string[], inputs: Inputs): Request[] {
  const options = parseOptions(args, WGET_VALUED);
  const files = valuesOf(options, "--post-file --body-file").map((file) => `@${file}`);
  const [bodies, fields] = [[...valuesOf(options, "--post-data --body-data"), ...files], new RequestFields()];
  addBodies(fields, bodies, inputs);
  return requests(options.operands, options, "--method", bodies.length > 0, fields);
}

function httpie(args: string[], inputs: Inputs): Request[] {
  const options = parseOptions(args, "-a --auth -A --auth-type -o --output -p --print --raw --session --timeout");
  if (isOn(options, "--offline")) return [];
  const { operands } = options;
  const method = /^[a-z]+$/i.test(operands[0] ?? "") ? operands.shift()?.toUpperCase() : undefined;
  const [url = "", ...items] = operands;
  const [body, fields] = [valuesOf(options, "--raw")[0] ?? inputs.get("-"), new RequestFields()];
  if (body !== undefined) fields.addBody(body);
  for (const item of items) fields.addPair(item);
  const sends = body !== undefined || items.some((item) => /^[\w[\]-]+:?=(?!=)/.test(item));
  return [{ method: method ?? (sends ? "POST" : "GET"), url, fields }];
}

/** `gh api`, and its like in tea and glab. */
function forgeApi(args: string[], inputs: Inputs): Request[] {
  const options = parseOptions(args, API_VALUED);
  const [pairs, fields] = [valuesOf(options, API_FIELDS), new RequestFields()];
  const bodies = [...valuesOf(options, "-d --data"), ...valuesOf(options, "--input").map((file) => `@${file}`)];
  for (const pair of pairs) fields.addPair(pair);
  addBodies(fields, bodies, inputs);
  return requests(options.operands.slice(0, 1), options, "-X --method", pairs.length + bodies.length > 0, fields);
}

/** Of a program given inline, only a merge is read: its URL and body are literals, and its meaning is beyond doubt. */
function inlineProgram(args: string[], inputs: Inputs): Request[] {
  const options = parseOptions(args, "-c -e --eval -m", true);
  const code = valuesOf(options, "-c -e --eval")[0] ?? inputs.get(options.operands[0] ?? "-") ?? "";
  if (!code.includes("/merge")) return [];
  const tokens = tokensOf(code);
  const sends = tokens.some((token, at) => /^(?:post|put|fetch|urlopen)$/.test(token) && tokens[at + 1] === "(");
  const url = tokens.find((token) => /^["'`]\S*\/merge["'`]$/.test(token));
  if (!sends || !url) return [];
  const fields = new RequestFields();
  fields.addCode(code);
  return [{ method: "POST", url: textOf(url), fields }];
}

export function requestsOf({ program, args, inputs }: ShellCommand): Request[] {
  if (program === "curl") return curl(args, inputs);
  if (program === "wget") return wget(args, inputs);
  if (/^(?:https?|xhs?)$/.test(program)) return httpie(args, inputs);
  if (/^(?:gh|tea|glab)$/.test(program) && args[0] === "api") return forgeApi(args.slice(1), inputs);
  return /^(?:python[\d.]*|node)$/.test(program) ? inlineProgram(args, inputs) : [];
}
