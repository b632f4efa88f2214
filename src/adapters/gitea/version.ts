/** Gitea from 1.25, and Forgejo from 16. Forgejo counted 1.18 to 1.21, and then went on from 7. */
export function readsEarlierRuns(version: string): boolean {
  const [major = 0, minor = 0] = version.split(/\D+/).filter(Boolean).map(Number);
  return major >= 16 || (major === 1 && minor >= 25);
}
