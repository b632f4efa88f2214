import { closest } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, isSeq } from "yaml";
import * as z from "zod";

type Path = PropertyKey[];

export interface Problem {
  /** Where in the text it is. */
  offset: number;
  message: string;
}

/** The part of JSON Schema that says which keys an object has. */
export interface SchemaNode {
  properties?: Record<string, SchemaNode>;
  items?: SchemaNode;
  anyOf?: SchemaNode[];
  enum?: string[];
  description?: string;
  default?: unknown;
}

export function jsonSchemaOf(schema: z.ZodType): SchemaNode {
  return z.toJSONSchema(schema, { target: "draft-7", io: "input", unrepresentable: "any" }) as SchemaNode;
}

/** Looks through "true, false, or settings" and through lists to the object that has the keys. */
export function keysOf(node: SchemaNode | undefined): Record<string, SchemaNode> {
  return node?.properties ?? node?.items?.properties ?? node?.anyOf?.find((one) => one.properties)?.properties ?? {};
}

function schemaAt(root: SchemaNode, path: Path): SchemaNode | undefined {
  const keys = path.filter((step) => typeof step === "string");
  return keys.reduce<SchemaNode | undefined>((node, key) => keysOf(node)[key], root);
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    let found: unknown;
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && key.value === step);
      if (pair) [found, node] = [pair.key, pair.value];
    } else if (isSeq(node)) {
      node = found = node.items[Number(step)];
    }
    if (isNode(found)) offset = found.range?.[0] ?? offset;
  }
  return offset;
}

/** Where settings were given in place of true or false, the complaint about the settings is the useful one. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const inner = issue.errors.flat().filter((one) => one.path.length > 0 || one.code === "unrecognized_keys");
  return inner.length ? inner.flatMap((one) => innermost({ ...one, path: [...issue.path, ...one.path] })) : [issue];
}

function nameOf(path: Path): string {
  return path.filter((step) => typeof step === "string").join(".");
}

export function describeProblems(error: z.ZodError, schema: z.ZodType, document: Document): Problem[] {
  const root = jsonSchemaOf(schema);
  return error.issues.flatMap(innermost).flatMap((issue) => {
    const node = schemaAt(root, issue.path);
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map((key) => {
        const nearest = closest(key.toLowerCase(), Object.keys(keysOf(node)));
        const path = [...issue.path, key];
        return {
          offset: offsetOf(document, path),
          message: `unknown key "${nameOf(path)}". Did you mean "${nearest}"?`,
        };
      });
    }
    const value = document.getIn(issue.path);
    const given = typeof value === "string" ? ` is "${value}"` : "";
    const advice =
      node?.enum && node.enum.length > 4 && typeof value === "string"
        ? `did you mean "${closest(value, node.enum)}"?`
        : `${issue.message}.`;
    return [
      { offset: offsetOf(document, issue.path), message: `${nameOf(issue.path) || "the config"}${given}: ${advice}` },
    ];
  });
}
