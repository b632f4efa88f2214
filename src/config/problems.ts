// Turns zod's validation errors into messages with a position and a suggestion.
import { type Document, isMap, isNode, isScalar, isSeq } from "yaml";
import * as z from "zod";
import { type AdviceOnKey, adviceOnKey, listChoices, misspelt, type SchemaNode, schemaAt } from "./key-advice.js";

type Path = PropertyKey[];

export interface Problem {
  /** The problem's position in the text, in characters. */
  offset: number;
  message: string;
}

export function jsonSchemaOf(schema: z.ZodType): SchemaNode {
  return z.toJSONSchema(schema, { target: "draft-7", io: "input", unrepresentable: "any" }) as SchemaNode;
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

function keysIn(path: Path): string[] {
  return path.filter((step) => typeof step === "string");
}

function dottedKey(path: Path): string {
  return keysIn(path).join(".");
}

/** zod's own message lists every choice, which helps only if there are few. */
function adviceOnChoice(value: string, choices: string[]): string {
  const guess = misspelt(value, choices);
  return guess ? `did you mean "${guess}"?` : `no such value. ${listChoices(choices, "values")}`;
}

export function describeProblems(
  error: z.ZodError,
  schema: z.ZodType,
  document: Document,
  elsewhere?: AdviceOnKey,
): Problem[] {
  const root = jsonSchemaOf(schema);
  const problemAt = (path: Path, message: string): Problem => ({ offset: offsetOf(document, path), message });
  return error.issues.flatMap(innermostIssues).flatMap((issue) => {
    const node = schemaAt(root, keysIn(issue.path));
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map((key) => {
        const advice = adviceOnKey(root, keysIn(issue.path), key, elsewhere);
        const path = [...issue.path, key];
        return problemAt(path, `unknown key "${dottedKey(path)}". ${advice}`);
      });
    }
    const value = document.getIn(issue.path);
    const valueText = typeof value === "string" ? ` is "${value}"` : "";
    const advice =
      node?.enum && node.enum.length > 4 && typeof value === "string"
        ? adviceOnChoice(value, node.enum)
        : `${issue.message}.`;
    return problemAt(issue.path, `${dottedKey(issue.path) || "the config"}${valueText}: ${advice}`);
  });
}
