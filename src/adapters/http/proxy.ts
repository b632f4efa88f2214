// Chooses the proxy for an address from the environment, by the rules of the GitHub Actions runner.

import { unescape as percentDecode } from "node:querystring";
import { WatchdogError } from "../../model/errors.js";
import { parseWebUrl } from "../../text/url.js";
import type { Environment } from "../host/run.js";
import { basicAuthorization } from "./basic-auth.js";

export interface ProxySetting {
  /** The variable that names the proxy. Messages show this, because the address may hold a password. */
  variable: string;
  origin: string;
  /** The value of the `proxy-authorization` header. */
  authorization?: string;
}

/** `URL` has already put an IP address into its shortest form. A connection to 0.0.0.0 or :: stays on this machine too. */
const THIS_MACHINE = /^(?:localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

/** The lower-case name wins. */
function readVariable(env: Environment, name: string): { variable: string; value: string } | undefined {
  return [name, name.toUpperCase()]
    .map((variable) => ({ variable, value: env[variable]?.trim() ?? "" }))
    .find(({ value }) => value !== "");
}

/** Whether one entry of NO_PROXY covers the address. */
function isCoveredBy(entry: string, { hostname, port, protocol }: URL): boolean {
  if (hostname === `[${entry}]`) return true;
  const [, host = entry, onlyPort] = /^(.+):(\d+)$/.exec(entry) ?? [];
  if (onlyPort && onlyPort !== (port || (protocol === "https:" ? "443" : "80"))) return false;
  if (/^[*.]/.test(host)) return hostname.endsWith(host.replace(/^\*/, ""));
  return hostname === host || hostname.endsWith(`.${host}`);
}

/** Returns `undefined` for a direct connection. Throws if the variable that applies is not a proxy's address. */
export function proxyFor(url: URL, env: Environment): ProxySetting | undefined {
  const bypassed =
    readVariable(env, "no_proxy")
      ?.value.toLowerCase()
      .match(/[^,\s]+/g) ?? [];
  if (THIS_MACHINE.test(url.hostname) || bypassed.some((entry) => isCoveredBy(entry, url))) return undefined;
  const forScheme = readVariable(env, `${url.protocol.slice(0, -1)}_proxy`);
  const setting = forScheme ?? readVariable(env, "all_proxy");
  if (!setting) return undefined;

  const { variable, value } = setting;
  if (/^socks\w*:\/\//i.test(value)) {
    // The runner does not read ALL_PROXY, so a SOCKS proxy there was set for other programs.
    if (!forScheme) return undefined;
    throw new WatchdogError(`${variable} names a SOCKS proxy, which is not supported. Set it to an HTTP proxy.`);
  }
  const proxy = parseWebUrl(value.includes("://") ? value : `http://${value}`);
  // An unescaped / or # in the credentials ends the host early, which would make a part of them the proxy's name.
  if (!proxy || `${proxy.pathname}${proxy.search}${proxy.hash}`.includes("@"))
    throw new WatchdogError(
      `${variable} is not a proxy's address. Write it as http://HOST:PORT or http://NAME:PASSWORD@HOST:PORT, with any of / \\ ? # in the name or the password percent-encoded.`,
    );
  const credentials = percentDecode(`${proxy.username}:${proxy.password}`);
  const authorization = credentials === ":" ? undefined : basicAuthorization(credentials);
  return { variable, origin: proxy.origin, authorization };
}
