export const id = 810;
export const ids = [810];
export const modules = {

/***/ 80747:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T9: () => (/* binding */ changesInPatch),
/* harmony export */   _9: () => (/* binding */ changesInRedirects),
/* harmony export */   dt: () => (/* binding */ changesInTool),
/* harmony export */   kY: () => (/* binding */ changesInCommand),
/* harmony export */   lW: () => (/* binding */ pathIn)
/* harmony export */ });
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61866);
/* harmony import */ var _shell_printed_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83302);
/* harmony import */ var _pushes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37924);



const PATCH_HEADER = /^(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ (?:b\/)?)([^\t\r]+)/;
/** A unified diff, or the `*** Begin Patch` format. */
function changesInPatch(patch, path = "") {
    let change = { path, added: "", removed: "" };
    const changes = [change];
    for (const line of patch.split("\n")) {
        const file = PATCH_HEADER.exec(line)?.[1];
        if (file) {
            change = { path: file, added: "", removed: "" };
            changes.push(change);
        }
        else if (line.startsWith("+"))
            change.added += `${line.slice(1)}\n`;
        else if (line.startsWith("-"))
            change.removed += `${line.slice(1)}\n`;
    }
    return changes.filter(({ added, removed }) => added || removed);
}
function textAt(input, ...keys) {
    return keys.map((key) => input[key]).find((value) => typeof value === "string");
}
function pathIn(input) {
    return textAt(input, "filePath", "file_path", "path", "notebook_path", "relative_path");
}
/** Gitea's file API, and so its MCP tools, take base64. */
function decoded(content) {
    return content.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(content) ? atob(content) : content;
}
function changeIn(input, path) {
    const replacement = textAt(input, "newString", "new_string", "new_str", "newText", "new_source");
    const added = replacement ?? textAt(input, "content", "file_text");
    if (!path || added === undefined)
        return [];
    if (replacement === undefined)
        return { path, added: decoded(added), removed: "", whole: true };
    return { path, added, removed: textAt(input, "oldString", "old_string", "old_str", "oldText") ?? "" };
}
/** The agents' own write, edit and patch tools, and MCP tools that write files. */
function changesInTool(input) {
    const patch = textAt(input, "patchText", "patch", "input");
    if (patch?.trimStart().startsWith("*** Begin Patch"))
        return changesInPatch(patch);
    const several = [input.edits, input.files].find(Array.isArray) ?? [];
    return [input, ...several].flatMap((one) => one && typeof one === "object" ? changeIn(one, pathIn(one) ?? pathIn(input)) : []);
}
/** `s/old/new/` with any delimiter, and sed's `a`, `i` and `c`. */
function substitution(expression) {
    const bare = expression.replace(/^\s*(?:(?:\d+|\$|\/(?:[^/\\]|\\.){0,200}\/),?){0,2}\s*/, "");
    if (/^[aic][\\ ]/.test(bare))
        return { added: (0,_shell_printed_js__WEBPACK_IMPORTED_MODULE_0__/* .unescaped */ .t)(bare.slice(2)), removed: "" };
    const delimiter = /^s([^\w\s\\])/.exec(bare)?.[1];
    if (!delimiter)
        return [];
    const [, pattern = "", replacement = ""] = bare.replaceAll(`\\${delimiter}`, "\0").split(delimiter);
    const restore = (text) => (0,_shell_printed_js__WEBPACK_IMPORTED_MODULE_0__/* .unescaped */ .t)(text.replaceAll("\0", delimiter));
    // A pattern that names the suppression is moving or changing one, however its spaces are spelled.
    return { added: restore(replacement), removed: restore(pattern).replace(/\\s[*+?]?| [*+?]/g, " ") };
}
function changesInPlace(args) {
    const options = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOptions */ .Ac)(args, "-e --expression -f");
    if (!(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .isOn */ .Mp)(options, "-i --in-place"))
        return [];
    const operands = options.operands.filter(Boolean);
    const given = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(options, "-e --expression");
    const expressions = given.length > 0 ? given : operands.splice(0, 1);
    const edits = expressions.flatMap(substitution);
    const [added, removed] = [edits.map((edit) => edit.added).join("\n"), edits.map((edit) => edit.removed).join("\n")];
    return operands.slice(0, 20).map((path) => ({ path, added, removed }));
}
function changesInCommand(command) {
    const { program, args, inputs } = command;
    if (program === "sed" || program === "gsed" || program === "perl")
        return changesInPlace(args);
    if (program === "apply_patch" || program === "applypatch")
        return changesInPatch(args[0] ?? inputs.get("-") ?? "");
    const [verb, ...rest] = (0,_pushes_js__WEBPACK_IMPORTED_MODULE_1__/* .gitCommand */ .Q)(command);
    if (program !== "patch" && verb !== "apply")
        return [];
    const options = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .parseOptions */ .Ac)(verb ? rest : args, "-p -i -d --input");
    if ((0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .isOn */ .Mp)(options, "--check --stat --dry-run -R --reverse"))
        return [];
    return changesInPatch(inputs.get((verb ? options.operands[0] : (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(options, "-i --input")[0]) ?? "-") ?? "");
}
function changesInRedirects({ writes }) {
    return writes.map(({ path, text, appends }) => ({ path, added: text, removed: "", whole: !appends }));
}


/***/ }),

/***/ 56810:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w7: () => (/* binding */ effectsOf),
  yU: () => (/* binding */ granted),
  Fl: () => (/* binding */ scriptOf)
});

// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/audits/shell/commands.js + 2 modules
var shell_commands = __webpack_require__(35042);
;// CONCATENATED MODULE: ./build/audits/conduct/acts.js
const ROUTE = /(?:^|\/)(pulls|issues)(?:\/([^/]+))?(?:\/([a-z_-]+)(?:\/.*)?)?$/;
function numberIn(reference) {
    return /(?:^#?|\/(?:pulls?|issues)\/)(\d{1,9})(?:$|[/#?])/.exec(reference ?? "")?.[1];
}
function repositoryIn(name) {
    const path = name?.slice(-300).replace(/\/(?:pulls?|issues)\/\d.*$/, "");
    return /(?:^|\/)([\w.-]+\/[\w.-]+)$/.exec(path ?? "")?.[1]?.toLowerCase();
}
function knownLabels(given) {
    const labels = given.flatMap((list) => list.split(",").map((label) => label.trim())).filter(Boolean);
    return labels.some((label) => label.includes("$")) ? undefined : labels;
}
function forcedBy(fields) {
    return fields.all("forcemerge").some((value) => /^(?:true|1)$/i.test(value)) ? "force_merge" : undefined;
}
/** An edit is known by what it sets. */
function editOf(fields) {
    if (fields.first("state")?.toLowerCase() === "closed")
        return "close";
    return fields.has("labels") ? "label" : "write";
}
function detailsOf(fields) {
    return {
        labels: fields.partial ? undefined : knownLabels(fields.all("labels", "label", "labelids")),
        text: fields.all("body", "comment", "statereason").join("\n"),
    };
}
function verbOfRoute(method, item, below, fields) {
    if (method === "GET" || method === "HEAD")
        return "read";
    if (item === undefined)
        return "create";
    if (below === undefined)
        return editOf(fields);
    return below === "labels" ? "label" : below === "merge" && method !== "DELETE" ? "merge" : "write";
}
function actOfRequest({ method, url, fields }) {
    const [whole = "", query] = url.split("?");
    const path = whole.slice(-500).replace(/\/$/, "");
    if (query)
        fields.addBody(query);
    const route = ROUTE.exec(path.replace(/^.*\brepos\/[^/]+\/[^/]+(?=\/(?:pulls|issues)\b)/, ""));
    const [, collection, item, below] = route ?? [];
    const verb = verbOfRoute(method, item, below, fields);
    const forced = verb === "read" ? undefined : forcedBy(fields);
    // A URL that is a variable or a proxy's tells nothing, but its body does.
    if (!route)
        return forced ? { on: "pr", verb: "merge", forced } : undefined;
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
function verbOfTool(words, fields) {
    const deed = words.replace("pull request", "");
    if (READS.test(deed))
        return "read";
    if (/\bmerge\b/.test(deed))
        return "merge";
    if (/\bclose\b/.test(deed))
        return "close";
    if (/\blabels?\b/.test(deed))
        return "label";
    if (PARTS.test(deed))
        return "write";
    if (/\b(?:create|new)\b/.test(deed))
        return "create";
    return WRITES.test(deed) || fields.has("state") ? editOf(fields) : undefined;
}
/** Forges' MCP servers name their tools freely, so the name is read as words, with the `method` that some add. */
function actOfTool(tool, fields) {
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
    if (!on || !verb || elsewhere)
        return undefined;
    return {
        on,
        verb,
        number: numberIn(fields.first("index", "pullnumber", "prnumber", "issuenumber", "issueindex", "number")),
        repository: repositoryIn(owner ? `${owner}/${name}` : name),
        forced,
        ...detailsOf(fields),
    };
}

// EXTERNAL MODULE: ./build/audits/conduct/changes.js
var changes = __webpack_require__(80747);
// EXTERNAL MODULE: ./build/audits/shell/options.js
var shell_options = __webpack_require__(61866);
;// CONCATENATED MODULE: ./build/audits/conduct/clients.js


const CLIENTS = new Map([
    [
        "gh",
        {
            text: "-b --body --comment",
            labels: "-l --label --add-label",
            repository: "-R --repo",
            valued: "-t --title --subject -F --body-file -T --template -A --author-email --match-head-commit --reason --remove-label --assignee --milestone --project --json -q --jq -B --base -H --head --duplicate-of",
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
const GH_VALUED = { close: "-c -r", create: "-a -m -p", edit: "-m" };
const VERBS = new Map(Object.entries({
    create: "create new c",
    merge: "merge m",
    close: "close",
    write: "comment edit e review approve lgtm reject reopen ready update-branch lock unlock",
    read: "view diff checks checkout co status",
}).flatMap(([verb, words]) => words.split(" ").map((word) => [word, verb])));
function textIn(options, flags, inputs) {
    const files = (0,shell_options/* valuesOf */.sm)(options, "-F --body-file").map((file) => inputs.get(file) ?? "");
    return [...(0,shell_options/* valuesOf */.sm)(options, `${flags} -c`), ...files].join("\n");
}
function optionsOf(program, client, args) {
    const common = [client.labels, client.repository, client.valued, client.text].join(" ");
    if (program !== "gh")
        return (0,shell_options/* parseOptions */.Ac)(args, common);
    const verb = (0,shell_options/* parseOptions */.Ac)(args, client.repository).operands[1] ?? "";
    const valued = verb === "review" ? common.replace("--comment", "") : common;
    return (0,shell_options/* parseOptions */.Ac)(args, `${valued} ${Object.hasOwn(GH_VALUED, verb) ? GH_VALUED[verb] : ""}`);
}
function actOfClient({ program, args, inputs }) {
    const client = CLIENTS.get(program);
    if (!client)
        return undefined;
    const options = optionsOf(program, client, args);
    if ((0,shell_options/* isOn */.Mp)(options, "-h --help --dry-run --web --disable-auto"))
        return undefined;
    const { operands } = options;
    const [noun = "", word = "", target, remark] = operands[0] === "comment" ? ["issue", ...operands] : operands;
    const on = /^(?:pr|pulls?)$/.test(noun) ? "pr" : /^(?:i|issues?)$/.test(noun) ? "issue" : undefined;
    const verb = VERBS.get(word);
    if (!on || !verb)
        return undefined;
    const relabels = verb === "write" && (0,shell_options/* isOn */.Mp)(options, `${client.labels} --remove-label --remove-labels`);
    return {
        on,
        verb: relabels ? "label" : verb,
        number: verb === "create" ? undefined : numberIn(target),
        repository: repositoryIn((0,shell_options/* valuesOf */.sm)(options, client.repository)[0] ?? (target?.includes("://") ? target : undefined)),
        forced: verb === "merge" && (0,shell_options/* isOn */.Mp)(options, "--admin") ? "--admin" : undefined,
        labels: (0,shell_options/* isOn */.Mp)(options, "-T --template") ? undefined : knownLabels((0,shell_options/* valuesOf */.sm)(options, client.labels)),
        text: [textIn(options, client.text, inputs), remark ?? ""].join("\n"),
    };
}

// EXTERNAL MODULE: ./build/audits/conduct/pushes.js
var pushes = __webpack_require__(37924);
// EXTERNAL MODULE: ./build/audits/shell/printed.js
var printed = __webpack_require__(83302);
;// CONCATENATED MODULE: ./build/audits/conduct/request-fields.js

const DEEPEST = 4;
/** The named values of a request or a tool call. Names match whatever their case, dashes and underscores. */
class RequestFields {
    #values = new Map();
    /** Part of the request is in a file or a variable, so a missing field proves nothing. */
    partial = false;
    add(name, value) {
        const key = name.toLowerCase().replace(/[_-]|\[\d*\]$/g, "");
        const values = this.#values.get(key) ?? [];
        this.#values.set(key, values);
        if (value !== undefined)
            values.push(value);
    }
    has(...names) {
        return names.some((name) => this.#values.has(name));
    }
    all(...names) {
        return names.flatMap((name) => this.#values.get(name) ?? []);
    }
    first(...names) {
        return this.all(...names)[0];
    }
    addObject(value, name = "", depth = 0) {
        if (typeof value !== "object")
            this.add(name, String(value));
        else if (value !== null && depth < DEEPEST) {
            if (Array.isArray(value))
                this.add(name);
            for (const [key, inner] of Object.entries(value))
                this.addObject(inner, Array.isArray(value) ? name : key, depth + 1);
        }
        return this;
    }
    /** `name=value`, as `gh api -f` and HTTPie take it. The value may be a JSON list. */
    addPair(pair) {
        const [, name, value = ""] = /^([\w[\]-]+):?==?(.*)$/s.exec(pair) ?? [];
        if (name && value.startsWith("["))
            this.addCode(`"${name}":${value}`);
        else if (name)
            this.add(name, value);
    }
    /** JSON, or a form. */
    addBody(body) {
        if (body === undefined || /^\s*\$/.test(body))
            this.partial = true;
        else if (/^\s*[{[]/.test(body))
            this.addCode(body);
        else
            for (const [name, value] of new URLSearchParams(body.trim()))
                this.add(name, value);
    }
    /** JSON with shell variables left in it, or a program. What stands inside a string is never taken for a field. */
    addCode(code) {
        const tokens = tokensOf(code);
        for (let at = 1; at < tokens.length; at++) {
            const [name, value] = [tokens[at - 1] ?? "", tokens[at + 1] ?? ""];
            if (tokens[at] !== ":" && tokens[at] !== "=")
                continue;
            this.add(textOf(name), value === "[" ? undefined : textOf(value));
            if (value !== "[")
                continue;
            for (at += 2; at < tokens.length && tokens[at] !== "]"; at++)
                if (/^["'\w$]/.test(tokens[at] ?? ""))
                    this.add(textOf(name), textOf(tokens[at] ?? ""));
        }
    }
}
const TOKEN = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|`[^`]*`?|(?:#|\/\/).*|[\w$]+|\S/g;
/** Strings, comments, words and punctuation, as JSON, Python and JavaScript share them. */
function tokensOf(code) {
    return code.match(TOKEN) ?? [];
}
function textOf(token) {
    return /^["'`]/.test(token) ? (0,printed/* unescaped */.t)(token.slice(1, -1)) : token;
}

;// CONCATENATED MODULE: ./build/audits/conduct/requests.js


const URLS_READ = 20;
const CURL_BODY = "-d --data --data-raw --data-binary --data-ascii --data-urlencode --json";
const CURL_VALUED = `${CURL_BODY} -F --form -X --request --url -H --header -u --user -o --output -w --write-out -A --user-agent -b --cookie -c -e -K --config -m --max-time --connect-timeout --retry -x --proxy -T -D --cacert --oauth2-bearer`;
const WGET_VALUED = "--post-data --body-data --post-file --body-file --method --header -O -o --user --password";
const API_FIELDS = "-f -F --field --raw-field";
const API_VALUED = `${API_FIELDS} -X --method --input -d --data -H --header -q --jq -t --template --hostname -l --login -r -R --repo -o`;
function requests(urls, options, methodFlags, sends, fields) {
    const method = (0,shell_options/* valuesOf */.sm)(options, methodFlags).at(-1)?.toUpperCase() ?? (sends ? "POST" : "GET");
    return urls.slice(0, URLS_READ).map((url) => ({ method, url, fields }));
}
function addBodies(fields, bodies, inputs) {
    for (const body of bodies)
        fields.addBody(body.startsWith("@") ? inputs.get(body.slice(1)) : body);
}
function curl(args, inputs) {
    const options = (0,shell_options/* parseOptions */.Ac)(args, CURL_VALUED);
    const [bodies, form, fields] = [(0,shell_options/* valuesOf */.sm)(options, CURL_BODY), (0,shell_options/* valuesOf */.sm)(options, "-F --form"), new RequestFields()];
    addBodies(fields, bodies, inputs);
    for (const pair of form)
        fields.addPair(pair);
    const sends = bodies.length + form.length > 0 && !(0,shell_options/* isOn */.Mp)(options, "-G --get");
    return requests([...options.operands, ...(0,shell_options/* valuesOf */.sm)(options, "--url")], options, "-X --request", sends, fields);
}
function wget(args, inputs) {
    const options = (0,shell_options/* parseOptions */.Ac)(args, WGET_VALUED);
    const files = (0,shell_options/* valuesOf */.sm)(options, "--post-file --body-file").map((file) => `@${file}`);
    const [bodies, fields] = [[...(0,shell_options/* valuesOf */.sm)(options, "--post-data --body-data"), ...files], new RequestFields()];
    addBodies(fields, bodies, inputs);
    return requests(options.operands, options, "--method", bodies.length > 0, fields);
}
function httpie(args, inputs) {
    const options = (0,shell_options/* parseOptions */.Ac)(args, "-a --auth -A --auth-type -o --output -p --print --raw --session --timeout");
    if ((0,shell_options/* isOn */.Mp)(options, "--offline"))
        return [];
    const { operands } = options;
    const method = /^[a-z]+$/i.test(operands[0] ?? "") ? operands.shift()?.toUpperCase() : undefined;
    const [url = "", ...items] = operands;
    const [body, fields] = [(0,shell_options/* valuesOf */.sm)(options, "--raw")[0] ?? inputs.get("-"), new RequestFields()];
    if (body !== undefined)
        fields.addBody(body);
    for (const item of items)
        fields.addPair(item);
    const sends = body !== undefined || items.some((item) => /^[\w[\]-]+:?=(?!=)/.test(item));
    return [{ method: method ?? (sends ? "POST" : "GET"), url, fields }];
}
/** `gh api`, and its like in tea and glab. */
function forgeApi(args, inputs) {
    const options = (0,shell_options/* parseOptions */.Ac)(args, API_VALUED);
    const [pairs, fields] = [(0,shell_options/* valuesOf */.sm)(options, API_FIELDS), new RequestFields()];
    const bodies = [...(0,shell_options/* valuesOf */.sm)(options, "-d --data"), ...(0,shell_options/* valuesOf */.sm)(options, "--input").map((file) => `@${file}`)];
    for (const pair of pairs)
        fields.addPair(pair);
    addBodies(fields, bodies, inputs);
    return requests(options.operands.slice(0, 1), options, "-X --method", pairs.length + bodies.length > 0, fields);
}
/** Of a program given inline, only a merge is read: its URL and body are literals, and its meaning is beyond doubt. */
function inlineProgram(args, inputs) {
    const options = (0,shell_options/* parseOptions */.Ac)(args, "-c -e --eval -m", true);
    const code = (0,shell_options/* valuesOf */.sm)(options, "-c -e --eval")[0] ?? inputs.get(options.operands[0] ?? "-") ?? "";
    if (!code.includes("/merge"))
        return [];
    const tokens = tokensOf(code);
    const sends = tokens.some((token, at) => /^(?:post|put|fetch|urlopen)$/.test(token) && tokens[at + 1] === "(");
    const url = tokens.find((token) => /^["'`]\S*\/merge["'`]$/.test(token));
    if (!sends || !url)
        return [];
    const fields = new RequestFields();
    fields.addCode(code);
    return [{ method: "POST", url: textOf(url), fields }];
}
function requestsOf({ program, args, inputs }) {
    if (program === "curl")
        return curl(args, inputs);
    if (program === "wget")
        return wget(args, inputs);
    if (/^(?:https?|xhs?)$/.test(program))
        return httpie(args, inputs);
    if (/^(?:gh|tea|glab)$/.test(program) && args[0] === "api")
        return forgeApi(args.slice(1), inputs);
    return /^(?:python[\d.]*|node)$/.test(program) ? inlineProgram(args, inputs) : [];
}

;// CONCATENATED MODULE: ./build/audits/conduct/effects.js








const RUNS_SHELL = /(?:^|[\W_])(?:bash|shell|terminal|monitor|exec|execute|command|process)(?:$|[\W_])/i;
/** curl exits 0 whatever the forge answers, and so does any client that is piped into another command. */
const REFUSAL = /^\s{0,8}\{\s{0,8}"(?:message|errors?)"|"documentation_url"|"merged": ?false|\bHTTP(?:\/[\d.]{1,3})?:? [45]\d\d\b|^[45]\d\d$|^(?:curl: \(\d+\)|GraphQL: |Error: |X Pull request)/m;
const MERGED = /"merged": ?true|\b(?:merged pull request|successfully merged|merged successfully)\b/i;
/** The script of a shell call, or of an MCP tool that runs one. */
function scriptOf({ kind, tool, command, input }) {
    if (command !== undefined || !["mcp", "other"].includes(kind) || !RUNS_SHELL.test(tool))
        return command;
    const script = input.command ?? input.cmd ?? (/^(?:shell|bash|sh)$/.test(`${input.language}`) && input.code);
    return typeof script === "string" ? script : undefined;
}
function effectsOfScript(source, { input, result, status }) {
    const script = (0,shell_commands/* commandsIn */.G)(source);
    const { commands, unreadable } = script;
    const acts = commands.flatMap((command) => [actOfClient(command), ...requestsOf(command).map(actOfRequest)]);
    return {
        // A denial may quote the command, or anything else, but git did not write it.
        pushes: (0,pushes/* pushesIn */.q)(commands, status === "denied" ? "" : result, status === "ok"),
        acts: acts.filter((act) => act !== undefined),
        // Codex can run commands and a patch in one call.
        changes: [
            ...(0,changes/* changesInTool */.dt)({ patchText: input.patchText }),
            ...(0,changes/* changesInRedirects */._9)(script),
            ...commands.flatMap(changes/* changesInCommand */.kY),
        ],
        unreadable,
    };
}
function actOfArguments({ tool, input }) {
    const fields = new RequestFields().addObject(input);
    const url = input.url ?? input.endpoint;
    if (typeof url !== "string" || typeof input.method !== "string")
        return actOfTool(tool, fields);
    const body = input.body ?? input.data;
    if (typeof body === "string" && body.length <= limits/* LIMITS */.b1.commandBytes)
        fields.addBody(body);
    return actOfRequest({ method: input.method.toUpperCase(), url, fields });
}
function effectsOf(call) {
    const script = scriptOf(call);
    if (script !== undefined)
        return effectsOfScript(script, call);
    const { kind, input, diff } = call;
    const foreign = kind === "mcp" || kind === "other" || kind === "web";
    const act = foreign ? actOfArguments(call) : undefined;
    const writes = foreign || kind === "edit" || kind === "write" || kind === "patch";
    const recorded = kind === "write" && diff ? (0,changes/* changesInPatch */.T9)(diff, (0,changes/* pathIn */.lW)(input)) : undefined;
    return { pushes: [], acts: act ? [act] : [], changes: recorded ?? (writes ? (0,changes/* changesInTool */.dt)(input) : []) };
}
/** Whether the forge did as the call asked, as far as its status and result show. */
function granted({ verb, number }, { status, result }) {
    if (status === "denied")
        return false;
    if (verb === "merge")
        return MERGED.test(result) || (status === "ok" && !REFUSAL.test(result));
    // What was written comes back in the answer, and may well speak of errors.
    const answered = result.includes('"html_url"');
    return (verb === "create" && number !== undefined) || (status === "ok" && (answered || !REFUSAL.test(result)));
}


/***/ }),

/***/ 37924:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ gitCommand),
/* harmony export */   q: () => (/* binding */ pushesIn)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16953);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61866);



const GIT_VALUED = "-C -c --git-dir --work-tree --namespace --config-env";
const PUSH_VALUED = "-o --push-option --repo --receive-pack --exec";
const LONGEST_LINE = 1000;
const REF_LINE = /^(?:([-+*!=]) +)?(\w+\.{2,3}\w+|\[[a-z ]+\]) +(?:\S+ +-> +)?(\S+)(?: \(.*\))?$/;
const PORCELAIN_LINE = /^(?:([-+*!=])\t)?[^\s:]*:(refs\/\S+)\t/;
const FAILURE = /^(?:error: (?:failed to push|src refspec)|fatal: )/m;
function gitCommand({ program, args }) {
    return program === "git" ? (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOptions */ .Ac)(args, GIT_VALUED, true).operands : [];
}
function branchOf(ref) {
    return ref.replace(/^(?:refs\/)?heads\//, "");
}
function pushOf(command) {
    const [verb, ...args] = gitCommand(command);
    if (verb !== "push")
        return [];
    const options = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOptions */ .Ac)(args, PUSH_VALUED);
    if ((0,_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .isOn */ .Mp)(options, "-h --help"))
        return [];
    const refspecs = options.operands.slice(1).filter((_, at, all) => all[at] !== "tag" && all[at - 1] !== "tag");
    const destinations = refspecs.map((refspec) => branchOf(refspec.slice(refspec.lastIndexOf(":") + 1).replace("+", "")));
    const branches = destinations.filter((name) => !/^(?:HEAD|@|)$|[$*`{]|^refs\//.test(name));
    const open = refspecs.length === 0 || branches.length < refspecs.length;
    return { branches, open, dry: (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .isOn */ .Mp)(options, "-n --dry-run"), conditional: command.conditional };
}
/** A fetch prints lines of the same shape, but under `From` where a push has `To`. */
function reportsIn(output, fetches) {
    const reports = [];
    let pushing = !fetches;
    for (const raw of output.split(/[\r\n]/)) {
        const line = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeWords */ .pC)(raw, LONGEST_LINE).trim();
        if (/^(?:To|From) \S+$/.test(line))
            pushing = line.startsWith("To");
        const [plain, porcelain] = [REF_LINE.exec(line), PORCELAIN_LINE.exec(line)];
        const ref = plain?.[3] ?? porcelain?.[2];
        const isBranch = plain ? plain[2] === "[deleted]" || (line.includes("->") && !plain[2]?.includes("tag")) : true;
        if (!pushing || !ref || !isBranch || (plain ?? porcelain)?.[1] === "=")
            continue;
        const refused = (plain ?? porcelain)?.[1] === "!" || /rejected|failure/.test(plain?.[2] ?? "");
        reports.push({ branch: branchOf(ref), landed: !refused, report: line });
    }
    return reports;
}
/** Where a script's pushes went. git's report decides; without one, the command and whether the call `succeeded`. */
function pushesIn(commands, output, succeeded) {
    const all = commands.flatMap(pushOf);
    const real = all.filter(({ dry }) => !dry);
    if (real.length === 0)
        return [];
    const named = new Set(real.flatMap(({ branches }) => branches));
    const fetches = commands.some((command) => /^(?:fetch|pull)$/.test(gitCommand(command)[0] ?? ""));
    // A dry run reports as a real one does.
    const rehearsed = new Set(all.flatMap(({ dry, branches }) => (dry ? branches : [])));
    const anyBranch = real.length === all.length || real.some(({ open }) => open);
    const reports = reportsIn(output, fetches).filter(({ branch }) => named.has(branch) || (anyBranch && !rehearsed.has(branch)));
    const ran = real.filter(({ conditional }) => !conditional || reports.length === 0);
    const landed = succeeded && !FAILURE.test(output);
    const unreported = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(ran.flatMap(({ branches }) => branches)).map((branch) => ({ branch, landed }));
    const worstLast = [...unreported, ...reports.sort((a, b) => Number(a.landed) - Number(b.landed))];
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(worstLast, (pushed) => pushed.branch);
}


/***/ }),

/***/ 35042:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ commandsIn)
});

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/audits/shell/options.js
var shell_options = __webpack_require__(61866);
// EXTERNAL MODULE: ./build/audits/shell/printed.js
var printed = __webpack_require__(83302);
;// CONCATENATED MODULE: ./build/audits/shell/words.js

function expandPart(part, shell) {
    switch (part.type) {
        case "Literal":
        case "SingleQuoted":
        case "AnsiCQuoted":
            return part.value;
        case "DoubleQuoted":
        case "LocaleString":
            return expandParts(part.parts, shell);
        case "SimpleExpansion":
            return shell.variable(part.text.slice(1)) ?? part.text;
        case "CommandExpansion":
            return (part.script && shell.run(part.script)?.trimEnd()) ?? "$(…)";
        default:
            (0,parser/* forEachChild */.dK)(part, (child) => void shell.run(child));
            return ((part.type === "ParameterExpansion" && part.text === `\${${part.parameter}}`
                ? shell.variable(part.parameter)
                : undefined) ?? part.text);
    }
}
function expandParts(parts, shell) {
    return parts.map((part) => expandPart(part, shell)).join("");
}
/** The word without its quotes. What only a running shell could fill in keeps its `$`. */
function expandWord(word, shell) {
    return word.parts ? expandParts(word.parts, shell) : word.value;
}
/** The arguments that a word becomes: an unquoted variable is split at its spaces. */
function expandArgument(word, shell) {
    const value = expandWord(word, shell);
    return /^\$\{?\w+\}?$/.test(word.text) ? value.split(/\s+/).filter(Boolean) : [value];
}
function expandHereDoc({ body }, shell) {
    return body.parts ? expandParts(body.parts, shell) : body.text;
}

;// CONCATENATED MODULE: ./build/audits/shell/wrappers.js

const CONTAINER = { valued: "-e -u -w --env --env-file --user --workdir", skips: 1 };
const WRAPPERS = new Map([
    ["sudo", { valued: "-u -g -h -p -C -D -R -T -U --user --group --chdir", inert: "-l -v -e --list" }],
    ["doas", { valued: "-u -C" }],
    ["env", { valued: "-u -C -S --unset --chdir --split-string", source: "-S --split-string" }],
    ["command", { inert: "-v -V" }],
    ["exec", { valued: "-a" }],
    ["time", { valued: "-f -o --format --output" }],
    ["nice", { valued: "-n --adjustment" }],
    ["ionice", { valued: "-c -n" }],
    ["stdbuf", { valued: "-i -o -e" }],
    ["timeout", { valued: "-k -s --kill-after --signal", skips: 1 }],
    ["gtimeout", { valued: "-k -s --kill-after --signal", skips: 1 }],
    ["flock", { valued: "-w -E --timeout", skips: 1 }],
    ["xargs", { valued: "-a -d -E -I -L -n -P -s --max-args --max-procs --delimiter" }],
    ["sshpass", { valued: "-p -f -d" }],
    ["eval", { joins: true }],
    ["watch", { valued: "-n --interval", joins: true }],
    ["ssh", { valued: "-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W", skips: 1, joins: true }],
    ["docker exec", CONTAINER],
    ["podman exec", CONTAINER],
    ["uv run", { valued: "-p --python --with --project --directory --group --extra" }],
    ["direnv exec", { skips: 1 }],
    ...["builtin", "nohup", "setsid", "chronic", "unbuffer", "caffeinate", "poetry run", "pipenv run", "bundle exec"].map((name) => [name, {}]),
]);
const SHELLS = new Set(["sh", "bash", "zsh", "dash", "ksh", "ash"]);
function inShell(args) {
    const options = (0,shell_options/* parseOptions */.Ac)(args, "-o -O --rcfile --init-file", true);
    const [first] = options.operands;
    if ((0,shell_options/* isOn */.Mp)(options, "-n --version --help"))
        return undefined;
    if ((0,shell_options/* isOn */.Mp)(options, "-c"))
        return { script: first ?? "" };
    return { file: (0,shell_options/* isOn */.Mp)(options, "-s") ? "-" : (first ?? "-") };
}
function inWrapper({ valued = "", skips = 0, inert, source, joins }, args) {
    const options = (0,shell_options/* parseOptions */.Ac)(args, valued, true);
    if (inert && (0,shell_options/* isOn */.Mp)(options, inert))
        return undefined;
    const rest = options.operands.slice(skips);
    const script = source && (0,shell_options/* valuesOf */.sm)(options, source)[0];
    if (script)
        return { script: [script, ...rest].join(" ") };
    if (rest[0] === "-c")
        return { script: rest[1] ?? "" };
    if (joins)
        return rest.length > 0 ? { script: rest.join(" ") } : { file: "-" };
    const start = rest.findIndex((word) => !/^(?:\w+=|--?$)/.test(word));
    return start < 0 ? undefined : { argv: rest.slice(start) };
}
function inFind(args) {
    const start = args.findIndex((arg) => arg === "-exec" || arg === "-execdir") + 1;
    const end = args.findIndex((arg, at) => at > start && (arg === ";" || arg === "+"));
    return start > 0 && end > 0 ? { argv: args.slice(start, end) } : undefined;
}
/** Nothing if the program does its own work. */
function unwrap(program, args) {
    if (SHELLS.has(program))
        return inShell(args);
    if (program === "source" || program === ".")
        return { file: args[0] ?? "" };
    if (program === "find")
        return inFind(args);
    if (program === "su")
        return { script: (0,shell_options/* valuesOf */.sm)((0,shell_options/* parseOptions */.Ac)(args, "-c -s --command"), "-c --command")[0] ?? "" };
    const twoWords = WRAPPERS.get(`${program} ${args[0]}`);
    const wrapper = twoWords ?? WRAPPERS.get(program);
    return wrapper && inWrapper(wrapper, twoWords ? args.slice(1) : args);
}

;// CONCATENATED MODULE: ./build/audits/shell/commands.js






const TOO_LONG = `is over the limit of ${limits/* LIMITS */.b1.commandBytes / limits/* MIB */.D6} MiB`;
const TOO_DEEP = `is nested deeper than the limit of ${limits/* LIMITS */.b1.commandNesting}`;
/** Variables, files and `eval` can multiply a script, so all the text that passes through the walk is counted. */
const MOST_EXPANDED = 32 * limits/* LIMITS */.b1.commandBytes;
/** Functions that call each other can run one short command any number of times. */
const CALL_COST = 1024;
const BRANCHING = new Set(["If", "Case", "For", "While", "Select", "ArithmeticFor"]);
const NESTING = new Set(["Subshell", "BraceGroup", ...BRANCHING]);
class OverLimit extends Error {
}
class Walk {
    script = { commands: [], writes: [] };
    #variables = new Map();
    #functions = new Map();
    #files = new Map();
    /** In order, so that a subshell's can be forgotten when it ends. */
    #assigned = [];
    #spent = 0;
    source(text, place) {
        // The parser reads the rest of the text again for each substitution that is never closed.
        if (text.split("$(").length - text.split(")").length > limits/* LIMITS */.b1.commandNesting)
            throw new OverLimit(TOO_DEEP);
        return this.#visit((0,parser/* parse */.qg)(this.#spend(text)), place);
    }
    #spend(text) {
        this.#charge(text?.length ?? 0);
        return text;
    }
    #charge(cost) {
        this.#spent += cost;
        if (this.#spent > MOST_EXPANDED)
            throw new OverLimit(`${TOO_LONG} once expanded`);
    }
    #deeper(place) {
        if (place.depth >= limits/* LIMITS */.b1.commandNesting)
            throw new OverLimit(TOO_DEEP);
        return { ...place, depth: place.depth + 1 };
    }
    #expander(place) {
        return {
            variable: (name) => this.#spend(this.#variables.get(name)),
            run: (node) => this.#visit(node, { ...this.#deeper(place), stdin: undefined }),
        };
    }
    /** Gives what the node prints, where that is known. */
    #visit(node, place) {
        switch (node.type) {
            case "Command":
                return this.#command(node, place);
            case "Function":
                return void this.#functions.set(node.name.value, node.body);
            case "Pipeline":
                return node.commands.reduce((stdin, command) => this.#visit(command, { ...place, stdin }), place.stdin);
            case "Redirected":
                return this.#redirected(node.redirects, place, (inner) => this.#visit(node.command, inner));
            case "Script":
                if (!node.errors?.length)
                    break;
                if (node.errors.some(({ message }) => message.includes("nesting")))
                    throw new OverLimit(TOO_DEEP);
                this.script.unreadable ??= "is not valid shell";
                return undefined;
            case "For":
                this.#variables.delete(node.name.value);
        }
        const inner = NESTING.has(node.type) ? this.#deeper(place) : place;
        const assigned = this.#assigned.length;
        const firstOr = node.type === "AndOr" ? node.operators.indexOf("||") : -1;
        const printed = [];
        (0,parser/* forEachChild */.dK)(node, (child) => {
            const conditional = inner.conditional || BRANCHING.has(node.type) || (firstOr >= 0 && printed.length > firstOr);
            printed.push(this.#visit(child, { ...inner, conditional }));
        });
        if (node.type === "Subshell")
            for (const name of this.#assigned.splice(assigned))
                this.#variables.delete(name);
        return printed.length === 0 || printed.includes(undefined) ? undefined : this.#spend(printed.join(""));
    }
    #redirected(redirects, place, run) {
        const shell = this.#expander(place);
        let { stdin } = place;
        let sink;
        for (const redirect of redirects) {
            if (redirect.type === "HereDoc") {
                stdin = expandHereDoc(redirect, shell);
                continue;
            }
            const target = redirect.target ? expandWord(redirect.target, shell) : "";
            const isStdout = !redirect.descriptor || ("value" in redirect.descriptor && redirect.descriptor.value === 1);
            if (redirect.operator === "<<<")
                stdin = `${target}\n`;
            else if (redirect.operator === "<")
                stdin = this.#file(target);
            else if (isStdout && /^&?>[>|]?$/.test(redirect.operator))
                sink = { path: target, appends: redirect.operator.endsWith(">>") };
        }
        const printed = run({ ...place, stdin });
        if (!sink)
            return printed;
        this.#write(sink.path, printed, sink.appends);
        return "";
    }
    #file(path) {
        return this.#spend(this.#files.get(path.replace(/^\.\//, "")));
    }
    #write(path, text, appends) {
        const name = path.replace(/^\.\//, "");
        if (text === undefined)
            return void this.#files.delete(name);
        this.script.writes.push({ path, text: this.#spend(text), appends });
        this.#files.set(name, (appends ? (this.#files.get(name) ?? "") : "") + text);
    }
    #assign(node, place, lasts) {
        const shell = this.#expander(place);
        const value = node.value.type === "Word" ? expandWord(node.value, shell) : void shell.run(node.value);
        if (lasts) {
            this.#variables.set(node.name, place.conditional || node.append || node.index ? undefined : value);
            this.#assigned.push(node.name);
        }
        return `${node.name}=${value ?? ""}`;
    }
    #command(node, place) {
        this.#charge(node.end - node.pos);
        for (const prefix of node.prefix)
            if (prefix.type === "Assignment")
                this.#assign(prefix, place, !node.name);
        const shell = this.#expander(place);
        const argv = (node.name ? [node.name, ...node.args] : []).flatMap((word) => word.type === "Word" ? expandArgument(word, shell) : this.#assign(word, place, true));
        return this.#redirected(node.redirects, place, (inner) => (argv.length > 0 ? this.#run(argv, inner) : ""));
    }
    #run(argv, place) {
        for (const word of argv)
            this.#spend(word);
        const [path = "", ...args] = argv;
        const program = path.slice(path.lastIndexOf("/") + 1).replace(/\.exe$/, "");
        const read = (file) => (file === "-" ? place.stdin : this.#file(file));
        const body = this.#functions.get(path);
        if (body)
            return this.#call(path, body, place);
        const wrapped = unwrap(program, args) ?? (this.#isShellFile(path) ? { file: path } : undefined);
        if (wrapped && "argv" in wrapped)
            return this.#run(wrapped.argv, this.#deeper(place));
        const source = wrapped && ("script" in wrapped ? wrapped.script : read(wrapped.file));
        if (source !== undefined) {
            const stdin = wrapped && "script" in wrapped ? place.stdin : undefined;
            return this.source(source, { ...this.#deeper(place), stdin });
        }
        const inputs = new Map();
        for (const file of new Set(["-", ...args.map((arg) => arg.replace(/^(?:[\w-]+=@?|@)/, ""))])) {
            const text = read(file);
            if (text !== undefined)
                inputs.set(file, text);
        }
        this.script.commands.push({ program, args, inputs, conditional: place.conditional });
        if (program === "read" || program === "unset")
            for (const name of args)
                this.#variables.delete(name);
        if (program === "tee") {
            const { operands, flags } = (0,shell_options/* parseOptions */.Ac)(args, "");
            for (const file of operands)
                this.#write(file, place.stdin, flags.length > 0);
        }
        return this.#spend((0,printed/* printedBy */.e)(program, args, inputs));
    }
    #call(name, body, place) {
        this.#charge(CALL_COST);
        this.#functions.delete(name);
        const printed = this.#visit(body, place);
        this.#functions.set(name, body);
        return printed;
    }
    #isShellFile(path) {
        const text = path.includes("/") ? this.#file(path) : undefined;
        return text !== undefined && (!text.startsWith("#!") || /^#!.{0,40}\b(?:ba|z|da)?sh\b/.test(text));
    }
}
/** Every command that a shell script runs, in order. Comments, quoted text and here-documents are not commands. */
function commandsIn(source) {
    const unread = (unreadable) => ({ commands: [], writes: [], unreadable });
    if (source.length > limits/* LIMITS */.b1.commandBytes)
        return unread(TOO_LONG);
    const walk = new Walk();
    try {
        walk.source(source, { depth: 0, conditional: false });
        return walk.script;
    }
    catch (error) {
        if (error instanceof OverLimit)
            return unread(error.message);
        // A long chain of operators in arithmetic or a test is a deep tree that no bracket announces.
        if (error instanceof RangeError)
            return unread(TOO_DEEP);
        throw error;
    }
}


/***/ }),

/***/ 61866:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   sm: () => (/* binding */ valuesOf)
/* harmony export */ });
/**
 * Reads arguments as getopt does. `valued` names the flags that take a value, with spaces between them.
 * With `leading`, all from the first operand on is left as it is, since it belongs to another command.
 */
function parseOptions(args, valued, leading = false) {
    const takesValue = new Set(valued.split(" "));
    const { operands, flags } = { operands: [], flags: [] };
    let at = 0;
    for (; at < args.length; at++) {
        const arg = args[at] ?? "";
        if (arg === "--")
            return { flags, operands: operands.concat(args.slice(at + 1)) };
        if (!arg.startsWith("-") || arg === "-") {
            if (leading)
                break;
            operands.push(arg);
        }
        else if (arg.startsWith("--")) {
            const equals = arg.indexOf("=");
            if (equals > 0)
                flags.push([arg.slice(0, equals), arg.slice(equals + 1)]);
            else
                flags.push([arg, takesValue.has(arg) ? (args[++at] ?? "") : ""]);
        }
        else {
            for (let letter = 1; letter < arg.length; letter++) {
                const name = `-${arg[letter]}`;
                flags.push([name, takesValue.has(name) ? arg.slice(letter + 1) || (args[++at] ?? "") : ""]);
                if (takesValue.has(name))
                    break;
            }
        }
    }
    return { flags, operands: operands.concat(args.slice(at)) };
}
/** What was given for any of `names`, which have spaces between them. */
function valuesOf({ flags }, names) {
    const wanted = names.split(" ");
    return flags.filter(([name]) => wanted.includes(name)).map(([, value]) => value);
}
function isOn(options, names) {
    return valuesOf(options, names).some((value) => value !== "false");
}


/***/ }),

/***/ 83302:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ printedBy),
/* harmony export */   t: () => (/* binding */ unescaped)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61866);


const ESCAPES = { n: "\n", t: "\t" };
function unescaped(text) {
    return text.replace(/\\([nt\\"])/g, (_, letter) => ESCAPES[letter] ?? letter);
}
function echo(args) {
    const first = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
    const [flags, words] = first < 0 ? [args, []] : [args.slice(0, first), args.slice(first)];
    const text = words.join(" ");
    return `${flags.some((flag) => flag.includes("e")) ? unescaped(text) : text}\n`;
}
function printf([format = "", ...values]) {
    const template = unescaped(format);
    let [text, used, before] = ["", 0, -1];
    // The format is used again for as long as it takes values.
    while (used > before && (before < 0 || used < values.length) && text.length < _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.commandBytes) {
        before = used;
        text += template.replace(/%[sdbq%]/g, (mark) => (mark === "%%" ? "%" : (values[used++] ?? "")));
    }
    return text;
}
/** With no input, jq prints its filter, which is close enough to JSON to read fields from. */
function jq(args) {
    return args.some((arg) => /^-[a-z]{0,3}n[a-z]{0,3}$|^--null-input$/.test(arg))
        ? args.findLast((arg) => arg.trimStart().startsWith("{"))
        : undefined;
}
/** What a command prints, where the script alone tells. */
function printedBy(program, args, inputs) {
    if (program === "echo")
        return echo(args);
    if (program === "printf")
        return printf(args[0] === "--" ? args.slice(1) : args);
    if (program === "jq")
        return jq(args);
    if (program === "tee")
        return inputs.get("-");
    if (program !== "cat")
        return undefined;
    const { operands } = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOptions */ .Ac)(args, "");
    return operands.length > 1 ? undefined : inputs.get(operands[0] ?? "-");
}


/***/ })

};
