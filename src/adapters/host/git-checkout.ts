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
  if (!hostname || !repository) return undefined;
  return { webRoot: protocol.startsWith("http") ? origin + prefix : `https://${hostname}`, repository };
}

export function findCheckout(cwd: string): Checkout | undefined {
  const git = (...args: string[]): string | undefined => {
    try {
      return execFileSync("git", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
    } catch {
      return undefined;
    }
  };
  const folder = git("rev-parse", "--show-toplevel");
  if (!folder) return undefined;
  const address =
    git("remote", "get-url", "origin") ?? git("ls-remote", "--get-url", git("remote")?.split("\n")[0] || "origin");
  return { folder, remote: address ? parseRemote(address) : undefined };
}
