export const id = 746;
export const ids = [746,365];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
__webpack_unused_export__ = exports.kp = void 0;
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
__webpack_unused_export__ = distance;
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

/***/ 27485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ DISPATCH_PRESET),
/* harmony export */   k: () => (/* binding */ dispatchKeys)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);


const AGENT = "expected the name of an OpenCode agent, or false";
const agent = (work) => zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD, zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(false),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .trim()
        .regex(/^\w[\w ./-]{0,99}$/, AGENT),
], AGENT))
    .optional()
    .describe(`The OpenCode agent that is sent to ${work}; without it, none`);
const dispatchKeys = {
    dispatch: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({
        "quality-enforcer": agent("mend CI and branch protection"),
        "state-reconciler": agent("correct state labels"),
        "test-skipper": agent("open a pull request that skips a flaky test"),
        "skip-broken-tests": (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)()
            .prefault(false)
            .meta({ default: false })
            .describe("Whether the test-skipper is also sent for a test that only fails"),
        "skips-per-day": (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(3, 0, 100).describe("Tests that the test-skipper is sent for in a day"),
        "retry-after": (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .span */ .Ln)("1h").describe("How long after an agent stopped another may be sent at the same trouble"),
        "title-prefix": zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP("expected text; put it in quotes if it starts with [")
            .trim()
            .max(40, "expected at most 40 characters")
            .default("[watchdog]")
            .describe("What a dispatched session's title starts with"),
    }).prefault({}),
};
/** What the cleveragents preset sets. */
const DISPATCH_PRESET = {
    dispatch: {
        "quality-enforcer": "ca-quality-enforcer",
        "state-reconciler": "ca-state-reconciler",
        "test-skipper": "ca-test-skipper",
        "skip-broken-tests": true,
        "title-prefix": "[CA-AUTO]",
    },
};


/***/ }),

/***/ 72509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS),
/* harmony export */   pE: () => (/* binding */ resolveConfig),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79171);


/** Where a repository keeps its config. The first that exists is used. */
const CONFIG_PATHS = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
    `${folder}/watchdog.yml`,
    `${folder}/watchdog.yaml`,
]);
function isMapping(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** Mappings merge key by key. Anything else, a list included, replaces what is under it. */
function overlay(under, over) {
    if (!isMapping(under))
        return over;
    if (!isMapping(over))
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD)(over) === true ? under : over;
    const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
    return { ...under, ...Object.fromEntries(merged) };
}
/** Later layers win, and all of them win over the preset that they name. */
function resolveConfig(schema, layers) {
    const own = layers.reduce(overlay, {});
    const { preset = "default" } = own;
    return schema.parse(overlay(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESETS */ .f[(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .d).parse(preset)], own), _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .PARSED_ONCE */ .IN);
}


/***/ }),

/***/ 50746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
;// CONCATENATED MODULE: ./build/config/problems.js



function jsonSchemaOf(schema) {
    return json_schema_processors/* toJSONSchema */.bl(schema, { target: "draft-7", io: "input", unrepresentable: "any" });
}
/** Looks through "true, false, or settings" and through lists to the object that has the keys. */
function keysOf(node) {
    return node?.properties ?? node?.items?.properties ?? node?.anyOf?.find((one) => one.properties)?.properties ?? {};
}
function schemaAt(root, path) {
    const keys = path.filter((step) => typeof step === "string");
    return keys.reduce((node, key) => keysOf(node)[key], root);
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
/** Where settings were given in place of true or false, the complaint about the settings is the useful one. */
function innermost(issue) {
    if (issue.code !== "invalid_union")
        return [issue];
    const inner = issue.errors.flat().filter((one) => one.path.length > 0 || one.code === "unrecognized_keys");
    return inner.length ? inner.flatMap((one) => innermost({ ...one, path: [...issue.path, ...one.path] })) : [issue];
}
function nameOf(path) {
    return path.filter((step) => typeof step === "string").join(".");
}
function describeProblems(error, schema, document) {
    const root = jsonSchemaOf(schema);
    return error.issues.flatMap(innermost).flatMap((issue) => {
        const node = schemaAt(root, issue.path);
        if (issue.code === "unrecognized_keys") {
            return issue.keys.map((key) => {
                const nearest = (0,mod/* closest */.kp)(key.toLowerCase(), Object.keys(keysOf(node)));
                const path = [...issue.path, key];
                return {
                    offset: offsetOf(document, path),
                    message: `unknown key "${nameOf(path)}". Did you mean "${nearest}"?`,
                };
            });
        }
        const value = document.getIn(issue.path);
        const given = typeof value === "string" ? ` is "${value}"` : "";
        const advice = node?.enum && node.enum.length > 4 && typeof value === "string"
            ? `did you mean "${(0,mod/* closest */.kp)(value, node.enum)}"?`
            : `${issue.message}.`;
        return [
            { offset: offsetOf(document, issue.path), message: `${nameOf(issue.path) || "the config"}${given}: ${advice}` },
        ];
    });
}

;// CONCATENATED MODULE: ./build/config/load.js






const PROBLEMS_SHOWN = 10;
const SYNTAX_ADVICE = {
    BAD_SCALAR_START: "a value starts with a reserved character, such as @; put it in quotes",
    MULTIPLE_DOCS: "a second document starts here; remove the ---",
};
function decode(content) {
    const [first, second] = content;
    const encoding = first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding).decode(content);
}
/** `key:` with nothing after it means the same as leaving the key out. List entries are kept whole. */
function withoutBlanks(value) {
    if (!(0,config_layers/* isMapping */.pi)(value))
        return value;
    const filled = Object.entries(value).filter(([, inner]) => inner !== null && !["", "~", "null"].includes(inner));
    return Object.fromEntries(filled.map(([key, inner]) => [key, withoutBlanks(inner)]));
}
/** With `keepBlanks`, a key with no value is for the schema to judge, instead of counting as left out. */
function parseLayer(schema, source, content, { keepBlanks = false } = {}) {
    if (content.length > limits/* LIMITS */.b.configBytes) {
        throw new errors/* UsageError */.eb(`${source} is over the limit of ${limits/* LIMITS */.b.configBytes / 1024} KiB. Shorten it.`);
    }
    const lineCounter = new dist/* LineCounter */.HN();
    // No-break spaces come with text that is pasted from a web page.
    const text = (typeof content === "string" ? content : decode(content))
        .replace(/\r\n?/g, "\n")
        .replaceAll("\u00a0", " ");
    const document = (0,dist/* parseDocument */.Tp)(text, {
        schema: "failsafe",
        merge: true,
        prettyErrors: false,
        logLevel: "error",
        lineCounter,
    });
    const reject = (problems) => new errors/* UsageError */.eb(problems
        .sort((a, b) => a.offset - b.offset)
        .slice(0, PROBLEMS_SHOWN)
        .map(({ offset, message }) => `${source}, line ${lineCounter.linePos(offset).line}: ${message}`)
        .join("\n"));
    const fence = text.search(/^```/m);
    if (fence >= 0)
        throw reject([{ offset: fence, message: "this is a Markdown code fence. Remove it." }]);
    const [syntax] = document.errors;
    if (syntax) {
        throw reject([
            { offset: syntax.pos[0], message: `not valid YAML: ${SYNTAX_ADVICE[syntax.code] ?? syntax.message}.` },
        ]);
    }
    let layer;
    try {
        // The library counts the anchor too.
        const written = document.toJS({ maxAliasCount: limits/* LIMITS */.b.configAliases + 1 });
        layer = (keepBlanks ? written : withoutBlanks(written)) || {};
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${source}: ${(0,errors/* messageOf */.bD)(error)}. Use at most ${limits/* LIMITS */.b.configAliases} aliases, each after its anchor.`);
    }
    const checked = schema.safeParse(layer, fields/* PARSED_ONCE */.IN);
    if (!checked.success)
        throw reject(describeProblems(checked.error, schema, document));
    return layer;
}


/***/ }),

/***/ 79171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ PRESET_NAMES),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27485);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48142);


const PRESET_NAMES = ["default", "cleveragents"];
/** Each is a config that the user's own is laid over. */
const PRESETS = {
    default: {},
    cleveragents: {
        "require-pull-requests": true,
        "required-checks": ["status-check"],
        findings: {
            no_branch_protection: { "ci-blocker": true },
            status_check_disabled: { "ci-blocker": true },
        },
        ..._sessions_js__WEBPACK_IMPORTED_MODULE_1__/* .SESSIONS_PRESET */ .m,
        ..._dispatch_js__WEBPACK_IMPORTED_MODULE_0__/* .DISPATCH_PRESET */ .T,
    },
};


/***/ }),

/***/ 48142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ sessionKeys),
/* harmony export */   m: () => (/* binding */ SESSIONS_PRESET)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);

const sessionKeys = {
    supervisors: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)()).describe("Agents that should always be running, by agent name or session title"),
};
/** What the cleveragents preset sets. */
const SESSIONS_PRESET = {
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
};


/***/ })

};
