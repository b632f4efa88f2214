export const id = 168;
export const ids = [168];
export const modules = {

/***/ 52139:
/***/ (function (module) {



/**
 * Copyright (c) 2019-present, GraphQL Foundation
 *
 * This source code is licensed under the MIT license found in the
 * LICENSE file in the root directory of this source tree.
 *
 * 
 */
// A Function, which when given an Array of keys, returns a Promise of an Array
// of values or Errors.
// Optionally turn off batching or caching or provide a cache key function or a
// custom cache instance.
// If a custom cache is provided, it must be of this type (a subset of ES6 Map).

/**
 * A `DataLoader` creates a public API for loading data from a particular
 * data back-end with unique keys such as the `id` column of a SQL table or
 * document name in a MongoDB database, given a batch loading function.
 *
 * Each `DataLoader` instance contains a unique memoized cache. Use caution when
 * used in long-lived applications or those which serve many users with
 * different access permissions and consider creating a new instance per
 * web request.
 */
var DataLoader =
/*#__PURE__*/
function () {
  function DataLoader(batchLoadFn, options) {
    if (typeof batchLoadFn !== 'function') {
      throw new TypeError('DataLoader must be constructed with a function which accepts ' + ("Array<key> and returns Promise<Array<value>>, but got: " + batchLoadFn + "."));
    }

    this._batchLoadFn = batchLoadFn;
    this._maxBatchSize = getValidMaxBatchSize(options);
    this._batchScheduleFn = getValidBatchScheduleFn(options);
    this._cacheKeyFn = getValidCacheKeyFn(options);
    this._cacheMap = getValidCacheMap(options);
    this._batch = null;
    this.name = getValidName(options);
  } // Private


  var _proto = DataLoader.prototype;

  /**
   * Loads a key, returning a `Promise` for the value represented by that key.
   */
  _proto.load = function load(key) {
    if (key === null || key === undefined) {
      throw new TypeError('The loader.load() function must be called with a value, ' + ("but got: " + String(key) + "."));
    }

    var batch = getCurrentBatch(this);
    var cacheMap = this._cacheMap;
    var cacheKey; // If caching and there is a cache-hit, return cached Promise.

    if (cacheMap) {
      cacheKey = this._cacheKeyFn(key);
      var cachedPromise = cacheMap.get(cacheKey);

      if (cachedPromise) {
        var cacheHits = batch.cacheHits || (batch.cacheHits = []);
        return new Promise(function (resolve) {
          cacheHits.push(function () {
            resolve(cachedPromise);
          });
        });
      }
    } // Otherwise, produce a new Promise for this key, and enqueue it to be
    // dispatched along with the current batch.


    batch.keys.push(key);
    var promise = new Promise(function (resolve, reject) {
      batch.callbacks.push({
        resolve: resolve,
        reject: reject
      });
    }); // If caching, cache this promise.

    if (cacheMap) {
      cacheMap.set(cacheKey, promise);
    }

    return promise;
  }
  /**
   * Loads multiple keys, promising an array of values:
   *
   *     var [ a, b ] = await myLoader.loadMany([ 'a', 'b' ]);
   *
   * This is similar to the more verbose:
   *
   *     var [ a, b ] = await Promise.all([
   *       myLoader.load('a'),
   *       myLoader.load('b')
   *     ]);
   *
   * However it is different in the case where any load fails. Where
   * Promise.all() would reject, loadMany() always resolves, however each result
   * is either a value or an Error instance.
   *
   *     var [ a, b, c ] = await myLoader.loadMany([ 'a', 'b', 'badkey' ]);
   *     // c instanceof Error
   *
   */
  ;

  _proto.loadMany = function loadMany(keys) {
    if (!isArrayLike(keys)) {
      throw new TypeError('The loader.loadMany() function must be called with Array<key> ' + ("but got: " + keys + "."));
    } // Support ArrayLike by using only minimal property access


    var loadPromises = [];

    for (var i = 0; i < keys.length; i++) {
      loadPromises.push(this.load(keys[i])["catch"](function (error) {
        return error;
      }));
    }

    return Promise.all(loadPromises);
  }
  /**
   * Clears the value at `key` from the cache, if it exists. Returns itself for
   * method chaining.
   */
  ;

  _proto.clear = function clear(key) {
    var cacheMap = this._cacheMap;

    if (cacheMap) {
      var cacheKey = this._cacheKeyFn(key);

      cacheMap["delete"](cacheKey);
    }

    return this;
  }
  /**
   * Clears the entire cache. To be used when some event results in unknown
   * invalidations across this particular `DataLoader`. Returns itself for
   * method chaining.
   */
  ;

  _proto.clearAll = function clearAll() {
    var cacheMap = this._cacheMap;

    if (cacheMap) {
      cacheMap.clear();
    }

    return this;
  }
  /**
   * Adds the provided key and value to the cache. If the key already
   * exists, no change is made. Returns itself for method chaining.
   *
   * To prime the cache with an error at a key, provide an Error instance.
   */
  ;

  _proto.prime = function prime(key, value) {
    var cacheMap = this._cacheMap;

    if (cacheMap) {
      var cacheKey = this._cacheKeyFn(key); // Only add the key if it does not already exist.


      if (cacheMap.get(cacheKey) === undefined) {
        // Cache a rejected promise if the value is an Error, in order to match
        // the behavior of load(key).
        var promise;

        if (value instanceof Error) {
          promise = Promise.reject(value); // Since this is a case where an Error is intentionally being primed
          // for a given key, we want to disable unhandled promise rejection.

          promise["catch"](function () {});
        } else {
          promise = Promise.resolve(value);
        }

        cacheMap.set(cacheKey, promise);
      }
    }

    return this;
  }
  /**
   * The name given to this `DataLoader` instance. Useful for APM tools.
   *
   * Is `null` if not set in the constructor.
   */
  ;

  return DataLoader;
}(); // Private: Enqueue a Job to be executed after all "PromiseJobs" Jobs.
//
// ES6 JavaScript uses the concepts Job and JobQueue to schedule work to occur
// after the current execution context has completed:
// http://www.ecma-international.org/ecma-262/6.0/#sec-jobs-and-job-queues
//
// Node.js uses the `process.nextTick` mechanism to implement the concept of a
// Job, maintaining a global FIFO JobQueue for all Jobs, which is flushed after
// the current call stack ends.
//
// When calling `then` on a Promise, it enqueues a Job on a specific
// "PromiseJobs" JobQueue which is flushed in Node as a single Job on the
// global JobQueue.
//
// DataLoader batches all loads which occur in a single frame of execution, but
// should include in the batch all loads which occur during the flushing of the
// "PromiseJobs" JobQueue after that same execution frame.
//
// In order to avoid the DataLoader dispatch Job occuring before "PromiseJobs",
// A Promise Job is created with the sole purpose of enqueuing a global Job,
// ensuring that it always occurs after "PromiseJobs" ends.
//
// Node.js's job queue is unique. Browsers do not have an equivalent mechanism
// for enqueuing a job to be performed after promise microtasks and before the
// next macrotask. For browser environments, a macrotask is used (via
// setImmediate or setTimeout) at a potential performance penalty.


var enqueuePostPromiseJob = typeof process === 'object' && typeof process.nextTick === 'function' ? function (fn) {
  if (!resolvedPromise) {
    resolvedPromise = Promise.resolve();
  }

  resolvedPromise.then(function () {
    process.nextTick(fn);
  });
} : typeof setImmediate === 'function' ? function (fn) {
  setImmediate(fn);
} : function (fn) {
  setTimeout(fn);
}; // Private: cached resolved Promise instance

var resolvedPromise; // Private: Describes a batch of requests

// Private: Either returns the current batch, or creates and schedules a
// dispatch of a new batch for the given loader.
function getCurrentBatch(loader) {
  // If there is an existing batch which has not yet dispatched and is within
  // the limit of the batch size, then return it.
  var existingBatch = loader._batch;

  if (existingBatch !== null && !existingBatch.hasDispatched && existingBatch.keys.length < loader._maxBatchSize) {
    return existingBatch;
  } // Otherwise, create a new batch for this loader.


  var newBatch = {
    hasDispatched: false,
    keys: [],
    callbacks: []
  }; // Store it on the loader so it may be reused.

  loader._batch = newBatch; // Then schedule a task to dispatch this batch of requests.

  loader._batchScheduleFn(function () {
    dispatchBatch(loader, newBatch);
  });

  return newBatch;
}

function dispatchBatch(loader, batch) {
  // Mark this batch as having been dispatched.
  batch.hasDispatched = true; // If there's nothing to load, resolve any cache hits and return early.

  if (batch.keys.length === 0) {
    resolveCacheHits(batch);
    return;
  } // Call the provided batchLoadFn for this loader with the batch's keys and
  // with the loader as the `this` context.


  var batchPromise;

  try {
    batchPromise = loader._batchLoadFn(batch.keys);
  } catch (e) {
    return failedDispatch(loader, batch, new TypeError('DataLoader must be constructed with a function which accepts ' + 'Array<key> and returns Promise<Array<value>>, but the function ' + ("errored synchronously: " + String(e) + ".")));
  } // Assert the expected response from batchLoadFn


  if (!batchPromise || typeof batchPromise.then !== 'function') {
    return failedDispatch(loader, batch, new TypeError('DataLoader must be constructed with a function which accepts ' + 'Array<key> and returns Promise<Array<value>>, but the function did ' + ("not return a Promise: " + String(batchPromise) + ".")));
  } // Await the resolution of the call to batchLoadFn.


  batchPromise.then(function (values) {
    // Assert the expected resolution from batchLoadFn.
    if (!isArrayLike(values)) {
      throw new TypeError('DataLoader must be constructed with a function which accepts ' + 'Array<key> and returns Promise<Array<value>>, but the function did ' + ("not return a Promise of an Array: " + String(values) + "."));
    }

    if (values.length !== batch.keys.length) {
      throw new TypeError('DataLoader must be constructed with a function which accepts ' + 'Array<key> and returns Promise<Array<value>>, but the function did ' + 'not return a Promise of an Array of the same length as the Array ' + 'of keys.' + ("\n\nKeys:\n" + String(batch.keys)) + ("\n\nValues:\n" + String(values)));
    } // Resolve all cache hits in the same micro-task as freshly loaded values.


    resolveCacheHits(batch); // Step through values, resolving or rejecting each Promise in the batch.

    for (var i = 0; i < batch.callbacks.length; i++) {
      var _value = values[i];

      if (_value instanceof Error) {
        batch.callbacks[i].reject(_value);
      } else {
        batch.callbacks[i].resolve(_value);
      }
    }
  })["catch"](function (error) {
    failedDispatch(loader, batch, error);
  });
} // Private: do not cache individual loads if the entire batch dispatch fails,
// but still reject each request so they do not hang.


function failedDispatch(loader, batch, error) {
  // Cache hits are resolved, even though the batch failed.
  resolveCacheHits(batch);

  for (var i = 0; i < batch.keys.length; i++) {
    loader.clear(batch.keys[i]);
    batch.callbacks[i].reject(error);
  }
} // Private: Resolves the Promises for any cache hits in this batch.


function resolveCacheHits(batch) {
  if (batch.cacheHits) {
    for (var i = 0; i < batch.cacheHits.length; i++) {
      batch.cacheHits[i]();
    }
  }
} // Private: given the DataLoader's options, produce a valid max batch size.


function getValidMaxBatchSize(options) {
  var shouldBatch = !options || options.batch !== false;

  if (!shouldBatch) {
    return 1;
  }

  var maxBatchSize = options && options.maxBatchSize;

  if (maxBatchSize === undefined) {
    return Infinity;
  }

  if (typeof maxBatchSize !== 'number' || maxBatchSize < 1) {
    throw new TypeError("maxBatchSize must be a positive number: " + maxBatchSize);
  }

  return maxBatchSize;
} // Private


function getValidBatchScheduleFn(options) {
  var batchScheduleFn = options && options.batchScheduleFn;

  if (batchScheduleFn === undefined) {
    return enqueuePostPromiseJob;
  }

  if (typeof batchScheduleFn !== 'function') {
    throw new TypeError("batchScheduleFn must be a function: " + batchScheduleFn);
  }

  return batchScheduleFn;
} // Private: given the DataLoader's options, produce a cache key function.


function getValidCacheKeyFn(options) {
  var cacheKeyFn = options && options.cacheKeyFn;

  if (cacheKeyFn === undefined) {
    return function (key) {
      return key;
    };
  }

  if (typeof cacheKeyFn !== 'function') {
    throw new TypeError("cacheKeyFn must be a function: " + cacheKeyFn);
  }

  return cacheKeyFn;
} // Private: given the DataLoader's options, produce a CacheMap to be used.


function getValidCacheMap(options) {
  var shouldCache = !options || options.cache !== false;

  if (!shouldCache) {
    return null;
  }

  var cacheMap = options && options.cacheMap;

  if (cacheMap === undefined) {
    return new Map();
  }

  if (cacheMap !== null) {
    var cacheFunctions = ['get', 'set', 'delete', 'clear'];
    var missingFunctions = cacheFunctions.filter(function (fnName) {
      return cacheMap && typeof cacheMap[fnName] !== 'function';
    });

    if (missingFunctions.length !== 0) {
      throw new TypeError('Custom cacheMap missing methods: ' + missingFunctions.join(', '));
    }
  }

  return cacheMap;
}

function getValidName(options) {
  if (options && options.name) {
    return options.name;
  }

  return null;
} // Private


function isArrayLike(x) {
  return typeof x === 'object' && x !== null && typeof x.length === 'number' && (x.length === 0 || x.length > 0 && Object.prototype.hasOwnProperty.call(x, x.length - 1));
}

module.exports = DataLoader;

/***/ }),

/***/ 90020:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ panesOf),
/* harmony export */   GN: () => (/* binding */ withProcesses),
/* harmony export */   NV: () => (/* binding */ allPanes),
/* harmony export */   SB: () => (/* binding */ lastTypedAt),
/* harmony export */   bZ: () => (/* binding */ foregroundOf),
/* harmony export */   dz: () => (/* binding */ withDescendants)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97158);


const indexes = new WeakMap();
function indexOf({ processes }) {
    const index = indexes.get(processes) ?? {
        byParent: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(processes.values(), ({ parent }) => parent),
        byGroup: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(processes.values(), ({ group }) => group),
        byTerminal: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(processes.values(), ({ terminal }) => terminal),
    };
    indexes.set(processes, index);
    return index;
}
function withDescendants(roots, snapshot) {
    const found = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .reachableFrom */ .im)(roots, ({ pid }) => indexOf(snapshot).byParent.get(pid));
    return [...found];
}
function processesIn(pane, snapshot) {
    const { byGroup, byTerminal } = indexOf(snapshot);
    const root = snapshot.processes.get(pane.pid);
    const grouped = byGroup.get(pane.pid) ?? [];
    if (pane.dead)
        return root ? [] : withDescendants(grouped, snapshot);
    const tree = withDescendants(root ? [root] : [], snapshot);
    return withDescendants([...tree, ...grouped, ...(byTerminal.get(pane.terminal) ?? [])], snapshot);
}
function allPanes({ server }) {
    return server.state === "up" ? server.panes : [];
}
function withProcesses(pane, snapshot) {
    return { pane, processes: processesIn(pane, snapshot) };
}
function panesOf(session, snapshot) {
    return allPanes(snapshot)
        .filter((pane) => pane.session === session)
        .map((pane) => withProcesses(pane, snapshot));
}
function foregroundOf({ pane, processes }) {
    const foreground = processes.filter((one) => one.foreground && one.terminal === pane.terminal);
    const isAtPrompt = foreground.some((process) => process.pid === process.group && (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .isInteractiveShell */ .RJ)(process));
    return pane.dead || isAtPrompt ? [] : foreground.filter((process) => !(0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .isInteractiveShell */ .RJ)(process));
}
function lastTypedAt(panes, snapshot) {
    const ids = new Set(panes.map(({ pane }) => pane.id));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .maxOfKnown */ .hp)(...allPanes(snapshot).map(({ id, typedAt }) => (ids.has(id) ? typedAt : undefined)));
}


/***/ }),

/***/ 97158:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ takesCommands),
/* harmony export */   DO: () => (/* binding */ isAnywhereIn),
/* harmony export */   Dp: () => (/* binding */ isSameProgram),
/* harmony export */   EI: () => (/* binding */ isShellScript),
/* harmony export */   JP: () => (/* binding */ nameMatchScore),
/* harmony export */   Li: () => (/* binding */ isStartedBy),
/* harmony export */   Qx: () => (/* binding */ NAME_MATCH),
/* harmony export */   RJ: () => (/* binding */ isInteractiveShell),
/* harmony export */   X1: () => (/* binding */ hasChangedTitle),
/* harmony export */   _M: () => (/* binding */ isIdleProcess),
/* harmony export */   cP: () => (/* binding */ isShellWithoutScript),
/* harmony export */   gG: () => (/* binding */ mightMatchName),
/* harmony export */   hE: () => (/* binding */ isMentionedBy),
/* harmony export */   kS: () => (/* binding */ hasSidecar),
/* harmony export */   lU: () => (/* binding */ scriptIn),
/* harmony export */   oQ: () => (/* binding */ programOf),
/* harmony export */   sb: () => (/* binding */ isEditor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _analysis_shell_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46042);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);



const SHELL = /^(?:(?:a|ba|da|k|mk|pdk|z|c|tc|fi|ya|xon|elvi)?sh|nu|pwsh)(?:[-.\d]*)$/;
const INTERPRETER = /^(?:node(?:js)?|bun|deno|tsx|ts-node|python|pypy|ruby|perl|php|lua)[-.\d]*$/i;
const SHELL_OPTIONS = { inline: /^-[a-z]*c[a-z]*$/, takesValue: ["-o", "-O", "--rcfile", "--init-file"] };
const INTERPRETER_OPTIONS = {
    inline: /^(?:-[cep]|--eval|--print)(?:=|$)/,
    takesValue: ["-r", "--require", "--import", "--loader", "--env-file", "-W", "-X", "-I"],
};
const IDLE_PROGRAM = /^(?:cat|htop|less|sleep|tail|tee|top|watch)$/;
const EDITOR = /^(?:g?vim?(?:\.\w+)?|view|nvim|nano|pico|emacs[-\w.]*|hx|helix|kak|micro)$/;
const TERMINAL_WRAPPER = /^(?:asciinema|docker|dtach|expect|kubectl|mosh-client|podman|rlwrap|screen|script|socat|ssh|su|sudo|tmux|unbuffer|zellij)$/;
const COMMAND_READER = /^(?:bc|gdb|ghci|ipython\d?|irb|less|lldb|man|mongosh|more|mysql|psql|R|redis-cli|sqlite3)$/;
const LAUNCHER = /^(?:docker|env|make|npm|npx|pnpm|podman|script|ssh|sudo|timeout|tmux|uvx?|yarn)$/;
const REMOTE_LAUNCHER = /^(?:docker|podman|ssh)$/;
const BEFORE_PROGRAM = /^(?:-|\w+=|[\d.]+[smhd]?$|(?:run|exec|nohup|nice)$)/;
const BUILTIN = /^(?:cd|echo|export|printf|wait)$/;
const BLOCK_END = /[;\n]\s*(?:done\b|fi\b|esac\b|\})/;
function pathsOf({ executable, argv: [calledAs = ""] }) {
    return [calledAs.replace(/^-/, ""), executable];
}
function isA(kind, process) {
    return pathsOf(process).some((path) => kind.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)));
}
function scriptOf(process) {
    const isShell = isA(SHELL, process);
    if (!isShell && !isA(INTERPRETER, process))
        return {};
    const { inline, takesValue } = isShell ? SHELL_OPTIONS : INTERPRETER_OPTIONS;
    for (const [index, word] of process.argv.entries()) {
        if (index === 0 || takesValue.includes(process.argv[index - 1] ?? ""))
            continue;
        if (inline.test(word))
            return { isInline: true };
        if (isShell && word === "-s")
            return {};
        if (!word.startsWith("-") && word !== "run")
            return { path: word };
    }
    return {};
}
function scriptIn(argv) {
    return scriptOf({ executable: argv[0] ?? "", argv }).path;
}
function programOf(process) {
    return scriptOf(process).path ?? process.argv[0] ?? "";
}
function isInteractiveShell(process) {
    const { path, isInline } = scriptOf(process);
    return isA(SHELL, process) && path === undefined && !isInline;
}
function isEditor(process) {
    return isA(EDITOR, process);
}
function isShellScript(process) {
    return isA(SHELL, process) && !isInteractiveShell(process);
}
function takesCommands(process) {
    const { path, isInline } = scriptOf(process);
    const isRepl = isA(INTERPRETER, process) && !hasChangedTitle(process) && path === undefined && !isInline;
    const isOfKind = (kind) => isA(kind, process) || kind.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path ?? ""));
    return isRepl || isInteractiveShell(process) || [EDITOR, TERMINAL_WRAPPER, COMMAND_READER].some(isOfKind);
}
function isSameProgram(parent, child) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(programOf(parent)).replace(/\.\w+$/, "");
    const isWorker = child.executable === parent.executable && scriptOf(child).isInline === true;
    return isWorker || nameMatchScore(child, name) >= NAME_MATCH.inFileName;
}
function isShellWithoutScript(process) {
    return isA(SHELL, process) && scriptOf(process).path === undefined;
}
function isIdleProcess(process) {
    return isShellWithoutScript(process) || isA(IDLE_PROGRAM, process);
}
function hasChangedTitle({ executable, argv: [calledAs = ""] }) {
    return INTERPRETER.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(executable)) && !INTERPRETER.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(calledAs));
}
const NAME_MATCH = { none: 0, inFolder: 1, inFileName: 2, exact: 3 };
function nameMatchScore(process, name) {
    const scores = [...pathsOf(process), scriptOf(process).path ?? ""].map((path) => {
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path).includes(name))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path) === name ? NAME_MATCH.exact : NAME_MATCH.inFileName;
        return path.includes(name) ? NAME_MATCH.inFolder : NAME_MATCH.none;
    });
    return Math.max(...scores);
}
function mightMatchName(process, name) {
    if (process.argv.join(" ").toLowerCase().includes(name.toLowerCase()))
        return true;
    return /[\\^$*+?()[\]{}|]/.test(name) && !isInteractiveShell(process);
}
function isGeneric(path) {
    return [IDLE_PROGRAM, LAUNCHER, SHELL, INTERPRETER].some((kind) => kind.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)));
}
function firstProgramIn(words) {
    return words.find((word) => !isGeneric(word) && !BEFORE_PROGRAM.test(word));
}
function outermostOf({ wrappers, path }) {
    return [...wrappers, path].find((word) => word !== "exec" && !SHELL.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(word)));
}
function isHelper(command) {
    const outermost = outermostOf(command);
    return outermost ? IDLE_PROGRAM.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(outermost)) : command.args.every((word) => word.startsWith("-"));
}
function splitWords(text) {
    return text.match(/[^\s;&|()<>'"]+/g) ?? [];
}
function describeCommand(command, scriptWords) {
    const argv = [...command.wrappers, command.path, ...command.args];
    const words = argv.flatMap(splitWords).filter((word) => scriptWords.some((one) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(one) === (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(word)));
    const program = firstProgramIn(words);
    const isRemote = command.wrappers.some((wrapper) => REMOTE_LAUNCHER.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(wrapper)));
    if (isRemote || /[;&|\n]/.test(firstProgramIn(argv) ?? ""))
        return { words };
    const [start] = splitWords(outermostOf(command) ?? command.path);
    const isDirect = scriptWords.some((word, at) => word === start && firstProgramIn(scriptWords.slice(at)) === program);
    return { words, program: isDirect ? program : undefined };
}
const agentCommandsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((script) => {
    const commands = (0,_analysis_shell_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseShell */ .a)(script).commands.filter((command) => !isHelper(command));
    const last = commands.at(-1);
    if (!last || BLOCK_END.test(script.slice(script.lastIndexOf(last.program))))
        return [];
    if (firstProgramIn([last.path, ...last.args])?.startsWith("$("))
        return [{ words: commands.at(-2)?.args ?? [] }];
    const programs = commands.filter(({ program }) => !BUILTIN.test(program));
    const candidates = programs.some(({ concurrent }) => concurrent) ? programs : [last];
    return candidates.map((command) => describeCommand(command, splitWords(script)));
});
function hasSidecar(script = "") {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(agentCommandsOf(script).map(({ words }) => firstProgramIn(words))).length > 1;
}
function isProgramOf(process, word = "") {
    const program = programOf(process);
    if (!program || isGeneric(program))
        return false;
    return word.startsWith("/") && program.startsWith("/") ? word === program : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(word) === (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(program);
}
function isStartedBy(process, script = "") {
    return agentCommandsOf(script).some(({ program }) => isProgramOf(process, program));
}
function isMentionedBy(process, script = "") {
    return agentCommandsOf(script).some(({ words }) => words.some((word) => isProgramOf(process, word)));
}
function isAnywhereIn(process, script = "") {
    return splitWords(script).some((word) => isProgramOf(process, word));
}


/***/ }),

/***/ 77229:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EXIT_CODES: () => (/* binding */ EXIT_CODES),
/* harmony export */   cell: () => (/* binding */ cell)
/* harmony export */ });
/* harmony import */ var _adapters_host_cell_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71278);
/* harmony import */ var _adapters_host_machine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91892);
/* harmony import */ var _config_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42934);
/* harmony import */ var _model_cell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8512);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _model_recovery_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74683);
/* harmony import */ var _recover_cells_cell_host_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31890);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33699);








const EXIT_CODES = {
    a1_send_keys: 1,
    a2_respawn_process_dead: 2,
    error_no_cursor: 3,
    a2_circuit_open: 6,
};
const ACTION_FAILED_EXIT_CODE = 4;
function parseFlags({ check: _, cell, ...flags }, { env }) {
    const settings = { name: cell ?? (env.SWARPH_SELF || env.SWARPH_CELL || "unidentified-cell"), ...flags };
    const { data, error } = _config_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .cellSchema */ .gQ.safeParse(settings);
    if (data)
        return data;
    const lines = error.issues.map(({ path: [key], message }) => {
        const advice = message.replace("process-name", "--process-name");
        return `--${key === "name" ? "cell" : String(key)} is "${settings[String(key)]}": ${advice}.`;
    });
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(lines.join("\n"));
}
function hasActionFailed({ action }) {
    return action?.status === "failed" || (action?.status === "withheld" && !action.isTurnedOff);
}
function describeAction({ decision, action }) {
    const verb = decision === "wake" ? "woken" : "respawned";
    if (!action)
        return "";
    if (action.status === "planned")
        return `It would be ${verb}, but this is a dry run.`;
    return action.status === "done" ? `It was ${verb}.` : `It was not ${verb}: ${action.reason}`;
}
async function cell(flags, terminal) {
    const { env, cwd, out, err } = terminal;
    const machine = (0,_adapters_host_machine_js__WEBPACK_IMPORTED_MODULE_1__/* .localMachine */ .l)(env, env.GITHUB_ACTIONS === "true", err);
    const host = (0,_recover_cells_cell_host_js__WEBPACK_IMPORTED_MODULE_6__/* .cellHost */ .f)([(0,_adapters_host_cell_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .createCellResolver */ .R)(cwd, env)(parseFlags(flags, terminal))], machine);
    const check = await host.check({ now: Date.now(), ..._model_recovery_js__WEBPACK_IMPORTED_MODULE_5__/* .ON_REQUEST */ .oO });
    const [report] = (await host.recover(check, _model_recovery_js__WEBPACK_IMPORTED_MODULE_5__/* .ON_REQUEST */ .oO)).reports;
    if (!report)
        throw new Error("the cell was not checked");
    const { name, decision, reason, livenessReason, warnings } = report;
    const isTrouble = hasActionFailed(report) || ["no-cursor", "respawn-limit", "uncertain"].includes(decision);
    const line = `${name}: ${_model_cell_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISION_CODES */ .G[decision]}. ${reason} ${describeAction(report)}`;
    (isTrouble ? err : out)(`${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .plainLine */ .h0)(line)}\n`);
    const extraReasons = livenessReason === undefined || livenessReason === reason ? [] : [livenessReason];
    for (const warning of [...extraReasons, ...warnings])
        err(`${name}: warning: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .plainLine */ .h0)(warning)}\n`);
    return hasActionFailed(report) ? ACTION_FAILED_EXIT_CODE : (EXIT_CODES[_model_cell_js__WEBPACK_IMPORTED_MODULE_3__/* .DECISION_CODES */ .G[decision]] ?? 0);
}


/***/ }),

/***/ 61662:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ machineTimeZone),
/* harmony export */   Xb: () => (/* binding */ wallClock),
/* harmony export */   _$: () => (/* binding */ isoDate),
/* harmony export */   e2: () => (/* binding */ offsetsIn)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);



function offsetsIn(timeZone) {
    const format = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreErrors */ .yO)(() => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }));
    if (!format)
        return undefined;
    return (time) => {
        const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
        return sign ? Number(`${sign}1`) * (Number(hours) * _time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp + Number(minutes) * _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY) : 0;
    };
}
const cachedOffsetsIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((timeZone) => timeZone === "UTC" ? undefined : offsetsIn(timeZone));
function wallClock(time, timeZone) {
    return time + (cachedOffsetsIn(timeZone)?.(time) ?? 0);
}
function isoDate(time) {
    return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}
function machineTimeZone() {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    return timeZone && offsetsIn(timeZone) ? timeZone : "UTC";
}


/***/ }),

/***/ 22743:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ DEFAULT_HOOK_SETTINGS),
/* harmony export */   WI: () => (/* binding */ LOOP_MODES),
/* harmony export */   kC: () => (/* binding */ DENIED_KINDS),
/* harmony export */   qG: () => (/* binding */ REFUSAL_OPENING)
/* harmony export */ });
const REFUSAL_OPENING = "agent-watchdog refused this call.";
const DENIED_KINDS = ["force-merge", "direct-push", "no-verify"];
const LOOP_MODES = ["stop", "advise", "off"];
const DEFAULT_HOOK_SETTINGS = { deny: [...DENIED_KINDS], loops: "stop", prices: {} };


/***/ }),

/***/ 38158:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   ih: () => (/* binding */ RECOVERY_KINDS),
/* harmony export */   ni: () => (/* binding */ checkedNothing)
/* harmony export */ });
function isMember({ repository, repositories }) {
    return repositories !== undefined && repository !== "";
}
function failureOf({ status, reason, unchecked }) {
    if (status === "unknown")
        return reason ?? "";
    return status === "ok" ? unchecked.find(({ failed }) => failed)?.reason : undefined;
}
function checkedNothing(audits) {
    return audits.every(({ selfCheck, status }) => selfCheck || status === "unknown" || status === "skipped");
}
const RECOVERY_KINDS = [
    "wake-cell",
    "respawn-cell",
    "handoff-loop",
    "terminate-loop",
    "steer-agent",
    "retry-agent",
    "resume-agent",
    "halt-agent",
];


/***/ }),

/***/ 74683:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ responseFields),
/* harmony export */   Qe: () => (/* binding */ ATTEMPT_OUTCOMES),
/* harmony export */   Wt: () => (/* binding */ isRecovery),
/* harmony export */   oO: () => (/* binding */ ON_REQUEST),
/* harmony export */   uW: () => (/* binding */ nextAttemptAt)
/* harmony export */ });
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38158);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);


function isRecovery(response) {
    return _outcome_js__WEBPACK_IMPORTED_MODULE_1__/* .RECOVERY_KINDS */ .ih.some((kind) => kind === response.kind);
}
const RESPONSE_STATUSES = {
    planned: "planned",
    verified: "done",
    requested: "done",
    refused: "skipped",
    waiting: "skipped",
    capped: "capped",
    failed: "failed",
};
function responseFields({ outcome, detail, }) {
    return { status: RESPONSE_STATUSES[outcome], verified: outcome === "verified", reason: detail };
}
const ATTEMPT_OUTCOMES = ["intended", "requested", "verified", "failed"];
function nextAttemptAt(limit, now) {
    const { attempts, max, backOff = 0, hasFixedWait } = limit;
    const last = Math.max(...attempts.filter((at) => at < now + _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_));
    const wait = hasFixedWait ? backOff : backOff * 2 ** (attempts.length - 1);
    const dueAt = backOff > 0 ? Math.max(now, last + wait) : now;
    return attempts.length >= max && !(hasFixedWait && dueAt > now) ? "capped" : dueAt;
}
const ON_REQUEST = { acting: true, silenceOf: () => undefined };


/***/ }),

/***/ 95762:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ RUN_FAILURES),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Oz: () => (/* binding */ isCurrent),
/* harmony export */   Qb: () => (/* binding */ RECENT_CALLS),
/* harmony export */   Wp: () => (/* binding */ usageLimitOf),
/* harmony export */   dW: () => (/* binding */ familyFinder),
/* harmony export */   oW: () => (/* binding */ SESSION_STATES),
/* harmony export */   uV: () => (/* binding */ SESSION_SOURCES),
/* harmony export */   ui: () => (/* binding */ isUnfinished),
/* harmony export */   we: () => (/* binding */ isMidTurn),
/* harmony export */   yX: () => (/* binding */ hasResult)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);


const SESSION_SOURCES = ["opencode", "claude-code", "codex"];
function hasResult({ status, hasNoResult, isCancelled }) {
    return status !== "running" && !hasNoResult && !isCancelled;
}
function isFailure({ status }) {
    return status === "failed" || status === "denied";
}
const SESSION_STATES = [
    "working",
    "blocked",
    "retrying",
    "finished",
    "aborted",
    "failed",
    "crashed",
    "idle",
    "unknown",
];
function isUnfinished(state) {
    return ["working", "blocked", "retrying", "failed", "crashed"].includes(state);
}
function isMidTurn(state) {
    return ["working", "blocked", "retrying"].includes(state);
}
const RUN_FAILURES = ["turn-limit", "budget-limit", "errored", "not-started", "subagents-running"];
function familyFinder(sessions) {
    const [byId, byParent] = [
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(sessions, ({ id }) => id),
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(sessions, ({ parentId }) => parentId),
    ];
    return (rootId) => [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .reachableFrom */ .im)(byId.get(rootId) ?? [], ({ id }) => byParent.get(id))];
}
function isCurrent({ lastActiveAt, isOpen, isInteractive, isStateLive }, now) {
    return now - lastActiveAt <= _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ || Boolean(isOpen && (isInteractive || isStateLive));
}
function usageLimitOf({ error, retry }) {
    return error?.limit ?? retry?.limit;
}
const RECENT_CALLS = 60;


/***/ }),

/***/ 84746:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ QUOTA_NEARING_PERCENT),
/* harmony export */   Bh: () => (/* binding */ isEstimate),
/* harmony export */   S3: () => (/* binding */ sumOfAmounts),
/* harmony export */   ZN: () => (/* binding */ UNKNOWN_MODEL),
/* harmony export */   f_: () => (/* binding */ withOwnFigure),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   qG: () => (/* binding */ toMoney)
/* harmony export */ });
/* unused harmony export spreadOver */
/* harmony import */ var big_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49965);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);


function sumOfAmounts(amounts) {
    const knownAmounts = amounts.filter((amount) => amount !== undefined);
    return knownAmounts.length > 0 ? knownAmounts.reduce((sum, amount) => sum.plus(amount), new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(0)) : undefined;
}
const UNKNOWN_MODEL = "unknown";
const QUOTA_NEARING_PERCENT = 90;
function toMoney(dollars) {
    return dollars.toFixed(10).replace(/\.?0+$/, "");
}
function costOf(items) {
    if (items.length === 1)
        return items[0]?.costUsd;
    return sumOfAmounts(items.map(({ costUsd }) => costUsd))?.toFixed();
}
function tokensOf(charges) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(charges.map(({ tokens }) => tokens));
}
function isEstimate({ costUsd, isOwnFigure }) {
    return costUsd !== undefined && !isOwnFigure;
}
function divide(total, charges, weightOf) {
    let [left, weightLeft] = [total, (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(charges.map(weightOf))];
    return charges.map((charge, index) => {
        const weight = weightOf(charge);
        const part = weight > 0 ? Math.min(1, weight / weightLeft) : 0;
        const rounded = left.times(part).round(10);
        const share = index === charges.length - 1 || rounded.gt(left) ? left : rounded;
        [left, weightLeft] = [left.minus(share), weightLeft - weight];
        return { ...charge, costUsd: share.toFixed() };
    });
}
function spreadOver(charges, total) {
    const unpriced = charges.filter(({ costUsd }) => costUsd === undefined);
    const rest = new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(total).minus(costOf(charges) ?? 0);
    if (unpriced.length === 0 || rest.lte(0))
        return divide(new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(total), charges, ({ costUsd = 0 }) => Number(costUsd));
    const shares = divide(rest, unpriced, ({ tokens }) => tokens).reverse();
    return charges.map((charge) => (charge.costUsd === undefined && shares.pop()) || charge);
}
function withOwnFigure(charges, { costUsd, tokens }) {
    const isSameWork = tokens === undefined || tokens >= tokensOf(charges);
    if (isSameWork)
        return spreadOver(charges, costUsd).map((charge) => ({ ...charge, isOwnFigure: true }));
    return new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(costUsd).gt(costOf(charges) ?? 0) ? spreadOver(charges, costUsd) : charges;
}


/***/ }),

/***/ 64585:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ LEFT_TO_ANOTHER_RUN),
/* harmony export */   IH: () => (/* binding */ SILENCED),
/* harmony export */   NC: () => (/* binding */ runRecovery),
/* harmony export */   a0: () => (/* binding */ waitUntil)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_recovery_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74683);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73387);



const POLL_INTERVAL = 400;
const LEFT_TO_ANOTHER_RUN = {
    outcome: "waiting",
    detail: "Another watchdog run is recovering it.",
};
const SILENCED = {
    config: { outcome: "refused", detail: "It is silenced in the config." },
    snooze: { outcome: "refused", detail: "It is snoozed." },
    pause: { outcome: "refused", detail: "The watchdog is paused." },
};
function withinLimit(plan, now) {
    if ("outcome" in plan || !plan.limit)
        return plan;
    const dueAt = (0,_model_recovery_js__WEBPACK_IMPORTED_MODULE_1__/* .nextAttemptAt */ .uW)(plan.limit, now);
    if (dueAt === "capped")
        return { outcome: "capped", detail: plan.limit.whenCapped };
    return dueAt > now ? { outcome: "waiting", detail: `The next attempt is due at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatTime */ .fU)(dueAt)}.` } : plan;
}
async function waitUntil(condition, within, clock) {
    for (let [polls, deadline] = [0, clock.now() + within]; polls < within / POLL_INTERVAL; polls++) {
        await clock.pause(POLL_INTERVAL);
        if (await condition())
            return true;
        if (clock.now() >= deadline)
            break;
    }
    return false;
}
async function carryOut({ record, act, verify }, clock) {
    await record("intended");
    let result;
    try {
        const detail = await act();
        const isVerified = verify !== undefined && (await waitUntil(verify.tookEffect, verify.within, clock));
        result = { outcome: isVerified ? "verified" : "requested", detail };
    }
    catch (error) {
        result = { outcome: "failed", detail: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explainError */ .UW)(error) };
    }
    await record(result.outcome, result.detail);
    return result;
}
async function runRecovery(recovery, options, clock) {
    const { troubles, withLock } = recovery;
    const silences = troubles.map(options.silenceOf);
    if (silences[0] && silences.every(Boolean))
        return SILENCED[silences[0].source];
    const look = async (which) => {
        const plan = withinLimit(await recovery.plan(which), clock.now());
        if (!("outcome" in plan))
            await plan.check?.();
        return plan;
    };
    try {
        const first = await look("first");
        if ("outcome" in first)
            return first;
        if (!options.acting)
            return { outcome: "planned", detail: first.intent };
        const result = await withLock(async () => {
            const second = await look("second");
            return "outcome" in second ? second : carryOut(second, clock);
        });
        return result ?? LEFT_TO_ANOTHER_RUN;
    }
    catch (error) {
        return { outcome: error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ ? "refused" : "failed", detail: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explainError */ .UW)(error) };
    }
}


/***/ }),

/***/ 69952:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   PS: () => (/* binding */ fnv1a),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

function sha256(content, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex").slice(0, length);
}
function shortHash(...parts) {
    return sha256(JSON.stringify(parts), 12);
}
function fnv1a(text) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++)
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return hash >>> 0;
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
