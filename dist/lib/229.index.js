export const id = 229;
export const ids = [229];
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

/***/ 7787:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ localMachine)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/dataloader/index.js
var dataloader = __webpack_require__(52139);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/model/time.js
var model_time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/adapters/host/versioned-file.js
var versioned_file = __webpack_require__(30604);
;// CONCATENATED MODULE: ./build/adapters/host/cell-history.js






const VERSION = 1;
const time = schemas/* number */.aig().min(0).max(8e15);
const processId = { pid: schemas/* int */.Whr().positive(), birth: schemas/* string */.YjP().optional() };
const historySchema = schemas/* object */.Ikc({
    wakes: schemas/* array */.YOg(schemas/* object */.Ikc({
        at: time,
        progressAt: schemas/* number */.aig(),
        fileTime: schemas/* number */.aig().optional(),
        calls: schemas/* object */.Ikc({ session: schemas/* string */.YjP(), count: schemas/* number */.aig() }).optional(),
    })),
    respawns: schemas/* array */.YOg(schemas/* object */.Ikc({
        at: time,
        endedAt: time.optional(),
        cameUp: schemas/* boolean */.zMY().optional(),
        pane: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), ...processId, pid: schemas/* int */.Whr() }).optional(),
    })),
    server: schemas/* object */.Ikc({ socket: schemas/* string */.YjP(), ...processId }).optional(),
    agent: schemas/* object */.Ikc({ ...processId, parent: schemas/* int */.Whr().optional(), pane: schemas/* string */.YjP(), folder: schemas/* string */.YjP() }).optional(),
    screen: schemas/* object */.Ikc({ digest: schemas/* string */.YjP(), since: time }).optional(),
    lostAt: time.optional(),
});
function parseSwarphRespawns(text) {
    const seconds = schemas/* array */.YOg(time.max(8e12)).safeParse((0,json/* parseJson */.q)(text)).data;
    if (!seconds)
        return "corrupt";
    return { wakes: [], respawns: seconds.map((at) => ({ at: at * model_time/* SECOND */.Z2, endedAt: at * model_time/* SECOND */.Z2 })) };
}
const FORMAT = {
    name: "history",
    writeAdvice: "Put the log in a folder that can be written.",
    folderMode: 0o700,
    parse: (text) => (0,versioned_file/* parseVersioned */.r)(text, VERSION, historySchema),
};
function historyPath({ log, name, session }) {
    return (0,external_node_path_.join)((0,external_node_path_.dirname)(log), `cell.${name}.${session}.json`);
}
function newerError(path) {
    return new errors/* WatchdogError */.Mb(`The history ${path} is from a newer agent-watchdog. Upgrade this installation.`);
}
function readAt(path, format) {
    const history = new versioned_file/* VersionedFile */._(path, format).read();
    if (history === "newer")
        throw newerError(path);
    if (history !== "corrupt")
        return history;
    throw new errors/* WatchdogError */.Mb(`The history ${path} is corrupt, so the cell is not respawned. Delete it to start afresh.`);
}
async function readHistory(cell) {
    const swarphPath = (0,external_node_path_.join)((0,external_node_path_.dirname)(cell.log), `a2-respawns-${cell.name}-${cell.session}.json`);
    const history = readAt(historyPath(cell), FORMAT) ?? readAt(swarphPath, { ...FORMAT, parse: parseSwarphRespawns });
    return history ?? { wakes: [], respawns: [] };
}
async function writeHistory(cell, history) {
    const path = historyPath(cell);
    const text = `${JSON.stringify({ version: VERSION, ...history }, null, 2)}\n`;
    if (!(await new versioned_file/* VersionedFile */._(path, FORMAT).replace(text)))
        throw newerError(path);
}
function withLock(cell, shouldWait, work) {
    return new versioned_file/* VersionedFile */._(historyPath(cell), FORMAT).withLock(shouldWait, work);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/model/cell.js
var model_cell = __webpack_require__(8512);
;// CONCATENATED MODULE: ./build/adapters/host/cell-log.js





function eventOf({ decision, action }) {
    if (decision === "no-cursor")
        return "error";
    if (decision === "wake" || decision === "respawn-limit")
        return model_cell/* DECISION_CODES */.G[decision];
    if (decision !== "respawn")
        return "noop";
    return action?.status === "done" || action?.status === "failed" ? "a2_respawn" : "a2_dry_run";
}
function formatLine(cell, report) {
    const { at, decision, action, liveness, warnings } = report;
    const ageOf = (time) => time === undefined ? null : Math.max(0, Math.floor((at - time) / model_time/* SECOND */.Z2));
    const event = eventOf(report);
    const isDone = action?.status === "done";
    const details = {
        cell: cell.name,
        tmux_session: cell.session,
        decision: model_cell/* DECISION_CODES */.G[decision],
        reason: [report.reason, action?.reason].filter(Boolean).join(" "),
        cursor_age_sec: ageOf(report.progressAt),
        pane_activity_age_sec: ageOf(report.outputAt),
        process_alive: liveness === undefined ? null : liveness !== "dead",
        liveness: liveness ?? null,
        send_keys_ok: decision === "wake" && action?.status !== "planned" ? isDone : undefined,
        spawn_ok: event === "a2_respawn" ? isDone : undefined,
        dry_run: cell.dryRun || undefined,
        warnings: warnings.length > 0 ? warnings : undefined,
    };
    return `${JSON.stringify({ details, event, ts: Math.floor(at / model_time/* SECOND */.Z2) })}\n`;
}
function appendToLog(cell, report, echo) {
    const { log, verbose } = cell;
    const line = formatLine(cell, report);
    if (verbose)
        echo(line);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(log), { recursive: true, mode: 0o700 });
        (0,external_node_fs_.appendFileSync)(log, line);
    }
    catch (error) {
        throw new errors/* WatchdogError */.Mb(`Could not write the log ${log} (${(0,errors/* messageOf */.bD)(error)}). Check the path and its permissions.`);
    }
}

// EXTERNAL MODULE: ./build/adapters/host/environment.js
var environment = __webpack_require__(84661);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/launch.js
var launch = __webpack_require__(13489);
// EXTERNAL MODULE: ./build/analysis/shell/parse.js + 2 modules
var parse = __webpack_require__(46042);
// EXTERNAL MODULE: ./build/fleet/programs.js
var programs = __webpack_require__(97158);
// EXTERNAL MODULE: ./build/adapters/host/run.js
var run = __webpack_require__(5421);
;// CONCATENATED MODULE: ./build/adapters/host/probe.js






const NOT_LOADED = /Cannot find (?:module|package)|ModuleNotFoundError|ImportError|LoadError|No module named|can't open (?:file|perl script)|Can't locate \S+ in @INC/i;
const SIGNAL_EXIT_CODES = { min: 129, max: 192 };
function missingScriptOf(command, cwd, { HOME }) {
    const { commands } = (0,parse/* parseShell */.a)(command);
    const changesFolder = commands.some(({ program }) => program === "cd");
    const scripts = commands.flatMap(({ wrappers, path, args }) => {
        const argvs = [[path, ...args], ...wrappers.slice(-1).map((wrapper) => [wrapper, path])];
        return argvs.flatMap((argv) => (0,programs/* scriptIn */.lU)(argv)?.replace(/^\$\{?HOME\}?/, "~") ?? []);
    });
    const isKnownPath = (script) => !/[$*`]/.test(script) &&
        (/^[/~]/.test(script) || (!changesFolder && /\/|\.(?:sh|[cm]?js|ts|py|rb|pl)$/.test(script)));
    return scripts.find((script) => isKnownPath(script) && !(0,external_node_fs_.existsSync)((0,files/* absolutePath */.Hi)(script, cwd, HOME)));
}
function whyBroken({ code, stderr }) {
    if (code === null || (code >= SIGNAL_EXIT_CODES.min && code <= SIGNAL_EXIT_CODES.max))
        return "was ended by a signal.";
    if (code === 127 || /sh: .*: (?:command )?not found$/m.test(stderr))
        return "names a program that was not found. Check its spelling and the PATH.";
    if (code === 126)
        return "names a file that cannot be run. Make it executable.";
    if (code !== 0 && NOT_LOADED.test(stderr))
        return "runs a script that could not be loaded. Run it by hand to see why.";
    return code !== 0 && /syntax ?error/i.test(stderr) ? "has a syntax error. Correct it." : undefined;
}
async function runProbe(command, cwd, env, timeout) {
    const result = await (0,run/* run */.eF)("/bin/sh", ["-c", command], { env, cwd, timeout, isUserCommand: true });
    const problem = whyBroken(result);
    if (problem)
        throw new errors/* WatchdogError */.Mb(problem);
    if (result.code === 2 && (await (0,run/* hasSyntaxError */.q3)(command, env)))
        throw new errors/* WatchdogError */.Mb("has a syntax error. Correct it.");
    if (result.code !== 0 && missingScriptOf(command, cwd, env))
        throw new errors/* WatchdogError */.Mb("names a script that was not found. Check its path.");
    return result.code === 0;
}

// EXTERNAL MODULE: ./build/adapters/host/processes.js
var host_processes = __webpack_require__(95365);
// EXTERNAL MODULE: ./build/adapters/host/tmux.js + 1 modules
var tmux = __webpack_require__(28708);
;// CONCATENATED MODULE: ./build/adapters/host/machine.js
















const MAX_CONCURRENT_PROBES = 32;
const BATCHING = { cache: false, batchScheduleFn: (send) => setTimeout(send, 2) };
async function modifiedAt(path) {
    try {
        return Math.floor((await (0,promises_.stat)(path)).mtimeMs);
    }
    catch (error) {
        if ((0,files/* isMissing */.b2)(error))
            return undefined;
        throw new errors/* WatchdogError */.Mb(`Could not read ${path} (${(0,errors/* messageOf */.bD)(error)}). Check its permissions.`);
    }
}
async function takeSnapshots(sockets, env) {
    const distinct = (0,collections/* unique */.Am)(sockets);
    const servers = await Promise.all(distinct.map((socket) => (0,errors/* attempt */.CD)(new tmux/* Tmux */.DO(socket, env).server())));
    const processes = await (0,host_processes/* listProcesses */.O3)(env);
    processes.delete(process.pid);
    const snapshots = servers.map((server) => ((0,errors/* isError */.bJ)(server) ? server : { server, processes }));
    return sockets.flatMap((socket) => snapshots[distinct.indexOf(socket)] ?? []);
}
async function captureScreens(tmux, ids) {
    const all = await (0,errors/* attempt */.CD)(tmux.screens(ids));
    if (!(0,errors/* isError */.bJ)(all))
        return all;
    return ids.length === 1 ? [all] : (await Promise.all(ids.map((id) => captureScreens(tmux, [id])))).flat();
}
async function terminalMode({ id, terminal }, { PATH }) {
    const advice = "Check that it is on the PATH, and run the watchdog as the user who started tmux.";
    const args = [process.platform === "linux" ? "-F" : "-f", terminal, "-a"];
    const { code, stdout } = await (0,run/* run */.eF)("stty", args, { env: { PATH } }).catch((0,run/* rethrowWithContext */.zG)("stty", advice));
    if (code !== 0)
        throw new errors/* WatchdogError */.Mb(`stty could not read the terminal of pane ${id}. ${advice}`);
    const settings = stdout.split(/\s+/);
    return { echoes: settings.includes("echo"), isRaw: settings.includes("-icanon") };
}
function localMachine(env, inJob, echo) {
    const cleanEnv = (0,environment/* cleanEnvironment */.hh)(env);
    const snapshots = new dataloader((sockets) => takeSnapshots(sockets, cleanEnv), BATCHING);
    const screens = (0,collections/* memoize */.Bj)((socket) => {
        const load = (ids) => captureScreens(new tmux/* Tmux */.DO(socket, cleanEnv), ids);
        return new dataloader(load, { ...BATCHING, maxBatchSize: tmux/* MAX_SCREENS_PER_CALL */.MF });
    });
    const launcher = (0,collections/* memoize */.Bj)((socket) => new launch/* Launcher */.b(socket, cleanEnv, inJob));
    const limit = (0,p_limit/* default */.A)(MAX_CONCURRENT_PROBES);
    return {
        userHome: env.HOME || (0,external_node_os_.homedir)(),
        now: Date.now,
        pause: external_node_timers_promises_.setTimeout,
        modifiedAt,
        realPath: files/* realPath */.Ye,
        folderOf: host_processes/* folderOf */.yS,
        snapshot: (socket) => snapshots.load(socket),
        screen: (socket, { id }) => screens(socket).load(id),
        terminalMode: (pane) => terminalMode(pane, cleanEnv),
        probe: (command, folder, timeout) => limit(() => runProbe(command, folder, (0,environment/* probeEnvironment */.KL)(env), timeout)),
        historyPath: historyPath,
        readHistory: readHistory,
        writeHistory: writeHistory,
        withLock: withLock,
        log: async (cell, report) => appendToLog(cell, report, echo),
        paste: (socket, ...rest) => new tmux/* Tmux */.DO(socket, cleanEnv).paste(...rest),
        checkLaunch: (cell, launch, isServerUp) => launcher(cell.socket).check(cell, launch, isServerUp),
        startServer: (cell) => launcher(cell.socket).startServer(cell),
        end: (socket, pane, processes) => launcher(socket).end(pane, processes),
        launch: ({ socket, session }, launch, target) => launcher(socket).launch(session, launch, target),
    };
}


/***/ }),

/***/ 30604:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ VersionedFile),
/* harmony export */   r: () => (/* binding */ parseVersioned)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25666);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2695);







function parseVersioned(text, version, schema) {
    const json = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text);
    const found = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig() }).safeParse(json).data?.version ?? 0;
    if (found > version)
        return "newer";
    return (found === version && schema.safeParse(json).data) || "corrupt";
}
class VersionedFile {
    path;
    format;
    constructor(path, format) {
        this.path = path;
        this.format = format;
    }
    readText() {
        try {
            const content = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readBoundedFile */ .Mv)(this.path, _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.stateBytes);
            if (content === "not-a-file")
                throw new Error("it is not a regular file");
            return content === "too-large" ? "" : content.toString();
        }
        catch (error) {
            if ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCodeOf */ .D9)(error) === "ENOENT")
                return undefined;
            throw this.#error("read", error, "Check the path and its permissions.");
        }
    }
    read() {
        const text = this.readText();
        return text === undefined ? undefined : this.format.parse(text);
    }
    async replace(text, shouldKeep) {
        const current = this.read();
        if (current === "newer" || (typeof current === "object" && shouldKeep?.(current)))
            return false;
        try {
            if (current === "corrupt")
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(this.path, `${this.path}.corrupt`);
            await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFile */ .fR)(this.path, text, { mode: 0o600 });
            return true;
        }
        catch (error) {
            throw this.writeError(error);
        }
    }
    async withLock(shouldWait, work) {
        let release;
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.path), { recursive: true, mode: this.format.folderMode });
            release = await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .lockFile */ .Ke)(this.path, shouldWait);
        }
        catch (error) {
            throw this.writeError(error);
        }
        return release && work().finally(release);
    }
    writeError(cause) {
        return this.#error("write", cause, this.format.writeAdvice);
    }
    #error(verb, cause, advice) {
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Could not ${verb} the ${this.format.name} ${this.path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}). ${advice}`);
    }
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
/* harmony import */ var _adapters_host_machine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7787);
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


/***/ })

};
