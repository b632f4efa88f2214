export interface Options {
  operands: string[];
  /** In order, as `-x` or `--name`. A switch has the empty value. */
  flags: [name: string, value: string][];
}

/**
 * Reads arguments as getopt does. `valued` names the flags that take a value, with spaces between them.
 * With `leading`, all from the first operand on is left as it is, since it belongs to another command.
 */
export function parseOptions(args: readonly string[], valued: string, leading = false): Options {
  const takesValue = new Set(valued.split(" "));
  const { operands, flags }: Options = { operands: [], flags: [] };
  let at = 0;
  for (; at < args.length; at++) {
    const arg = args[at] ?? "";
    if (arg === "--") return { flags, operands: operands.concat(args.slice(at + 1)) };
    if (!arg.startsWith("-") || arg === "-") {
      if (leading) break;
      operands.push(arg);
    } else if (arg.startsWith("--")) {
      const equals = arg.indexOf("=");
      if (equals > 0) flags.push([arg.slice(0, equals), arg.slice(equals + 1)]);
      else flags.push([arg, takesValue.has(arg) ? (args[++at] ?? "") : ""]);
    } else {
      for (let letter = 1; letter < arg.length; letter++) {
        const name = `-${arg[letter]}`;
        flags.push([name, takesValue.has(name) ? arg.slice(letter + 1) || (args[++at] ?? "") : ""]);
        if (takesValue.has(name)) break;
      }
    }
  }
  return { flags, operands: operands.concat(args.slice(at)) };
}

/** What was given for any of `names`, which have spaces between them. */
export function valuesOf({ flags }: Options, names: string): string[] {
  const wanted = names.split(" ");
  return flags.filter(([name]) => wanted.includes(name)).map(([, value]) => value);
}

export function isOn(options: Options, names: string): boolean {
  return valuesOf(options, names).some((value) => value !== "false");
}
