import { createRequire } from "node:module";
import Ajv from "ajv";
import addFormats from "ajv-formats";

const spec = createRequire(import.meta.url)("@octokit/openapi/generated/api.github.com.json");

// OpenAPI 3.0 allows `nullable` where JSON Schema has no place for it.
function toJsonSchema(node) {
  if (Array.isArray(node)) return node.map(toJsonSchema);
  if (typeof node !== "object" || node === null) return node;
  const { nullable, example, examples, discriminator, ...rest } = node;
  const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, toJsonSchema(value)]));
  if (schema.$ref && typeof schema.$ref === "string") schema.$ref = `github${schema.$ref}`;
  return nullable === true ? { anyOf: [schema, { type: "null" }] } : schema;
}

const ajv = addFormats(new Ajv({ strict: false, logger: false, inlineRefs: false, validateSchema: false }));
ajv.addSchema({ components: { schemas: toJsonSchema(spec.components.schemas) } }, "github");
const validators = new Map();

function deref(node) {
  return node?.$ref
    ? deref(
        node.$ref
          .split("/")
          .slice(1)
          .reduce((parent, key) => parent[key], spec),
      )
    : node;
}

function assertValid(schema, value, what: string) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(toJsonSchema(schema)));
  const validate = validators.get(schema);
  if (!validate(value))
    throw new Error(`${what} breaks GitHub's OpenAPI description: ${ajv.errorsText(validate.errors.slice(0, 5))}`);
}

const PLACEHOLDERS = {
  uri: "https://github.example/x",
  "date-time": "2020-01-01T00:00:00Z",
  email: "a@github.example",
};

/** Adds the required fields that a test does not care about. A field that the description lacks is an error. */
function fill(node, given, path = "") {
  const schema = deref(node);
  if (given === null || (given === undefined && schema.nullable)) return null;
  if (schema.allOf) return fill(schema.allOf[0], given, path);
  if (schema.type === "array") return (given ?? []).map((item) => fill(schema.items, item, path));
  if (schema.properties) {
    const keys = new Set([
      ...(schema.required ?? []),
      ...Object.keys(given ?? {}).filter((key) => given[key] !== undefined),
    ]);
    return Object.fromEntries(
      [...keys].map((key) => {
        if (!schema.properties[key]) throw new Error(`GitHub's OpenAPI description has no ${path}.${key}`);
        return [key, fill(schema.properties[key], given?.[key], `${path}.${key}`)];
      }),
    );
  }
  if (given !== undefined) return given;
  if (schema.oneOf ?? schema.anyOf) return fill((schema.oneOf ?? schema.anyOf)[0], undefined, path);
  return (
    schema.enum?.[0] ?? { string: PLACEHOLDERS[schema.format] ?? "x", boolean: false, object: {} }[schema.type] ?? 1
  );
}

/** Holds one route, its query and its body to the description, and gives what makes a valid reply to it. */
export function describedRoute(route: string, query: URLSearchParams, body: unknown) {
  const [method, path] = route.split(" ");
  const operation = spec.paths[`/repos/{owner}/{repo}${path}`]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub has no ${route}`);
  const names = operation.parameters.map((parameter) => deref(parameter).name);
  for (const name of query.keys()) if (!names.includes(name)) throw new Error(`${route} has no parameter ${name}`);
  if (operation.requestBody)
    assertValid(operation.requestBody.content["application/json"].schema, body, `The body of ${route}`);

  return (status: number, partial: unknown) => {
    if (!operation.responses[status]) throw new Error(`${route} never answers ${status}`);
    const schema = deref(operation.responses[status]).content?.["application/json"]?.schema;
    if (!schema) return undefined;
    const json = fill(schema, partial);
    assertValid(schema, json, `The reply to ${route}`);
    return json;
  };
}
