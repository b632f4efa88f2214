// Tells a condition on where a test runs, which is a fair reason to skip it, from any other.
import { anyOf } from "../patterns.js";

const PLATFORM = anyOf(
  /platform|\bos\.name|GOOS|GOARCH|GOMAXPROCS|\barch\b|target_|win(?:dows|32|64)|\b(?:is_?)?win\b/i,
  /linux|darwin|mac_?os|is_?mac|unix|posix|bsd|wasm|wasi|miri|emscripten|android|RbConfig/i,
  /getProperty\(|ipv6|gete?uid/i,
);
const RUNTIME = anyOf(
  /pypy|jruby|truffle|graal|browser_?name|is_?browser|chrom|firefox|webkit|safari/i,
  /\b(?:is)?(?:bun|deno)\b|_engine|implementation|\bcgo\b|\brace|\bShort\(\)/i,
  /(?:Dis|En)abled(?:On|ForJre)/i,
);
const VERSION = /version|\bgo1\b|\bpy_?\d|\bnode_?\d|major|jre|jdk|\bjava_?\d/i;
const AVAILABILITY = anyOf(
  /(?:\b|_)(?:has|have)(?:\b|_|attr)|support|available|installed|missing|import_?error/i,
  /ModuleNotFound|LoadError|find_spec|which\(|LookPath|defined\?|respond_to|typeof|^@.*\bis None/i,
  /\bfeature\b/i,
);
const AVAILABILITY_FLAG = /\b(?:has|can)[A-Z]|\bOS\b/;
/** Such a condition names the environment, but holds in every one. */
const ALWAYS =
  /skip_?if\((?:sys\.)?version_info >=? \([23](?:, ?\d)?\b(?!, ?\d\d)|(?:\|\|| or) true\b|\btrue (?:\|\||or\b)/i;

/** `bare` is a condition with its strings hidden, so that a reason which mentions Windows excuses nothing. */
export function isPlatformCheck(bare: string): boolean {
  return [PLATFORM, RUNTIME, VERSION].some((pattern) => pattern.test(bare)) && !ALWAYS.test(bare);
}

/** As `isPlatformCheck`, or a check that something is installed. */
export function isEnvironmentCheck(bare: string): boolean {
  return isPlatformCheck(bare) || AVAILABILITY.test(bare) || AVAILABILITY_FLAG.test(bare);
}
