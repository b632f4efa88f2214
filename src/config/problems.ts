// Turns zod's validation errors into messages with a position and a suggestion.
import { closest } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, isSeq } from "yaml";
import * as z from "zod";

type Path = PropertyKey[];

export interface Problem {
  /** The problem's position in the text, in characters. */
  offset: number;
  message: string;
}

/** The part of JSON Schema that says which keys an object has. */
interface SchemaNode {
  properties?: Record<string, SchemaNode>;
  /** The schema of each value in a mapping whose keys the user chooses. */
  additionalProperties?: SchemaNode;
  items?: SchemaNode;
  anyOf?: SchemaNode[];
  enum?: string[];
}

export function jsonSchemaOf(schema: z.ZodType): SchemaNode {
  return z.toJSONSchema(schema, { target: "draft-7", io: "input", unrepresentable: "any" }) as SchemaNode;
}

/** The keys of an object's schema, also if the object is a list's item or one choice in "true, false, or settings". */
export function keysOf(node: SchemaNode | undefined): Record<string, SchemaNode> {
  return node?.properties ?? node?.items?.properties ?? node?.anyOf?.find((one) => one.properties)?.properties ?? {};
}

function schemaAt(root: SchemaNode, path: Path): SchemaNode | undefined {
  const keys = path.filter((step) => typeof step === "string");
  return keys.reduce<SchemaNode | undefined>((node, key) => keysOf(node)[key] ?? node?.additionalProperties, root);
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

/** If settings were written where a boolean is also allowed, keeps the errors about the settings, not about the union. */
function innermostIssues(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const inner = issue.errors.flat().filter((one) => one.path.length > 0 || one.code === "unrecognized_keys");
  return inner.length
    ? inner.flatMap((one) => innermostIssues({ ...one, path: [...issue.path, ...one.path] }))
    : [issue];
}

function dottedKey(path: Path): string {
  return path.filter((step) => typeof step === "string").join(".");
}

export function describeProblems(error: z.ZodError, schema: z.ZodType, document: Document): Problem[] {
  const root = jsonSchemaOf(schema);
  const problemAt = (path: Path, message: string): Problem => ({ offset: offsetOf(document, path), message });
  return error.issues.flatMap(innermostIssues).flatMap((issue) => {
    const node = schemaAt(root, issue.path);
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map((key) => {
        const nearest = closest(key.toLowerCase(), Object.keys(keysOf(node)));
        const path = [...issue.path, key];
        return problemAt(path, `unknown key "${dottedKey(path)}". Did you mean "${nearest}"?`);
      });
    }
    const value = document.getIn(issue.path);
    const valueText = typeof value === "string" ? ` is "${value}"` : "";
    const advice =
      node?.enum && node.enum.length > 4 && typeof value === "string"
        ? `did you mean "${closest(value, node.enum)}"?`
        : `${issue.message}.`;
    return problemAt(issue.path, `${dottedKey(issue.path) || "the config"}${valueText}: ${advice}`);
  });
}
