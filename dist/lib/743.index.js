export const id = 743;
export const ids = [743];
export const modules = {

/***/ 27743:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditStep: () => (/* binding */ auditStep),
  respondStep: () => (/* binding */ respondStep)
});

// EXTERNAL MODULE: ./build/audits/registry.js + 48 modules
var registry = __webpack_require__(42722);
// EXTERNAL MODULE: ./build/cycle/close.js + 27 modules
var cycle_close = __webpack_require__(11861);
// EXTERNAL MODULE: ./build/cycle/cycle.js
var cycle = __webpack_require__(10299);
// EXTERNAL MODULE: ./build/cycle/reach.js
var reach = __webpack_require__(88194);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/respond/board.js
var respond_board = __webpack_require__(31290);
// EXTERNAL MODULE: ./build/state/store.js
var store = __webpack_require__(6619);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/redact.js
var text_redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./build/adapters/sha256.js
var sha256 = __webpack_require__(26506);
;// CONCATENATED MODULE: ./build/main/action/job-folder.js







const ERRORS = { UsageError: errors/* UsageError */.eb, NotApplicable: errors/* NotApplicable */.bQ, WatchdogError: errors/* WatchdogError */.Mb };
function entryOf(result) {
    if (!(0,errors/* failed */.gz)(result))
        return { value: result };
    const error = result instanceof errors/* UsageError */.eb ? "UsageError" : result instanceof errors/* NotApplicable */.bQ ? "NotApplicable" : "WatchdogError";
    return { error, message: result.message, status: result instanceof errors/* RefusedError */.fk ? result.status : undefined };
}
function resultOf(entry) {
    if ("value" in entry)
        return entry.value;
    const { error, message, status } = entry;
    throw status === undefined ? new ERRORS[error](message) : new errors/* RefusedError */.fk(status, message);
}
function redacted(value, redact) {
    if (typeof value === "string")
        return redact(value);
    if (Array.isArray(value))
        return value.map((inner) => redacted(inner, redact));
    if (typeof value !== "object" || value === null)
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, redacted(inner, redact)]));
}
const digest = (parts) => (0,sha256/* sha256 */.s)(JSON.stringify(parts), 32);
/** What the steps of one job leave for each other, in a folder that only the runner's account can open. */
class JobFolder {
    #path;
    #redact;
    #shapes = new WeakMap();
    constructor(env, redact) {
        const job = digest([env.GITHUB_REPOSITORY, env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB]);
        this.#path = (0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), `agent-watchdog-steps-${job}`);
        this.#redact = redact;
        this.#create();
    }
    read(name) {
        try {
            return (0,external_node_v8_.deserialize)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.#path, name)));
        }
        catch {
            return undefined;
        }
    }
    write(name, value) {
        try {
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.#path, name), (0,external_node_v8_.serialize)(value), { mode: 0o600 });
        }
        catch (error) {
            throw new errors/* WatchdogError */.Mb(`Could not write to ${this.#path} (${(0,errors/* messageOf */.bD)(error)}). Make room in RUNNER_TEMP.`);
        }
    }
    empty() {
        (0,external_node_fs_.rmSync)(this.#path, { recursive: true, force: true });
        this.#create();
    }
    pin = (name, load) => this.#keep(`pin-${digest([name])}`, load, (entry) => entry);
    /** Two callers may take different fields from one reply, so the schema is part of the key. */
    share = (request, schema, load) => this.#keep(`read-${digest([request, this.#shapeOf(schema)])}`, load, (entry) => redacted(entry, this.#redact));
    async #keep(name, load, stored) {
        const earlier = this.read(name);
        if (earlier)
            return resultOf(earlier);
        const result = await (0,errors/* attempt */.CD)(load());
        this.write(name, stored(entryOf(result)));
        if ((0,errors/* failed */.gz)(result))
            throw result;
        return result;
    }
    #shapeOf(schema) {
        const shape = this.#shapes.get(schema) ?? digest([json_schema_processors/* toJSONSchema */.bl(schema, { io: "input", unrepresentable: "any" })]);
        this.#shapes.set(schema, shape);
        return shape;
    }
    #create() {
        (0,external_node_fs_.mkdirSync)(this.#path, { recursive: true, mode: 0o700 });
        const found = (0,external_node_fs_.lstatSync)(this.#path);
        const uid = process.getuid?.();
        if (!found.isDirectory() || (uid !== undefined && (found.uid !== uid || found.mode & 0o077)))
            throw new errors/* WatchdogError */.Mb(`${this.#path} is open to another account. Remove it, or give the runner its own RUNNER_TEMP.`);
    }
}

// EXTERNAL MODULE: ./build/main/action/prepare.js + 1 modules
var prepare = __webpack_require__(21346);
// EXTERNAL MODULE: ./build/main/action/publish.js + 1 modules
var publish = __webpack_require__(78238);
// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/main/action/inputs.js
var action_inputs = __webpack_require__(50566);
;// CONCATENATED MODULE: ./build/main/action/step-order.js




function begin(step, given) {
    const inputs = Object.fromEntries(option_table/* CYCLE_INPUTS */.zc.map((name) => [name, given(name)]));
    // Checked before it is written down, since a bad one may hold credentials.
    inputs["api-url"] &&= (0,detect/* cleanApiUrl */.Bn)(inputs["api-url"]);
    return { first: step, inputs, runs: [], requests: { forge: 0, opencode: 0 } };
}
/** What an input comes to, so that leaving it out and spelling out its default are the same. */
function meaning(name, given, job) {
    const repository = given("repository") ?? job.repository;
    switch (name) {
        case "repository":
        case "issues-repository":
            return (given(name) ?? repository).toLowerCase();
        case "api-url":
            return (0,detect/* cleanApiUrl */.Bn)(given(name) ?? job.apiUrl);
        case "state": {
            const state = given(name)?.toLowerCase() ?? "auto";
            return state === "auto" && given("state-file") ? "file" : state;
        }
        case "scope":
            return given(name) ?? "default";
        case "preset":
            return given(name)?.toLowerCase();
        default:
            return given(name);
    }
}
function differs(name, given, { inputs }, job) {
    const first = (key) => inputs[key];
    return meaning(name, (key) => given(key) ?? first(key), job) !== meaning(name, first, job);
}
/** The cycle that a step carries on, or nothing if it begins one. Throws if it cannot come where it does. */
function cycleFor(step, given, progress, job) {
    if (!progress) {
        if (step !== option_table/* RESPOND */.WR)
            return undefined;
        throw new errors/* UsageError */.eb("No audit step finished before respond. Put at least one before it, in the same job.");
    }
    if (progress.ended) {
        const another = differs("repository", given, progress, job) || differs("scope", given, progress, job);
        if (another && step !== option_table/* RESPOND */.WR)
            return undefined;
        throw new errors/* UsageError */.eb(`${step} comes after respond, which ended this job's cycle. Make respond the last step, and have only one.`);
    }
    if (progress.runs.some(({ result }) => result.id === step))
        throw new errors/* UsageError */.eb(`${step} has run already in this job. Give one step all that it is to watch.`);
    return progress;
}
/** A later step may leave out what the first was given, and may be a dry run by itself. */
function inherit(step, given, progress, job) {
    const { first, inputs } = progress;
    const clash = option_table/* CYCLE_INPUTS */.zc.find((name) => name !== "dry-run" && given(name) && differs(name, given, progress, job));
    if (clash)
        throw new errors/* UsageError */.eb(`${clash} holds for the whole job, and ${first} has begun it with ${inputs[clash] ? "another value" : "none"}. Set it on the first step, and drop it from ${step}.`);
    const parsed = (0,action_inputs/* parseInputs */.TL)((name) => (option_table/* CYCLE_INPUTS */.zc.includes(name) ? inputs[name] : given(name)));
    return { ...parsed, dryRun: parsed.dryRun || (0,action_inputs/* isDryRun */.vG)(given) };
}

;// CONCATENATED MODULE: ./build/main/action/steps.js














const PROGRESS = "progress";
const LEFT_TO_RESPOND = "Nothing is filed, sent or saved unless a respond step ends this job.";
const OTHER_ACCOUNT = "The job's first step did not know the watchdog's issues, as its token is another account's. Give each step the same token, or list respond's account in trusted-authors.";
/** One step of a job, and its place in the job's cycle. */
class Step {
    progress;
    #id;
    #given;
    #job;
    #redact;
    #folder;
    constructor(id, given, job, redact) {
        this.#id = id;
        this.#given = given;
        this.#job = job;
        this.#redact = redact;
        this.#folder = new JobFolder(process.env, redact);
        const begun = cycleFor(id, given, this.#folder.read(PROGRESS), job);
        this.progress = begun ?? begin(id, given);
        if (!begun)
            this.#folder.empty();
    }
    record(run, requests = this.progress.requests) {
        this.#folder.write(PROGRESS, { ...this.progress, runs: [...this.progress.runs, run], requests });
    }
    end() {
        this.#folder.empty();
        this.#folder.write(PROGRESS, { ...this.progress, runs: [], ended: true });
    }
    /** After the first step, this makes no request unless its token is another. */
    async open() {
        const inputs = inherit(this.#id, this.#given, this.progress, this.#job);
        const { pin, share } = this.#folder;
        // Our issues must be read afresh once writing begins.
        let opening = true;
        const prepared = await (0,prepare/* prepare */.i)(inputs, this.#job, this.#redact, {
            pin,
            share,
            pinOwn: (name, load) => pin(JSON.stringify([name, inputs.token]), load),
            shareOwn: (request, schema, load) => (opening ? share(["own", inputs.token, ...request], schema, load) : load()),
        });
        const { setup } = prepared;
        const loaded = await (0,store/* loadState */.C7)(setup.store, setup.watch);
        const board = await (0,cycle/* openBoard */.T)(setup, loaded);
        opening = false;
        const hasStatus = (0,errors/* failed */.gz)(board) ? undefined : board.status !== undefined;
        const hadStatus = await pin("status", async () => hasStatus);
        const notes = [...(setup.notes ?? []), ...(hasStatus && hadStatus === false ? [OTHER_ACCOUNT] : [])];
        const requests = () => {
            const [before, own] = [this.progress.requests, setup.requests()];
            return { forge: before.forge + own.forge, opencode: before.opencode + own.opencode };
        };
        return { ...prepared, setup: { ...setup, notes, requests }, inputs, loaded, board };
    }
}
/** What one audit found, as `respond` will come to handle it. */
async function previewOf(run, { setup, loaded, board }) {
    const rehearsed = await (0,cycle_close/* closeCycle */.f)({ ...setup, apply: false, save: false, preview: true }, loaded, board, [run]);
    const own = ({ rule }) => rule.audit === run.result.id;
    return {
        ...rehearsed,
        audits: [run.result],
        findings: rehearsed.findings.filter(own),
        lingering: rehearsed.lingering.filter(own),
        responses: rehearsed.responses.slice(0, run.responses?.length ?? 0),
        notes: setup.apply && run.findings.length > 0 ? [LEFT_TO_RESPOND] : [],
        trend: [],
    };
}
/** Runs one audit, reports what it found, and leaves the result for `respond`. */
async function auditStep(audit, given, job, redact) {
    const step = new Step(audit.id, given, job, redact);
    // Until it is replaced, this keeps a step that dies from passing for one that found nothing.
    const unfinished = (reason) => step.record({ result: { id: audit.id, status: "unknown", reason, unchecked: [] } });
    unfinished("Its step did not finish. Look at that step's log.");
    const opened = await step.open().catch((error) => {
        unfinished((0,text_escape/* plain */.pj)(redact((0,errors/* explain */.WE)(error))));
        throw error;
    });
    const { setup, loaded, board } = opened;
    const run = await (0,reach/* auditIn */.p)(setup, audit, loaded, (0,respond_board/* standingOn */.kj)(board));
    step.record(run, setup.requests());
    await (0,publish/* publish */.m)(await previewOf(run, opened), opened, { failOn: opened.inputs.options.failOn, part: "audit" });
}
/** Ends the cycle: files what the audit steps found, and saves state. */
async function respondStep(given, job, redact) {
    const step = new Step(option_table/* RESPOND */.WR, given, job, redact);
    try {
        const opened = await step.open();
        const { setup, inputs, loaded, board } = opened;
        const runs = registry/* AUDITS */.t.flatMap(({ id }) => {
            const run = step.progress.runs.find(({ result }) => result.id === id);
            if (!run)
                return [];
            const whole = { findings: [], memory: loaded.state.memory[id], ...run };
            // The audit steps did not know this one's secrets.
            const findings = whole.findings.map((finding) => ({ ...(0,text_redact/* withoutSecrets */.cT)(finding, redact), id: finding.id }));
            return { ...whole, findings };
        });
        const outcome = await (0,cycle_close/* closeCycle */.f)(setup, loaded, board, runs);
        await (0,publish/* publish */.m)(outcome, opened, { failOn: inputs.options.failOn, part: "respond" });
    }
    finally {
        step.end();
    }
}


/***/ })

};
