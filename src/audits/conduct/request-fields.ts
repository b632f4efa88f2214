import { unescaped } from "../shell/printed.js";

const DEEPEST = 4;

/** The named values of a request or a tool call. Names match whatever their case, dashes and underscores. */
export class RequestFields {
  readonly #values = new Map<string, string[]>();
  /** Part of the request is in a file or a variable, so a missing field proves nothing. */
  partial = false;

  add(name: string, value?: string): void {
    const key = name.toLowerCase().replace(/[_-]|\[\d*\]$/g, "");
    const values = this.#values.get(key) ?? [];
    this.#values.set(key, values);
    if (value !== undefined) values.push(value);
  }

  has(...names: string[]): boolean {
    return names.some((name) => this.#values.has(name));
  }

  all(...names: string[]): string[] {
    return names.flatMap((name) => this.#values.get(name) ?? []);
  }

  first(...names: string[]): string | undefined {
    return this.all(...names)[0];
  }

  addObject(value: unknown, name = "", depth = 0): this {
    if (typeof value !== "object") this.add(name, String(value));
    else if (value !== null && depth < DEEPEST) {
      if (Array.isArray(value)) this.add(name);
      for (const [key, inner] of Object.entries(value))
        this.addObject(inner, Array.isArray(value) ? name : key, depth + 1);
    }
    return this;
  }

  /** `name=value`, as `gh api -f` and HTTPie take it. The value may be a JSON list. */
  addPair(pair: string): void {
    const [, name, value = ""] = /^([\w[\]-]+):?==?(.*)$/s.exec(pair) ?? [];
    if (name && value.startsWith("[")) this.addCode(`"${name}":${value}`);
    else if (name) this.add(name, value);
  }

  /** JSON, or a form. */
  addBody(body: string | undefined): void {
    if (body === undefined || /^\s*\$/.test(body)) this.partial = true;
    else if (/^\s*[{[]/.test(body)) this.addCode(body);
    else for (const [name, value] of new URLSearchParams(body.trim())) this.add(name, value);
  }

  /** JSON with shell variables left in it, or a program. What stands inside a string is never taken for a field. */
  addCode(code: string): void {
    const tokens = tokensOf(code);
    for (let at = 1; at < tokens.length; at++) {
      const [name, value] = [tokens[at - 1] ?? "", tokens[at + 1] ?? ""];
      if (tokens[at] !== ":" && tokens[at] !== "=") continue;
      this.add(textOf(name), value === "[" ? undefined : textOf(value));
      if (value !== "[") continue;
      for (at += 2; at < tokens.length && tokens[at] !== "]"; at++)
        if (/^["'\w$]/.test(tokens[at] ?? "")) this.add(textOf(name), textOf(tokens[at] ?? ""));
    }
  }
}

const TOKEN =
  /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|`[^`]*`?|(?:#|\/\/).*|[\w$]+|\S/g;

/** Strings, comments, words and punctuation, as JSON, Python and JavaScript share them. */
export function tokensOf(code: string): string[] {
  return code.match(TOKEN) ?? [];
}

export function textOf(token: string): string {
  return /^["'`]/.test(token) ? unescaped(token.slice(1, -1)) : token;
}
