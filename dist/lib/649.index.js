export const id = 649;
export const ids = [649];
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

/***/ 73975:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettings: () => (/* binding */ parseSettings)
/* harmony export */ });
/* harmony import */ var _config_hook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90372);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _load_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42513);



async function parseSettings(file, inline) {
    try {
        const given = inline === undefined ? undefined : { path: "--config", content: Buffer.from(inline) };
        return { settings: (0,_config_hook_js__WEBPACK_IMPORTED_MODULE_0__/* .hookSettingsOf */ .q)((0,_load_config_js__WEBPACK_IMPORTED_MODULE_2__/* .configOf */ .W1)([await (0,_load_config_js__WEBPACK_IMPORTED_MODULE_2__/* .fileLayer */ .mS)(file), await (0,_load_config_js__WEBPACK_IMPORTED_MODULE_2__/* .fileLayer */ .mS)(given)])) };
    }
    catch (error) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(error))
            return { problem: error.message };
        throw error;
    }
}


/***/ }),

/***/ 68526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ invalidValue),
/* harmony export */   GI: () => (/* binding */ flagName),
/* harmony export */   GM: () => (/* binding */ AGENT_RUN),
/* harmony export */   Lo: () => (/* binding */ COMMANDS),
/* harmony export */   NF: () => (/* binding */ AGENT_RUN_DEFAULTS),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   WR: () => (/* binding */ RESPOND),
/* harmony export */   ZX: () => (/* binding */ DEFAULT_SINCE),
/* harmony export */   lw: () => (/* binding */ OPTIONS),
/* harmony export */   w6: () => (/* binding */ DEFAULT_EVERY),
/* harmony export */   yu: () => (/* binding */ inputName),
/* harmony export */   zc: () => (/* binding */ CYCLE_INPUTS)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

const COMMANDS = {
    agents: "List this user's agents, trouble first, with what needs a person. It needs no config, and changes nothing.",
    watch: "Run check again and again. Given no source, it watches this user's agents.",
    report: "Show what needs a person, and what was recovered, merged and spent in the last day. It changes nothing.",
    check: "Run one cycle. Without --apply it lists what it would do, and writes nothing but the --state-file.",
    diff: "Show what a change does to tests and gates: in a git range, a unified diff, or by default the working tree.",
    demo: "Show one night of a sample fleet, with no network or token.",
    init: "Write a workflow and a short config for this repository. It replaces no file.",
    config: "Check a config with no network, and print the settings in force and where each came from.",
    hook: "Refuse forced merges, direct pushes and loops inside Claude Code and Codex. Set it up with `hook install`.",
    cell: "Check one agent in tmux. Wake it if it is dormant, and respawn it if it is dead.",
    loop: "Report on Ralph loops, or pause, resume, hand off or stop one.",
};
const DEFAULT_EVERY = "1m";
const DEFAULT_SINCE = "24h";
const OPTIONS = {
    repository: {
        value: "OWNER/NAME",
        about: "A repository to watch",
        cli: "the repository of the git remote",
        action: "the workflow's own repository",
        repeats: true,
    },
    "api-url": {
        value: "URL",
        about: "The forge's API root, such as https://forge.example/api/v1",
        cli: "the forge of the git remote, else GitHub",
        action: "the forge that runs the workflow",
    },
    token: { about: "The token for the watched repository and its issues", action: "the job's own token" },
    "job-token": {
        about: "The token for state, config and issues in the workflow's own repository, if `token` is refused there",
        action: "the job's own token",
    },
    agents: {
        about: "Find this user's Claude Code and Codex agents, and watch their sessions",
        cli: "off",
        action: "false",
    },
    "tmux-socket": {
        value: "PATH",
        about: "The socket of another tmux server to look for agents in",
        cli: "only tmux's own",
        action: "only tmux's own",
        repeats: true,
    },
    opencode: { value: "URL", about: "An OpenCode server whose sessions to watch", cli: "none", action: "none" },
    "opencode-password": { about: "The OpenCode server's password", action: "none" },
    transcripts: {
        value: "PATH",
        about: "A Claude Code or Codex transcript, or a folder to search for them",
        cli: "none",
        action: "none",
        repeats: true,
    },
    loops: {
        value: "PATH",
        about: "A Ralph loop's state file, or a folder to search for them",
        cli: "the working directory, if no other source is named",
        action: "none",
        repeats: true,
    },
    cells: { value: "FILE", about: "The file that lists this host's tmux cells", cli: "none", action: "none" },
    "webhook-url": { about: "A URL to post new and resolved findings to", action: "none" },
    "heartbeat-url": { about: "A URL to ping after each successful cycle", action: "none" },
    "test-notification": {
        about: "Send one sample message to the webhook, print the reply, and do nothing else",
        cli: "off",
        action: "false",
    },
    "config-file": {
        value: "FILE",
        about: "The config file",
        cli: "watchdog.yml in the checkout, else on the default branch",
        action: "watchdog.yml on the default branch",
    },
    config: { value: "YAML", about: "Config that overrides the config file", cli: "none", action: "none" },
    preset: {
        value: "NAME",
        about: "The set of config defaults: default or cleveragents",
        cli: "as in the config",
        action: "as in the config",
    },
    only: { value: "ID,ID", about: "The audits to run", cli: "all", action: "all", repeats: true },
    scope: {
        value: "NAME",
        about: "A name that keeps this recurring job apart from others on the same repository",
        cli: "default",
        action: "default",
    },
    state: { about: "Where state is kept: auto, artifact, issue, file or none", action: "auto" },
    "state-file": { value: "FILE", about: "A file to keep state in", cli: "none", action: "none" },
    "issues-repository": {
        value: "OWNER/NAME",
        about: "The repository to file issues in",
        cli: "each watched repository",
        action: "each watched repository",
    },
    apply: { about: "Write issues and comments, notify, and act on the host", cli: "only report" },
    "dry-run": { about: "true to report only, and write nothing", action: "false" },
    now: { value: "ISO", about: "Judge as if it were this time; not with --apply", cli: "the clock" },
    "fail-on": {
        value: "SEVERITY",
        about: "Fail on a finding at least this severe: critical, high, medium, low or never",
        cli: "high",
        action: "never",
    },
    format: { value: "FORMAT", about: "The report's format: text, json or markdown", cli: "text" },
};
const flagName = (option) => {
    const { value } = OPTIONS[option];
    return value ? `--${option} ${value}` : `--${option}`;
};
const inputName = (option) => `input \`${option}\``;
function invalidValue(option, value, expected) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`Invalid value "${value}" for ${option}. It must be ${expected}.`);
}
const RESPOND = "respond";
const AGENT_RUN = "agent-run";
const AGENT_RUN_DEFAULTS = {
    transcripts: "claude-code-action's execution file",
    config: "none",
    "fail-on": "high",
};
const CYCLE_INPUTS = [
    "repository",
    "api-url",
    "config-file",
    "config",
    "preset",
    "scope",
    "state",
    "state-file",
    "issues-repository",
    "dry-run",
];
const SOURCE_INPUTS = {
    sessions: ["agents", "tmux-socket", "opencode", "opencode-password", "transcripts"],
    loops: ["loops"],
    cells: ["cells"],
};
const RESPOND_INPUTS = ["opencode", "opencode-password", "webhook-url", "heartbeat-url"];
function inputsOf(step) {
    const all = Object.keys(OPTIONS).filter((name) => "action" in OPTIONS[name]);
    if (step === "whole")
        return all;
    if (step === AGENT_RUN)
        return all.filter((name) => name in AGENT_RUN_DEFAULTS);
    const own = step === "respond" ? RESPOND_INPUTS : (step.watches ?? []).flatMap((source) => SOURCE_INPUTS[source]);
    return all.filter((name) => ["token", "job-token", "fail-on", ...CYCLE_INPUTS, ...own].includes(name));
}
const OUTPUTS = {
    "report-path": "The path of the JSON report",
    "finding-count": "How many findings are not silenced",
    "critical-count": "How many of them are CRITICAL",
    "high-count": "How many of them are HIGH",
    "worst-severity": "The highest severity among them: critical, high, medium, low or none",
};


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
