export const id = 230;
export const ids = [230];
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

/***/ 43526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installHook: () => (/* binding */ installHook),
  lastingPath: () => (/* binding */ lastingPath),
  uninstallHook: () => (/* binding */ uninstallHook)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/agents/finder.js + 2 modules
var finder = __webpack_require__(24360);
// EXTERNAL MODULE: ./build/adapters/agents/hook-settings.js + 1 modules
var hook_settings = __webpack_require__(2037);
// EXTERNAL MODULE: ./build/adapters/agents/registry.js + 21 modules
var registry = __webpack_require__(94863);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var host_files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/main/exit-codes.js
var exit_codes = __webpack_require__(33517);
// EXTERNAL MODULE: ./build/main/hook/parse-settings.js
var parse_settings = __webpack_require__(73975);
// EXTERNAL MODULE: ./build/adapters/host/hook-records.js
var hook_records = __webpack_require__(9622);
// EXTERNAL MODULE: ./build/model/hook.js
var hook = __webpack_require__(22743);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/text/hash.js
var hash = __webpack_require__(69952);
;// CONCATENATED MODULE: ./build/main/hook/settings.js







const REINSTALL = "Run `agent-watchdog hook install` again.";
function parseFlags(args) {
    const flags = {};
    for (let at = 0; at < args.length; at++) {
        const [, name, joined] = /^--(config-file|config)(?:=(.*))?$/s.exec(args[at] ?? "") ?? [];
        if (!name)
            throw new UsageError(`The hook takes only --config-file and --config, and was given ${args[at]}. ${REINSTALL}`);
        const value = joined ?? args[++at];
        if (value === undefined)
            throw new UsageError(`--${name} has no value. ${REINSTALL}`);
        flags[name] = value;
    }
    return flags;
}
function readHookConfig(path) {
    try {
        const content = (0,host_files/* readBoundedFile */.Mv)(path, limits/* LIMITS */.b1.configBytes);
        if (typeof content === "string")
            throw new Error(content === "too-large" ? "it is too large" : "it is not a regular file");
        return { path, content };
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Could not read the config file ${path} (${(0,host_files/* causeOf */.rl)(error)}). Check the path.`);
    }
}
function isParsed(value) {
    if (!isMapping(value))
        return false;
    return typeof value.problem === "string" || (isMapping(value.settings) && Array.isArray(value.settings.deny));
}
async function readSettings({ args, env, buildId, parse }) {
    const { "config-file": path, config } = parseFlags(args);
    if (path === undefined && config === undefined)
        return DEFAULT_HOOK_SETTINGS;
    const file = path === undefined ? undefined : readHookConfig(absolutePath(path, ".", env.HOME));
    const key = JSON.stringify([buildId(), file?.path, file?.content.toString("latin1"), config]);
    const cache = ignoreErrors(() => hookRecords(env).file(`settings-${fnv1a(args.join(" "))}.json`));
    const stored = cache?.read();
    const cached = isMapping(stored) && stored.key === key && isParsed(stored.parsed) ? stored.parsed : undefined;
    const parsed = cached ?? (await parse(file, config));
    if (!cached)
        ignoreErrors(() => cache?.replace({ key, parsed }));
    if ("problem" in parsed)
        throw new UsageError(parsed.problem);
    return parsed.settings;
}

// EXTERNAL MODULE: ./build/main/shipped.js
var shipped = __webpack_require__(28339);
;// CONCATENATED MODULE: ./build/main/cli/hook.js













function settingsFiles({ env, cwd }) {
    return registry/* AGENT_PROGRAMS */.WD.flatMap(({ discovery, hooks }) => discovery && hooks
        ? (0,finder/* homesOf */.Y)(discovery, env, cwd).map((home) => ({ ...hooks, path: (0,external_node_path_.join)(home, hooks.fileName) }))
        : []);
}
const hasFolder = ({ path }) => (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(path));
function lastingPath(path) {
    const link = path.replace(/\/Cellar\/([^/]+)\/[^/]+/, "/opt/$1").replace(/(\/snap\/[^/]+)\/\d+/, "$1/current");
    return (0,host_files/* realPath */.Ye)(link) === path ? link : path;
}
async function editAll(files, { out, err }, command) {
    let exitCode = exit_codes/* EXIT_CODE */.F3.fine;
    for (const { programName, path, events, afterInstall, afterUninstall } of files) {
        const result = await (0,errors/* attempt */.CD)((0,hook_settings/* setHook */.sd)(path, events, command));
        if ((0,errors/* isError */.bJ)(result)) {
            err(`agent-watchdog: ${result.message}\n`);
            exitCode = Math.max(exitCode, result instanceof errors/* UsageError */.eb ? exit_codes/* EXIT_CODE */.F3.usage : exit_codes/* EXIT_CODE */.F3.incomplete);
            continue;
        }
        const said = {
            added: `added the hook to ${path}, for ${(0,format/* formatList */.ki)(events)}`,
            updated: `updated the hook in ${path}`,
            removed: `removed the hook from ${path}`,
            none: `${path} ${command ? "already has the hook" : "has no hook to remove"}`,
        };
        out(`${programName}: ${said[result.change]}.\n`);
        if (result.change === "removed" && afterUninstall)
            out(`  ${afterUninstall}\n`);
        if (command)
            out(`  ${result.disablesHooks ? 'No hook runs until you remove "disableAllHooks" from that file.' : afterInstall}\n`);
    }
    return exitCode;
}
function describeSettings({ deny, loops, sessionBudget }) {
    const budget = sessionBudget ? `$${sessionBudget}` : "none";
    return `It refuses ${(0,format/* formatList */.ki)([...deny, "/watchdog comments"])}. Loops: ${loops}. Session budget: ${budget}.`;
}
async function installHook(flags, terminal) {
    const [given, inline] = [flags["config-file"], flags.config];
    const path = given === undefined ? undefined : (0,host_files/* absolutePath */.Hi)(given, terminal.cwd, terminal.env.HOME);
    const parsed = await (0,parse_settings.parseSettings)(path === undefined ? undefined : readHookConfig(path), inline);
    if ("problem" in parsed)
        throw new errors/* UsageError */.eb(parsed.problem);
    const files = settingsFiles(terminal);
    if (!files.some(hasFolder))
        throw new errors/* UsageError */.eb(`There is no folder ${files.map((file) => (0,external_node_path_.dirname)(file.path)).join(" or ")}. Run Claude Code or Codex once, or set CLAUDE_CONFIG_DIR or CODEX_HOME.`);
    const script = (0,shipped/* shippedPath */.x)("dist/cli.js");
    const configFlags = [path ? ["--config-file", path] : [], inline ? ["--config", inline] : []].flat();
    const command = (0,hook_settings/* hookCommand */.Do)([lastingPath(process.execPath), script, "hook", ...configFlags]);
    const exitCode = await editAll(files.filter(hasFolder), terminal, command);
    if (exitCode !== exit_codes/* EXIT_CODE */.F3.fine)
        return exitCode;
    const notes = [
        `The command is: ${command}`,
        describeSettings(parsed.settings),
        "Run this again if you move agent-watchdog or Node. The hook is a guard rail, so keep branch protection on.",
        script.includes("/_npx/") &&
            "Warning: this copy is in npx's cache, which npm may clear. Install agent-watchdog, and run this again.",
        path && (0,git/* checkoutOf */.o5)((0,external_node_path_.dirname)(path)) && `Warning: ${path} is in a git checkout, where an agent may change it.`,
    ];
    terminal.out(`\n${notes.filter(Boolean).join("\n")}\n`);
    return exitCode;
}
async function uninstallHook(terminal) {
    const files = settingsFiles(terminal).filter(hasFolder);
    if (files.length === 0)
        terminal.out("Neither Claude Code nor Codex has a folder here, so there is no hook to remove.\n");
    return editAll(files, terminal);
}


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

/***/ 28339:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ shippedPath),
/* harmony export */   y: () => (/* binding */ readShipped)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);




function shippedPath(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), ...["..", ".."], path);
}
function readShipped(path) {
    const file = shippedPath(path);
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8");
    }
    catch {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchdogError */ .Mb(`This copy of agent-watchdog lacks ${file}. Use a whole clone or package, not dist/ alone.`);
    }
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
