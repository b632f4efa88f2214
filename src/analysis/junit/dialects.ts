// Names a test case as its runner's log does, as far as the report holds the parts of that name.
import type { TestCase } from "./cases.js";

const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;

export interface NamedCase {
  name: string;
  /** Whether a second case of this name is the same test again. If that is not known, this is undefined. */
  isUnique?: boolean;
}

/** Returns undefined for a case that stands for a file or a package, which runners write when one does not load. */
export function nameCase(testCase: TestCase): NamedCase | undefined {
  const { name, className, file, suites, root } = testCase;
  if (name.trim() === "" || name.startsWith("Test suite failed to run") || className === "Test suite failed to run")
    return undefined;
  if (suites[0] === "pytest" || file.endsWith(".py"))
    return className ? { name: pytestName(testCase), isUnique: true } : undefined;
  if (SCRIPT_FILE.test(className)) {
    // Of Vitest and Playwright, only the second gives its root element an id.
    const separator = root.id === undefined ? " > " : " › ";
    return name === className ? undefined : titled(className + separator + name);
  }
  if (className === "test") {
    // Node's runner escapes a quotation mark twice.
    const title = [...suites, name].join(" > ").replaceAll("&quot;", '"');
    return suites.length === 0 && SCRIPT_FILE.test(name) ? undefined : titled(title);
  }
  if (root.name === "jest tests" || root.name === "Mocha Tests" || SCRIPT_FILE.test(file))
    return titled(name.endsWith(className) ? name : `${className} ${name}`);
  if (name === "TestMain" && className === "") return undefined;
  return qualifiedName(className, name);
}

/** JavaScript's runners let two tests have one title. */
function titled(title: string): NamedCase {
  return { name: title.trim(), isUnique: false };
}

/** pytest joins the module's path and the classes with dots. Only a class begins with a capital, by convention. */
function pytestName({ name, className, file }: TestCase): string {
  const module = file.replace(/\.py$/, "").replace(/[/\\]/g, ".");
  const parts = className.split(".");
  const isFileKnown = file !== "" && `${className}.`.startsWith(`${module}.`);
  const moduleLength = isFileKnown ? module.split(".").length : parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1;
  const path = moduleLength > 0 ? [`${parts.slice(0, moduleLength).join("/")}.py`] : [];
  return [...path, ...parts.slice(moduleLength), name].join("::");
}

/** A function's name is unique in its class or package, whereas a display name need not be. */
function qualifiedName(className: string, name: string): NamedCase {
  const isUnique = /^[\p{L}_][^\s(]*(?:\(.*)?$/u.test(name) || undefined;
  if (className === "" || name.startsWith(`${className}.`) || name.startsWith(`${className} `) || name === className)
    return { name, isUnique };
  const separator = name.includes("::") || className.includes("::") || !isUnique ? " " : ".";
  return { name: className + separator + name.replace(/\(\)$/, ""), isUnique };
}
