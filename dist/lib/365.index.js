export const id = 365;
export const ids = [365];
export const modules = {

/***/ 50746:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseLayer: () => (/* binding */ parseLayer)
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
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
;// CONCATENATED MODULE: ./build/config/problems.js



function jsonSchemaOf(schema) {
    return json_schema_processors/* toJSONSchema */.bl(schema, { target: "draft-7", io: "input", unrepresentable: "any" });
}
function keysOf(node) {
    return node?.properties ?? node?.items?.properties ?? node?.anyOf?.find((one) => one.properties)?.properties ?? {};
}
function schemaAt(root, path) {
    const keys = path.filter((step) => typeof step === "string");
    return keys.reduce((node, key) => keysOf(node)[key] ?? node?.additionalProperties, root);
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
function dottedKey(path) {
    return path.filter((step) => typeof step === "string").join(".");
}
function describeProblems(error, schema, document) {
    const root = jsonSchemaOf(schema);
    const problemAt = (path, message) => ({ offset: offsetOf(document, path), message });
    return error.issues.flatMap(innermostIssues).flatMap((issue) => {
        const node = schemaAt(root, issue.path);
        if (issue.code === "unrecognized_keys") {
            return issue.keys.map((key) => {
                const nearest = (0,mod/* closest */.kp)(key.toLowerCase(), Object.keys(keysOf(node)));
                const path = [...issue.path, key];
                return problemAt(path, `unknown key "${dottedKey(path)}". Did you mean "${nearest}"?`);
            });
        }
        const value = document.getIn(issue.path);
        const valueText = typeof value === "string" ? ` is "${value}"` : "";
        const advice = node?.enum && node.enum.length > 4 && typeof value === "string"
            ? `did you mean "${(0,mod/* closest */.kp)(value, node.enum)}"?`
            : `${issue.message}.`;
        return problemAt(issue.path, `${dottedKey(issue.path) || "the config"}${valueText}: ${advice}`);
    });
}

;// CONCATENATED MODULE: ./build/config/load.js







const MAX_PROBLEMS_SHOWN = 10;
const SYNTAX_ADVICE = {
    BAD_SCALAR_START: "a value starts with a reserved character, such as @; put it in quotes",
    MULTIPLE_DOCS: "a second document starts here; remove the ---",
};
function withoutBlanks(value) {
    if (!(0,json/* isMapping */.p)(value))
        return value;
    const entries = Object.entries(value).filter(([, inner]) => inner !== null && !["", "~", "null"].includes(inner));
    return Object.fromEntries(entries.map(([key, inner]) => [key, withoutBlanks(inner)]));
}
function parseLayer(schema, source, content, { keepBlanks = false } = {}) {
    if (content.length > limits/* LIMITS */.b1.configBytes) {
        throw new errors/* UsageError */.eb(`${source} is over the limit of ${limits/* LIMITS */.b1.configBytes / limits/* KIB */.nH} KiB. Shorten it.`);
    }
    const lineCounter = new dist/* LineCounter */.HN();
    const text = (0,decode/* decodeText */.g)(content).replaceAll("\u00a0", " ");
    const document = (0,dist/* parseDocument */.Tp)(text, {
        schema: "failsafe",
        merge: true,
        prettyErrors: false,
        logLevel: "error",
        lineCounter,
    });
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
        throw toError(describeProblems(checked.error, schema, document));
    return layer;
}


/***/ })

};
