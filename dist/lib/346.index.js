export const id = 346;
export const ids = [346];
export const modules = {

/***/ 18965:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseLayer: () => (/* binding */ parseLayer),
  salvageLayer: () => (/* binding */ salvageLayer)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/text/decode.js
var decode = __webpack_require__(75174);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
;// CONCATENATED MODULE: ./build/config/key-advice.js


const MAX_TYPOS = 3;
const MAX_PLACES = 3;
const MAX_LISTED = 30;
const SWITCH_KEYS = /^(?:(?:en|dis)abled?|active|on|off|skip)$/;
function keysOf(node) {
    return node?.properties ?? node?.items?.properties ?? node?.anyOf?.find((one) => one.properties)?.properties ?? {};
}
function followReference(root, node) {
    if (node?.allOf?.[0]?.$ref !== "#")
        return node;
    const allowed = Object.entries(keysOf(root)).filter(([key]) => !node.not?.required.includes(key));
    return { properties: Object.fromEntries(allowed) };
}
function schemaAt(root, path) {
    return path.reduce((node, key) => followReference(root, keysOf(node)[key] ?? node?.additionalProperties), root);
}
function lettersOf(word) {
    return word.toLowerCase().replace(/[\s_-]/g, "");
}
function wordsOf(name) {
    return name.toLowerCase().split(/[\s_-]/);
}
function misspelt(word, choices) {
    const byLetters = new Map(choices.map((choice) => [lettersOf(choice), choice]));
    const typed = lettersOf(word);
    const nearest = (0,mod/* closest */.kp)(typed, [...byLetters.keys()]) ?? "";
    const isSwapped = [...typed].sort().join() === [...nearest].sort().join();
    const allowed = Math.min(MAX_TYPOS, Math.max(isSwapped ? 2 : 1, Math.floor(typed.length / 4)));
    return (0,mod/* distance */.Io)(typed, nearest) <= allowed ? byLetters.get(nearest) : undefined;
}
function shortened(word, choices) {
    const longer = choices.filter((choice) => wordsOf(word).every((part) => wordsOf(choice).includes(part)));
    return longer.length === 1 ? longer[0] : undefined;
}
function allPaths(root) {
    const paths = [[]];
    for (const path of paths)
        paths.push(...Object.keys(keysOf(schemaAt(root, path))).map((key) => [...path, key]));
    return paths.slice(1);
}
function adviceOnPlace(root, key) {
    const paths = allPaths(root);
    if (key.includes(".") && paths.some((path) => `.${path.join(".")}`.endsWith(`.${key}`)))
        return `Write each part on a line of its own, indented under the one before, or as ${key
            .split(".")
            .reduceRight((inner, part) => `${part}: { ${inner} }`)
            .replace(" }", ": … }")}.`;
    const places = paths.filter((path) => lettersOf(path.at(-1) ?? "") === lettersOf(key));
    if (places.length === 0)
        return undefined;
    const names = places.map((path) => (path.length > 1 ? `under ${path.slice(0, -1).join(".")}` : "at the top level"));
    return `That key belongs ${names.slice(0, MAX_PLACES).join(", or ")}. Check its indentation.`;
}
function adviceOnSwitch(node, parent, key) {
    if (!SWITCH_KEYS.test(key.toLowerCase()) || !node?.anyOf?.some(({ type }) => type === "boolean"))
        return undefined;
    return `To turn it off, write "${parent.at(-1)}: false". It is on otherwise.`;
}
function listChoices(choices, what) {
    if (choices.length === 0)
        return `It takes no ${what}.`;
    if (choices.length > MAX_LISTED)
        return `The reference lists the ${what}, such as ${choices[0]}.`;
    return `The ${what} allowed here are ${(0,format/* formatList */.ki)(choices, MAX_LISTED)}.`;
}
function adviceOnKey(root, parent, key, elsewhere) {
    const node = schemaAt(root, parent);
    const allowed = Object.keys(keysOf(node));
    const guess = (name) => name && `Did you mean "${name}"?`;
    return (guess(misspelt(key, allowed)) ??
        adviceOnSwitch(node, parent, key) ??
        adviceOnPlace(root, key) ??
        elsewhere?.(key) ??
        guess(shortened(key, allowed)) ??
        listChoices(allowed, "keys"));
}

;// CONCATENATED MODULE: ./build/config/problems.js



function jsonSchemaOf(schema) {
    return json_schema_processors/* toJSONSchema */.bl(schema, { target: "draft-7", io: "input", unrepresentable: "any" });
}
function offsetOf(document, path) {
    let node = document.contents;
    let offset = 0;
    for (const step of path) {
        let found;
        if ((0,dist/* isMap */.jh)(node)) {
            const pair = node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.value === step);
            if (pair)
                [found, node] = [pair.key, pair.value];
        }
        else if ((0,dist/* isSeq */.oP)(node)) {
            node = found = node.items[Number(step)];
        }
        if ((0,dist/* isNode */.Ll)(found))
            offset = found.range?.[0] ?? offset;
    }
    return offset;
}
function innermostIssues(issue) {
    if (issue.code !== "invalid_union")
        return [issue];
    const inner = issue.errors.flat().filter((one) => one.path.length > 0 || one.code === "unrecognized_keys");
    return inner.length
        ? inner.flatMap((one) => innermostIssues({ ...one, path: [...issue.path, ...one.path] }))
        : [issue];
}
function keysIn(path) {
    return path.filter((step) => typeof step === "string");
}
function dottedKey(path) {
    return keysIn(path).join(".");
}
function adviceOnChoice(value, choices) {
    const guess = misspelt(value, choices);
    return guess ? `did you mean "${guess}"?` : `no such value. ${listChoices(choices, "values")}`;
}
function describeProblems(error, schema, document, elsewhere) {
    const root = jsonSchemaOf(schema);
    const problemAt = (path, message) => ({ offset: offsetOf(document, path), message });
    return error.issues.flatMap(innermostIssues).flatMap((issue) => {
        const node = schemaAt(root, keysIn(issue.path));
        if (issue.code === "unrecognized_keys") {
            return issue.keys.map((key) => {
                const advice = adviceOnKey(root, keysIn(issue.path), key, elsewhere);
                const path = [...issue.path, key];
                return problemAt(path, `unknown key "${dottedKey(path)}". ${advice}`);
            });
        }
        const value = document.getIn(issue.path);
        const valueText = typeof value === "string" ? ` is "${value}"` : "";
        const advice = node?.enum && node.enum.length > 4 && typeof value === "string"
            ? adviceOnChoice(value, node.enum)
            : `${issue.message}.`;
        return problemAt(issue.path, `${dottedKey(issue.path) || "the config"}${valueText}: ${advice}`);
    });
}

;// CONCATENATED MODULE: ./build/config/load.js








const MAX_PROBLEMS_SHOWN = 10;
const SYNTAX_ADVICE = {
    BAD_SCALAR_START: "a value starts with a reserved character, such as @; put it in quotes",
    BAD_INDENT: "this line is not indented like the others of its list or mapping; line it up with them",
    BLOCK_AS_IMPLICIT_KEY: "a key follows a value here; check the indentation, and put text that has a colon in quotes",
    DUPLICATE_KEY: "this key is already set above; put both values under one key",
    TAB_AS_INDENT: "Tabs cannot indent; use spaces",
    MULTIPLE_DOCS: "a second document starts here; remove the ---",
};
function withoutBlanks(value) {
    if (!(0,json/* isMapping */.p)(value))
        return value;
    const entries = Object.entries(value).filter(([, inner]) => inner !== null && !["", "~", "null"].includes(inner));
    return Object.fromEntries(entries.map(([key, inner]) => [key, withoutBlanks(inner)]));
}
function parseYaml(content, lineCounter) {
    const text = (0,decode/* decodeText */.g)(content).replaceAll("\u00a0", " ");
    const options = { schema: "failsafe", merge: true, prettyErrors: false, logLevel: "error", lineCounter };
    return { text, document: (0,dist/* parseDocument */.Tp)(text, options) };
}
const SALVAGED_KEYS = [
    ["status-issue"],
    ["trusted-authors"],
    ["operators"],
    ["labels", "watchdog"],
    ["notify", "format"],
    ["notify", "mention"],
];
function salvageLayer(schema, content) {
    if (content.length > limits/* LIMITS */.b1.configBytes)
        return {};
    const { document } = parseYaml(content);
    const layers = SALVAGED_KEYS.map((path) => {
        const node = document.getIn(path, true);
        const value = (0,dist/* isNode */.Ll)(node) && (0,errors/* ignoreErrors */.yO)(() => node.toJS(document, { maxAliasCount: limits/* LIMITS */.b1.configAliases }));
        return path.reduceRight((inner, key) => ({ [key]: inner }), value);
    });
    return (0,config_layers/* mergeLayers */.J)(layers.filter((layer) => schema.safeParse(layer, fields/* PARSED_ONCE */.IN).success));
}
function parseLayer(schema, source, content, { keepBlanks = false, elsewhere } = {}) {
    if (content.length > limits/* LIMITS */.b1.configBytes) {
        throw new errors/* UsageError */.eb(`${source} is over the limit of ${limits/* LIMITS */.b1.configBytes / limits/* KIB */.nH} KiB. Shorten it.`);
    }
    const lineCounter = new dist/* LineCounter */.HN();
    const { text, document } = parseYaml(content, lineCounter);
    if (text.includes("\0"))
        throw new errors/* UsageError */.eb(`${source} is not a text file. Save it as UTF-8.`);
    const toError = (problems) => new errors/* UsageError */.eb(problems
        .sort((a, b) => a.offset - b.offset)
        .slice(0, MAX_PROBLEMS_SHOWN)
        .map(({ offset, message }) => `${source}, line ${lineCounter.linePos(offset).line}: ${message}`)
        .join("\n"));
    const fence = text.search(/^```/m);
    if (fence >= 0)
        throw toError([{ offset: fence, message: "this is a Markdown code fence. Remove it." }]);
    const [syntaxError] = document.errors;
    if (syntaxError) {
        const glob = text.search(/^ +\*\S*:(?:\s|$)/m);
        if (glob >= 0)
            throw toError([{ offset: glob, message: "not valid YAML: a key starts with *; put it in quotes." }]);
        const advice = SYNTAX_ADVICE[syntaxError.code] ?? syntaxError.message;
        throw toError([{ offset: syntaxError.pos[0], message: `not valid YAML: ${advice}.` }]);
    }
    let layer;
    try {
        const written = document.toJS({ maxAliasCount: limits/* LIMITS */.b1.configAliases + 1 });
        layer = (keepBlanks ? written : withoutBlanks(written)) || {};
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${source}: ${(0,errors/* messageOf */.bD)(error)}. Use at most ${limits/* LIMITS */.b1.configAliases} aliases, each after its anchor.`);
    }
    const checked = schema.safeParse(layer, fields/* PARSED_ONCE */.IN);
    if (!checked.success)
        throw toError(describeProblems(checked.error, schema, document, elsewhere));
    return layer;
}


/***/ })

};
