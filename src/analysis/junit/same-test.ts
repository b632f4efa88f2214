// Finds a test that a log names among those that a report names. Either may leave out the file, package or project.
import { groupBy } from "../../model/collections.js";

/** Runners join the parts of a name with different marks in their logs and in their reports. */
const SEPARATORS = /(?:\(\)|[\s›>:./\\#$])+/g;

function keyOf(name: string): string {
  return ` ${name.replace(SEPARATORS, " ").trim()}`;
}

function lastWordOf(key: string): string {
  return key.slice(key.lastIndexOf(" "));
}

/** Returns a search for the items that have a name, or else for those that share the longest whole ending with it. */
export function searchByName<T>(items: T[], nameOf: (item: T) => string): (name: string) => T[] {
  const keyed = items.map((item) => ({ item, key: keyOf(nameOf(item)) }));
  const byLastWord = groupBy(keyed, ({ key }) => lastWordOf(key));
  return (name) => {
    const wanted = keyOf(name);
    const scoreOf = ({ item, key }: (typeof keyed)[number]): number => {
      if (key === wanted) return wanted.length + (nameOf(item) === name ? 2 : 1);
      return wanted.endsWith(key) || key.endsWith(wanted) ? Math.min(key.length, wanted.length) : 0;
    };
    const candidates = byLastWord.get(lastWordOf(wanted)) ?? [];
    const best = candidates.reduce((score, candidate) => Math.max(score, scoreOf(candidate)), 1);
    return candidates.filter((candidate) => scoreOf(candidate) === best).map(({ item }) => item);
  };
}
