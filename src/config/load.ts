// Parses and validates the YAML of a config, and reports each mistake with its line number.
import { type Document, isNode, LineCounter, parseDocument } from "yaml";
import type * as z from "zod";
import { ignoreErrors, messageOf, UsageError } from "../model/errors.js";
import { KIB, LIMITS } from "../model/limits.js";
import { decodeText } from "../text/decode.js";
import { isMapping } from "../text/json.js";
import { PARSED_ONCE } from "./fields.js";
import type { AdviceOnKey } from "./key-advice.js";
import { type Layer, mergeLayers } from "./layers.js";
import { describeProblems, type Problem } from "./problems.js";

const MAX_PROBLEMS_SHOWN = 10;

const SYNTAX_ADVICE: Record<string, string> = {
  BAD_SCALAR_START: "a value starts with a reserved character, such as @; put it in quotes",
  BAD_INDENT: "this line is not indented like the others of its list or mapping; line it up with them",
  BLOCK_AS_IMPLICIT_KEY: "a key follows a value here; check the indentation, and put text that has a colon in quotes",
  DUPLICATE_KEY: "this key is already set above; put both values under one key",
  TAB_AS_INDENT: "Tabs cannot indent; use spaces",
  MULTIPLE_DOCS: "a second document starts here; remove the ---",
};

/** `key:` with nothing after it means the same as leaving the key out. List entries are kept whole. */
function withoutBlanks(value: unknown): unknown {
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).filter(
    ([, inner]) => inner !== null && !["", "~", "null"].includes(inner as string),
  );
  return Object.fromEntries(entries.map(([key, inner]) => [key, withoutBlanks(inner)]));
}

function parseYaml(content: string | Uint8Array, lineCounter?: LineCounter): { text: string; document: Document } {
  // No-break spaces come with text that is pasted from a web page.
  const text = decodeText(content).replaceAll("\u00a0", " ");
  const options = { schema: "failsafe", merge: true, prettyErrors: false, logLevel: "error", lineCounter } as const;
  return { text, document: parseDocument(text, options) };
}

/** The settings that say where the watchdog's issues are, whose they are, and how a person is reached. */
const SALVAGED_KEYS = [
  ["status-issue"],
  ["trusted-authors"],
  ["operators"],
  ["labels", "watchdog"],
  ["notify", "format"],
  ["notify", "mention"],
];

/** Reads from an invalid config those of `SALVAGED_KEYS` that are valid, so that its finding goes to the usual place. */
export function salvageLayer(schema: z.ZodType, content: Uint8Array): Layer {
  if (content.length > LIMITS.configBytes) return {};
  const { document } = parseYaml(content);
  const layers = SALVAGED_KEYS.map((path) => {
    const node = document.getIn(path, true);
    const value = isNode(node) && ignoreErrors(() => node.toJS(document, { maxAliasCount: LIMITS.configAliases }));
    return path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), value) as Layer;
  });
  return mergeLayers(layers.filter((layer) => schema.safeParse(layer, PARSED_ONCE).success));
}

interface ParseOptions {
  /** True to pass a key with no value to the schema, instead of dropping it. */
  keepBlanks?: boolean;
  elsewhere?: AdviceOnKey;
}

/** `source` names the text in errors. */
export function parseLayer(
  schema: z.ZodType,
  source: string,
  content: string | Uint8Array,
  { keepBlanks = false, elsewhere }: ParseOptions = {},
): Layer {
  if (content.length > LIMITS.configBytes) {
    throw new UsageError(`${source} is over the limit of ${LIMITS.configBytes / KIB} KiB. Shorten it.`);
  }
  const lineCounter = new LineCounter();
  const { text, document } = parseYaml(content, lineCounter);
  if (text.includes("\0")) throw new UsageError(`${source} is not a text file. Save it as UTF-8.`);
  const toError = (problems: Problem[]): UsageError =>
    new UsageError(
      problems
        .sort((a, b) => a.offset - b.offset)
        .slice(0, MAX_PROBLEMS_SHOWN)
        .map(({ offset, message }) => `${source}, line ${lineCounter.linePos(offset).line}: ${message}`)
        .join("\n"),
    );

  const fence = text.search(/^```/m);
  if (fence >= 0) throw toError([{ offset: fence, message: "this is a Markdown code fence. Remove it." }]);
  const [syntaxError] = document.errors;
  if (syntaxError) {
    // YAML reads a glob such as */docs as an alias, and then fails on what follows it.
    const glob = text.search(/^ +\*\S*:(?:\s|$)/m);
    if (glob >= 0) throw toError([{ offset: glob, message: "not valid YAML: a key starts with *; put it in quotes." }]);
    const advice = SYNTAX_ADVICE[syntaxError.code] ?? syntaxError.message;
    throw toError([{ offset: syntaxError.pos[0], message: `not valid YAML: ${advice}.` }]);
  }
  let layer: unknown;
  try {
    // The YAML library counts the anchor as an alias too.
    const written: unknown = document.toJS({ maxAliasCount: LIMITS.configAliases + 1 });
    layer = (keepBlanks ? written : withoutBlanks(written)) || {};
  } catch (error) {
    throw new UsageError(
      `${source}: ${messageOf(error)}. Use at most ${LIMITS.configAliases} aliases, each after its anchor.`,
    );
  }
  const checked = schema.safeParse(layer, PARSED_ONCE);
  if (!checked.success) throw toError(describeProblems(checked.error, schema, document, elsewhere));
  return layer as Layer;
}
