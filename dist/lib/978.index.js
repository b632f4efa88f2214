export const id = 978;
export const ids = [978];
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

/***/ 71447:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reportLoops: () => (/* binding */ reportLoops),
/* harmony export */   runLoopAction: () => (/* binding */ runLoopAction)
/* harmony export */ });
/* harmony import */ var _adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82144);
/* harmony import */ var _audits_agents_loops_assess_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97740);
/* harmony import */ var _audits_agents_loops_audit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50371);
/* harmony import */ var _audits_agents_loops_problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30026);
/* harmony import */ var _audits_agents_loops_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92539);
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63958);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12011);
/* harmony import */ var _model_loop_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(62974);
/* harmony import */ var _report_loops_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4224);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(33699);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(73387);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16953);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33517);
/* harmony import */ var _load_config_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(16517);
/* harmony import */ var _loop_source_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69275);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(68526);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(94702);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(51649);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(77845);




















async function loadConfig(flags, cwd) {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_13__/* .parseOptions */ .A)((name) => flags[name], _option_table_js__WEBPACK_IMPORTED_MODULE_12__/* .flagName */ .GI);
    const file = await (0,_load_config_js__WEBPACK_IMPORTED_MODULE_10__/* .localLayer */ .X5)(options, (0,_adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__/* .findCheckout */ .I8)(cwd), cwd);
    return (0,_load_config_js__WEBPACK_IMPORTED_MODULE_10__/* .configOf */ .W1)([file ?? {}, ...(await (0,_load_config_js__WEBPACK_IMPORTED_MODULE_10__/* .optionLayers */ .O$)(options))]);
}
function parseTimes(flags, terminal) {
    const { since } = flags;
    const now = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_15__/* .nowOf */ .I)(flags, terminal);
    if (since === undefined)
        return { now };
    const length = (0,_config_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .durationField */ .Ti)("24h").safeParse(since).data;
    if (!length)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`--since is "${since}", but must be a duration with its unit, such as 90m, 24h or 7d.`);
    return { now, since: Math.max(now - length, 0) };
}
async function reportLoops(paths, flags, terminal) {
    const { env, cwd } = terminal;
    const { now, since } = parseTimes(flags, terminal);
    const context = { now, config: await loadConfig(flags, cwd) };
    const redact = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .createRedactor */ .lY)((0,_secrets_js__WEBPACK_IMPORTED_MODULE_14__/* .secretValues */ .VX)(env));
    const discovering = paths.length === 0;
    const options = { loops: discovering ? [cwd] : paths, transcripts: [] };
    const { reader } = (0,_loop_source_js__WEBPACK_IMPORTED_MODULE_11__/* .openLoops */ .i)({ options, env, cwd, redact, discovering });
    const { watchedLoops, gaps } = await (0,_audits_agents_loops_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .gatherLoops */ .p2)(reader, now);
    const entries = watchedLoops.map(({ loop }) => {
        const problems = (0,_audits_agents_loops_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .problemsOf */ .GW)(loop, context);
        const issues = problems.map((problem) => ({
            ...problem,
            remedy: _audits_agents_loops_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .LOOP_RULES */ .t[problem.type].remedy,
            silenced: (0,_audits_agents_loops_assess_js__WEBPACK_IMPORTED_MODULE_1__/* .isProblemSilenced */ .FM)(loop, problem, context),
        }));
        const unchecked = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_16__/* .unique */ .Am)((0,_audits_agents_loops_assess_js__WEBPACK_IMPORTED_MODULE_1__/* .uncheckedOf */ .E6)(loop, [], now).flatMap(({ type, reason }) => (type ? reason : [])));
        return { loop, row: (0,_audits_agents_loops_assess_js__WEBPACK_IMPORTED_MODULE_1__/* .rowOf */ .OB)(loop, problems, context), issues, unchecked };
    });
    terminal.out((0,_report_loops_js__WEBPACK_IMPORTED_MODULE_7__/* .renderLoopReport */ .N4)(entries, gaps.map(_audits_agents_loops_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .describeGap */ .e4), redact, since));
}
function pickLoop({ loops, searchedPaths }) {
    const prefer = (all, isPreferred) => all.some(isPreferred) ? all.filter(isPreferred) : all;
    const candidates = prefer(loops, ({ path }) => searchedPaths.includes(path));
    const [loop, ...others] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_16__/* .unique */ .Am)(candidates.map(({ path }) => path)).length === 1 ? prefer(candidates, _model_loop_js__WEBPACK_IMPORTED_MODULE_17__/* .isActive */ .$m) : candidates;
    if (!loop)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`There is no loop in ${searchedPaths[0]}. Give a loop's folder or its state file.`);
    if (others.length === 0)
        return loop;
    const files = (0,_text_format_js__WEBPACK_IMPORTED_MODULE_18__/* .formatList */ .ki)([loop, ...others].map(({ file }) => file));
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`There is more than one loop in ${searchedPaths[0]}. Give one of ${files}.`);
}
async function runLoopAction(action, path, terminal) {
    const { env, cwd } = terminal;
    if (path.trim() === "")
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb("The path is empty. Give a loop's folder or its state file.");
    const redact = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .createRedactor */ .lY)((0,_secrets_js__WEBPACK_IMPORTED_MODULE_14__/* .secretValues */ .VX)(env));
    const { reader, control } = (0,_loop_source_js__WEBPACK_IMPORTED_MODULE_11__/* .openLoops */ .i)({ options: { loops: [path], transcripts: [] }, env, cwd, redact });
    const loop = pickLoop(await reader.search());
    const { outcome, detail, checkpoint } = await control.command(action, loop);
    const toLine = (line) => `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_19__/* .plainLine */ .h0)(redact(line))}\n`;
    if (outcome === "verified" || outcome === "requested") {
        terminal.out(toLine(`Loop ${loop.id}: ${detail}`) + (checkpoint ? toLine(`Checkpoint: ${checkpoint}`) : ""));
        return _exit_codes_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT_CODE */ .F3.fine;
    }
    terminal.err(toLine(`agent-watchdog: Cannot ${action} loop ${loop.id}. ${detail}`));
    return outcome === "refused" ? _exit_codes_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT_CODE */ .F3.usage : _exit_codes_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT_CODE */ .F3.incomplete;
}


/***/ }),

/***/ 77845:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ nowOf)
/* harmony export */ });
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68526);



function nowOf({ now, apply }, terminal) {
    if (typeof now !== "string")
        return (terminal.now ?? Date.now)();
    if (apply)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("--now cannot be used with --apply, since issues must carry the real time. Remove one of them.");
    if ((0,_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isoTimeField */ .bF)().safeParse(now).success)
        return Date.parse(now);
    throw (0,_option_table_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidValue */ .BS)((0,_option_table_js__WEBPACK_IMPORTED_MODULE_2__/* .flagName */ .GI)("now"), now, "an ISO time with its zone, such as 2027-01-31T18:00:00Z");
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
