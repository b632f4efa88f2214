export const id = 965;
export const ids = [965,346];
export const modules = {

/***/ 21916:
/***/ (function (__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 36637:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _9: () => (/* binding */ ignoreSection),
/* harmony export */   kt: () => (/* binding */ matchesGlob),
/* harmony export */   pi: () => (/* binding */ isIgnored)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);



const ignoreSection = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({
    authors: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)()).describe("Accounts whose pull requests and issues are left out of the pull request and ticket audits, as names or globs"),
    labels: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)()).describe("Labels that leave a pull request or an issue out, as names or globs"),
    branches: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)()).describe("Head branches whose pull requests are left out, as names or globs"),
}).prefault({});
const compileGlob = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((glob) => {
    const source = glob.replace(/\*+|\?|[^*?]+/g, (part) => part === "?" ? "." : part.startsWith("*") ? ".*" : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt)(part));
    return new RegExp(`^${source}$`, "i");
});
function matchesGlob(glob, name) {
    return compileGlob(glob).test(name);
}
function globsOf(values) {
    return values.flatMap((value) => [value, ...value.split(/\s*[,\n]\s*/)]);
}
function anyMatches(values, names) {
    return globsOf(values).some((glob) => names.some((name) => matchesGlob(glob, name)));
}
function spellingsOf(login) {
    const app = /^(.+)\[bot\]$/.exec(login)?.[1];
    return (app ? [login, app, `app/${app}`] : [login]).flatMap((name) => [name, `@${name}`]);
}
function isIgnored(ignore, item) {
    return (anyMatches(ignore.authors, item.author ? spellingsOf(item.author) : []) ||
        anyMatches(ignore.labels, item.labels) ||
        anyMatches(ignore.branches, item.branch ? [item.branch] : []));
}


/***/ }),

/***/ 72509:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mergeLayers),
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS),
/* harmony export */   pE: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25666);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79171);
/* harmony import */ var _repositories_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18127);




const CONFIG_PATHS = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
    `${folder}/watchdog.yml`,
    `${folder}/watchdog.yaml`,
]);
function overlay(under, over) {
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(under))
        return over;
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(over))
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD)(over) === true ? under : over;
    const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
    return { ...under, ...Object.fromEntries(merged) };
}
function mergeLayers(layers) {
    return layers.reduce(overlay, {});
}
function parseOverPreset(schema, own) {
    const { preset = "default" } = own;
    return schema.parse(overlay(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESETS */ .f[(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .enumField */ .Oc)(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .d).parse(preset)], own), _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .PARSED_ONCE */ .IN);
}
function withEntries(general, entries) {
    const layers = [general, ...entries];
    return { ...mergeLayers(layers), silences: layers.flatMap(({ silences }) => silences ?? []) };
}
function resolveConfig(schema, layers, repository) {
    const { repositories: written = {}, ...general } = mergeLayers(layers);
    const repositories = written;
    if (Object.keys(repositories).length === 0)
        return parseOverPreset(schema, general);
    const resolveFor = (name) => ({
        ...parseOverPreset(schema, withEntries(general, (0,_repositories_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesFor */ .aB)(repositories, name))),
        repositories,
        resolveFor,
    });
    return resolveFor(repository);
}


/***/ }),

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


/***/ }),

/***/ 79171:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ PRESET_NAMES),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
const PRESET_NAMES = ["default", "cleveragents"];
const PRESETS = {
    default: {},
    cleveragents: {
        "require-pull-requests": true,
        "required-checks": ["status-check"],
        findings: {
            no_branch_protection: { "ci-blocker": true },
            status_check_disabled: { "ci-blocker": true },
            required_check_missing: { "ci-blocker": true },
            approvals_not_required: { "ci-blocker": true },
        },
        supervisors: [
            "implementor-pool",
            "reviewer-pool",
            "tester-pool",
            "hunter-pool",
            "test-infra-pool",
            "architect",
            "epic-planner",
            "human-liaison",
            "agent-evolver",
            "arch-guard",
            "spec-updater",
            "backlog-groomer",
            "docs-writer",
            "timeline-updater",
            "project-owner",
            "system-watchdog",
        ],
        dispatch: {
            "quality-enforcer": "ca-quality-enforcer",
            "state-reconciler": "ca-state-reconciler",
            "test-skipper": "ca-test-skipper",
            "skip-broken-tests": true,
            "title-prefix": "[CA-AUTO]",
        },
    },
};


/***/ }),

/***/ 18127:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ repositoriesField),
/* harmony export */   aB: () => (/* binding */ entriesFor),
/* harmony export */   fg: () => (/* binding */ isGlob)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _ignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36637);



const NAME_OR_GLOB = /^(?:\*|[\w.*?-]+\/[\w.*?-]+)$/;
const NAME_ERROR = 'expected a repository as OWNER/NAME, such as acme/shop, or a glob, such as "acme/*"';
const LIST_ERROR = "expected OWNER/NAME with settings under it. To choose the repositories to watch, use --repository or the repository input";
function repositoriesField(keys) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(NAME_OR_GLOB), zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)(keys)), { error: ({ code }) => (code === "invalid_key" ? NAME_ERROR : LIST_ERROR) })
        .prefault({})
        .meta({
        description: "Settings for one repository, by OWNER/NAME or a glob. An entry takes every other key",
        additionalProperties: { allOf: [{ $ref: "#" }], not: { required: ["repositories"] } },
    });
}
function isGlob(name) {
    return /[*?]/.test(name);
}
function entriesFor(entries, repository) {
    return Object.entries(entries)
        .filter(([name]) => repository && (0,_ignore_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(name, repository))
        .sort(([a], [b]) => Number(isGlob(b)) - Number(isGlob(a)))
        .map(([, entry]) => entry);
}


/***/ }),

/***/ 75174:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText),
/* harmony export */   y: () => (/* binding */ decodeBytes)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27775);

function decodeBytes(content) {
    return new TextDecoder((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .getBOMEncoding */ .s)(content) ?? "utf-8").decode(content);
}
function decodeText(content) {
    return (typeof content === "string" ? content : decodeBytes(content)).replace(/\r\n?/g, "\n");
}


/***/ }),

/***/ 27775:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ getBOMEncoding)
/* harmony export */ });
/* unused harmony export fromSource */
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}


/***/ })

};
