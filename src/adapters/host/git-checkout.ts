import { execFileSync } from "node:child_process";

export interface Remote {
  /** The forge's front page, which may include a path. */
  webRoot: string;
  repository: string;
}

export interface Checkout {
  folder: string;
  remote?: Remote;
}

/** Credentials in the address are dropped. An SSH port says nothing about the web server's. */
export function parseRemote(address: string): Remote | undefined {
  const asUrl = address.includes("://") ? address : address.replace(/^([^/:]+):\/?/, "ssh://$1/");
  if (!URL.canParse(asUrl)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(asUrl);
  const [, prefix, repository] = /^(.*)\/([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(pathname) ?? [];
  if (!repository || !URL.canParse(`https://${hostname}`)) return undefined;
  return { webRoot: protocol.startsWith("http") ? origin + prefix : `https://${hostname}`, repository };
}

function git(cwd: string, ...args: string[]): string | undefined {
  try {
    return execFileSync("git", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
  } catch {
    return undefined;
  }
}

export function findCheckout(cwd: string): Checkout | undefined {
  const folder = git(cwd, "rev-parse", "--show-toplevel");
  if (!folder) return undefined;
  const address =
    git(cwd, "remote", "get-url", "origin") ??
    git(cwd, "ls-remote", "--get-url", git(cwd, "remote")?.split("\n")[0] || "origin");
  return { folder, remote: address ? parseRemote(address) : undefined };
}

/** As far as the clone knows: what the remote said when it was cloned, else a usual name, else the branch it is on. */
export function remoteDefaultBranch(folder: string): string {
  return (
    git(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ??
    ["main", "master"].find((name) => git(folder, "rev-parse", "--verify", `refs/heads/${name}`)) ??
    git(folder, "symbolic-ref", "--short", "HEAD") ??
    "main"
  );
}
