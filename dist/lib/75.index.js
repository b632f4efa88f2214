export const id = 75;
export const ids = [75];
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

/***/ 12225:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ checkoutAround)
/* harmony export */ });
/* harmony import */ var _adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82144);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);



const warned = new WeakSet();
function checkoutAround(terminal, isNeeded) {
    try {
        return (0,_adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__/* .findCheckout */ .I8)(terminal.cwd);
    }
    catch (error) {
        if (isNeeded || !(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(error))
            throw error;
        if (!warned.has(terminal))
            terminal.err(`agent-watchdog: The checkout and its config are not used. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLine */ .h0)(error.message)}\n`);
        warned.add(terminal);
        return undefined;
    }
}


/***/ }),

/***/ 16113:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reportLoops: () => (/* binding */ reportLoops),
  runLoopAction: () => (/* binding */ runLoopAction)
});

// EXTERNAL MODULE: ./build/audits/agents/loops/advice.js
var advice = __webpack_require__(16534);
// EXTERNAL MODULE: ./build/audits/agents/loops/assess.js
var assess = __webpack_require__(97740);
// EXTERNAL MODULE: ./build/audits/agents/loops/audit.js
var audit = __webpack_require__(50371);
// EXTERNAL MODULE: ./build/audits/agents/loops/problems.js
var loops_problems = __webpack_require__(30026);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/loop.js
var model_loop = __webpack_require__(62974);
// EXTERNAL MODULE: ./build/report/loops.js
var loops = __webpack_require__(4224);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/text/redact.js
var text_redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/tracking/silences.js
var silences = __webpack_require__(79442);
// EXTERNAL MODULE: ./build/main/exit-codes.js
var exit_codes = __webpack_require__(33517);
// EXTERNAL MODULE: ./build/main/load-config.js + 1 modules
var load_config = __webpack_require__(42513);
// EXTERNAL MODULE: ./build/main/loop-source.js + 3 modules
var loop_source = __webpack_require__(60104);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/cli/checkout.js
var checkout = __webpack_require__(12225);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/agents/finder.js + 2 modules
var agents_finder = __webpack_require__(24360);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/adapters/loop-runners/find.js
var find = __webpack_require__(96375);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
;// CONCATENATED MODULE: ./build/main/cli/find-loops.js











const CODITECT_LOOPS = "PROJECTS/.coditect-data/ralph-loops";
const PATH_START = /^(?:[/~]|\.\.?(?:\/|$))/;
function coditectFiles(home) {
    const folder = (0,external_node_path_.join)(home, CODITECT_LOOPS);
    const names = (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readdirSync)(folder).sort()) ?? [];
    return names.map((name) => (0,external_node_path_.join)(folder, name, "status.json")).filter((file) => (0,external_node_fs_.existsSync)(file));
}
function foldersUpToCheckout(folder, checkout = (0,git/* checkoutOf */.o5)(folder) ?? folder) {
    return folder === checkout ? [folder] : [folder, ...foldersUpToCheckout((0,external_node_path_.dirname)(folder), checkout)];
}
async function placesOfAgents({ env, cwd }) {
    const { reader, finder } = (0,agents_finder/* openLocalAgents */.y)({ env, cwd, transcripts: [], sockets: [], cellSockets: [] });
    const { sessions, gaps } = await reader.read({}, Date.now() - time/* DAY */.d_, []);
    const { records } = await finder.survey(sessions);
    const directories = (0,collections/* unique */.Am)([...records, ...sessions].flatMap(({ directory }) => directory ?? []));
    const folders = directories.filter((one) => (0,external_node_path_.isAbsolute)(one)).flatMap((one) => foldersUpToCheckout(one));
    return {
        paths: (0,collections/* unique */.Am)(folders).flatMap(find/* stateFilesIn */.GT),
        gaps: gaps.flatMap(({ reason, harmless }) => (harmless ? [] : `Some agents' loops may be missing. ${reason}`)),
    };
}
async function usualPlaces(terminal) {
    const { env, cwd } = terminal;
    if (!env.HOME)
        return { paths: [cwd], gaps: [] };
    const { paths, gaps } = await placesOfAgents(terminal);
    return { paths: [cwd, ...coditectFiles(env.HOME), ...paths], gaps: (0,collections/* unique */.Am)(gaps) };
}
function idFinder(terminal, redact) {
    const { env, cwd } = terminal;
    const loopsIn = async (loops, discovering) => (await (0,loop_source/* openLoops */.i)({ options: { loops, transcripts: [] }, env, cwd, redact, discovering }).reader.search()).loops;
    const usualLoops = (0,collections/* once */.Oo)(async () => loopsIn((await usualPlaces(terminal)).paths, true));
    return async (argument) => {
        if (PATH_START.test(argument))
            return undefined;
        const exists = (0,external_node_fs_.existsSync)((0,files/* absolutePath */.Hi)(argument, cwd, env.HOME));
        if (exists && (await loopsIn([argument], false)).length > 0)
            return undefined;
        const known = await usualLoops();
        const matches = known.filter(({ id, key }) => argument === id || argument === `${id}-${key}`);
        if (matches.length > 0)
            return matches;
        if (exists || argument.includes("/"))
            return undefined;
        const others = known.length > 0 ? ` Those found are ${(0,format/* formatList */.ki)((0,collections/* unique */.Am)(known.map(({ id }) => id)))}.` : "";
        throw new errors/* UsageError */.eb(`No loop with the id ${argument} was found, and that path does not exist.${others} For a loop that \`agent-watchdog loop report\` does not list, give its folder.`);
    };
}

// EXTERNAL MODULE: ./build/main/cli/terminal.js
var cli_terminal = __webpack_require__(77845);
;// CONCATENATED MODULE: ./build/main/cli/loop.js






















async function loadConfig(flags, terminal) {
    const options = (0,main_options/* parseOptions */.Ac)((name) => flags[name], option_table/* flagName */.GI);
    const file = await (0,load_config/* localLayer */.X5)(options, (0,checkout/* checkoutAround */.a)(terminal, false), terminal.cwd);
    return (0,load_config/* configOf */.W1)([file ?? {}, ...(await (0,load_config/* optionLayers */.O$)(options))]);
}
function parseTimes(flags, terminal) {
    const { since } = flags;
    const now = (0,cli_terminal/* nowOf */.I)(flags, terminal);
    if (since === undefined)
        return { now };
    const length = (0,fields/* durationField */.Ti)("24h").safeParse(since).data;
    if (!length)
        throw new errors/* UsageError */.eb(`--since is "${since}", but must be a duration with its unit, such as 90m, 24h or 7d.`);
    return { now, since: Math.max(now - length, 0) };
}
async function placesToReport(idsOrPaths, terminal, redact) {
    if (idsOrPaths.length === 0)
        return usualPlaces(terminal);
    const findById = idFinder(terminal, redact);
    const paths = idsOrPaths.map(async (one) => (await findById(one))?.map(({ file }) => file) ?? one);
    return { paths: (await Promise.all(paths)).flat(), gaps: [] };
}
async function reportLoops(idsOrPaths, flags, terminal) {
    const { env, cwd } = terminal;
    const { now, since } = parseTimes(flags, terminal);
    const config = await loadConfig(flags, terminal);
    const context = { now, config, silences: silences/* Silences */.v.of(config, [], "", now) };
    const redact = (0,text_redact/* createRedactor */.lY)((0,secrets/* secretValues */.VX)(env));
    const places = await placesToReport(idsOrPaths, terminal, redact);
    const options = { loops: places.paths, transcripts: [] };
    const { reader } = (0,loop_source/* openLoops */.i)({ options, env, cwd, redact, discovering: idsOrPaths.length === 0 });
    const { watchedLoops, gaps } = await (0,audit/* gatherLoops */.p2)(reader, now);
    const entries = watchedLoops.map(({ loop }) => {
        const problems = (0,loops_problems/* problemsOf */.GW)(loop, context);
        const issues = problems.map((problem) => ({
            ...problem,
            advice: (0,advice/* recommendationFor */.p)(loop, problem.type),
            silenced: (0,assess/* isProblemSilenced */.FM)(loop, problem, context),
        }));
        const unchecked = (0,collections/* unique */.Am)((0,assess/* uncheckedOf */.E6)(loop, [], now).flatMap(({ type, reason }) => (type ? reason : [])));
        return { loop, row: (0,assess/* rowOf */.OB)(loop, problems, context), issues, unchecked };
    });
    terminal.out((0,loops/* renderLoopReport */.N4)(entries, [...places.gaps, ...gaps.map(audit/* describeGap */.e4)], redact, since));
}
function prefer(all, isPreferred) {
    return all.some(isPreferred) ? all.filter(isPreferred) : all;
}
async function pathOf(idOrPath, terminal, redact) {
    const matches = await idFinder(terminal, redact)(idOrPath);
    const files = prefer(matches ?? [], (loop) => !(0,model_loop/* hasEnded */.hY)(loop)).map(({ file }) => file);
    if (files.length > 1)
        throw new errors/* UsageError */.eb(`More than one loop has the id ${idOrPath}. Give one of ${(0,format/* formatList */.ki)(files)}.`);
    return files[0] ?? idOrPath;
}
function handoffCauses(loop) {
    const config = (0,load_config/* configOf */.W1)([{ rules: loop.traits.dropsContextOnHandoff ? "literal" : "evidence" }]);
    const now = Date.now();
    return (0,loops_problems/* problemsOf */.GW)(loop, { now, config, silences: silences/* Silences */.v.of(config, [], "", now) })
        .filter(({ type, level }) => audit/* HANDOFF_TYPES */.$q.includes(type) || (type === "loop_no_progress" && level === "escalate"))
        .map(({ type }) => type);
}
function pickLoop({ loops, searchedPaths }) {
    const candidates = prefer(loops, ({ path }) => searchedPaths.includes(path));
    const [loop, ...others] = (0,collections/* unique */.Am)(candidates.map(({ path }) => path)).length === 1 ? prefer(candidates, model_loop/* isActive */.$m) : candidates;
    if (!loop)
        throw new errors/* UsageError */.eb(`There is no loop in ${searchedPaths[0]}. Give a loop's folder or its state file.`);
    if (others.length === 0)
        return loop;
    const files = (0,format/* formatList */.ki)([loop, ...others].map(({ file }) => file));
    throw new errors/* UsageError */.eb(`There is more than one loop in ${searchedPaths[0]}. Give one of ${files}.`);
}
async function runLoopAction(action, idOrPath, terminal) {
    const { env, cwd } = terminal;
    if (idOrPath.trim() === "")
        throw new errors/* UsageError */.eb("The path is empty. Give a loop's id, folder or state file.");
    const redact = (0,text_redact/* createRedactor */.lY)((0,secrets/* secretValues */.VX)(env));
    const path = await pathOf(idOrPath, terminal, redact);
    const { reader, control } = (0,loop_source/* openLoops */.i)({ options: { loops: [path], transcripts: [] }, env, cwd, redact });
    const loop = pickLoop(await reader.search());
    const causes = action === "handoff" ? handoffCauses(loop) : [];
    const { outcome, detail, checkpoint } = await control.command(action, loop, causes);
    const toLine = (line) => `${(0,text_escape/* plainLine */.h0)(redact(line))}\n`;
    if (outcome === "verified" || outcome === "requested") {
        terminal.out(toLine(`Loop ${loop.id}: ${detail}`) + (checkpoint ? toLine(`Checkpoint: ${checkpoint}`) : ""));
        return exit_codes/* EXIT_CODE */.F3.fine;
    }
    terminal.err(toLine(`agent-watchdog: Cannot ${action} loop ${loop.id}. ${detail}`));
    return outcome === "refused" ? exit_codes/* EXIT_CODE */.F3.usage : exit_codes/* EXIT_CODE */.F3.incomplete;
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


/***/ }),

/***/ 70370:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
