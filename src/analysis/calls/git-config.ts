// Reads the config that a git command is given for that one run, by its options or its environment.
import type { ParsedArgs } from "../shell/options.js";
import type { ShellCommand } from "../shell/parse.js";

type Setting = [key: string, value: string | undefined];

/** Git ignores case in a key's first and last parts. */
export function normalizeKey(key: string): string {
  return key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());
}

function splitSetting(text: string): Setting {
  const [key = "", ...value] = text.split("=");
  return [key, value.join("=")];
}

function settingsIn(environment: ReadonlyMap<string, string>): Setting[] {
  const numbered = [...environment]
    .filter(([name]) => name.startsWith("GIT_CONFIG_KEY_"))
    .map(([name, key]): Setting => [key, environment.get(name.replace("KEY", "VALUE"))]);
  // Each of these is written as 'key=value' or as 'key'='value'.
  const listed = environment.get("GIT_CONFIG_PARAMETERS")?.match(/'[^']*'(?:='[^']*')?/g) ?? [];
  return [...numbered, ...listed.map((text) => splitSetting(text.replaceAll("'", "")))];
}

/** The values of a key, with the one in force last. The key is spelled as `git config --list` prints it. */
export function givenConfig(git: { global: ParsedArgs; command: ShellCommand }, key: string): string[] {
  const { environment } = git.command;
  const fromOptions = git.global.flags.flatMap(([flag, text = ""]): Setting[] => {
    const [name, value = ""] = splitSetting(text);
    if (flag === "--config-env") return [[name, environment.get(value)]];
    return flag === "-c" ? [[name, value]] : [];
  });
  const settings = [...settingsIn(environment), ...fromOptions];
  return settings.flatMap(([name, value]) => (normalizeKey(name) === key ? (value ?? []) : []));
}
