import type { Inputs, ShellCommand } from "../shell/commands.js";
import { isOn, type Options, parseOptions, valuesOf } from "../shell/options.js";
import { type Act, knownLabels, numberIn, repositoryIn } from "./acts.js";

/** A forge's command-line client, by the flags that mean each thing. */
interface Client {
  text: string;
  labels: string;
  repository: string;
  /** Its other flags that take a value. */
  valued: string;
}

const CLIENTS = new Map<string, Client>([
  [
    "gh",
    {
      text: "-b --body --comment",
      labels: "-l --label --add-label",
      repository: "-R --repo",
      valued:
        "-t --title --subject -F --body-file -T --template -A --author-email --match-head-commit --reason --remove-label --assignee --milestone --project --json -q --jq -B --base -H --head --duplicate-of",
    },
  ],
  [
    "tea",
    {
      text: "-d --description --body",
      labels: "-L --labels --add-labels",
      repository: "-r --repo",
      valued: "-t --title -m --message -s --style -l --login -R --remote -o --output -a --assignees --remove-labels",
    },
  ],
  ["fj", { text: "--body -w --with-msg", labels: "--add", repository: "-r --repo", valued: "-R --remote -H --host" }],
]);

/** gh gives one letter different meanings under different verbs. */
const GH_VALUED: Record<string, string> = { close: "-c -r", create: "-a -m -p", edit: "-m" };

const VERBS = new Map<string, Act["verb"]>(
  Object.entries({
    create: "create new c",
    merge: "merge m",
    close: "close",
    write: "comment edit e review approve lgtm reject reopen ready update-branch lock unlock",
    read: "view diff checks checkout co status",
  } as const).flatMap(([verb, words]) => words.split(" ").map((word) => [word, verb as Act["verb"]])),
);

function textIn(options: Options, flags: string, inputs: Inputs): string {
  const files = valuesOf(options, "-F --body-file").map((file) => inputs.get(file) ?? "");
  return [...valuesOf(options, `${flags} -c`), ...files].join("\n");
}

function optionsOf(program: string, client: Client, args: string[]): Options {
  const common = [client.labels, client.repository, client.valued, client.text].join(" ");
  if (program !== "gh") return parseOptions(args, common);
  const verb = parseOptions(args, client.repository).operands[1] ?? "";
  const valued = verb === "review" ? common.replace("--comment", "") : common;
  return parseOptions(args, `${valued} ${Object.hasOwn(GH_VALUED, verb) ? GH_VALUED[verb] : ""}`);
}

export function actOfClient({ program, args, inputs }: ShellCommand): Act | undefined {
  const client = CLIENTS.get(program);
  if (!client) return undefined;
  const options = optionsOf(program, client, args);
  if (isOn(options, "-h --help --dry-run --web --disable-auto")) return undefined;
  const { operands } = options;
  const [noun = "", word = "", target, remark] = operands[0] === "comment" ? ["issue", ...operands] : operands;
  const on = /^(?:pr|pulls?)$/.test(noun) ? "pr" : /^(?:i|issues?)$/.test(noun) ? "issue" : undefined;
  const verb = VERBS.get(word);
  if (!on || !verb) return undefined;
  const relabels = verb === "write" && isOn(options, `${client.labels} --remove-label --remove-labels`);
  return {
    on,
    verb: relabels ? "label" : verb,
    number: verb === "create" ? undefined : numberIn(target),
    repository: repositoryIn(valuesOf(options, client.repository)[0] ?? (target?.includes("://") ? target : undefined)),
    forced: verb === "merge" && isOn(options, "--admin") ? "--admin" : undefined,
    labels: isOn(options, "-T --template") ? undefined : knownLabels(valuesOf(options, client.labels)),
    text: [textIn(options, client.text, inputs), remark ?? ""].join("\n"),
  };
}
