// Starts Debian's Squid on loopback, with the rules that its package comes with.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { scratch } from "./run.js";
import { serve } from "./server.js";

const [BINARY, STOCK_CONFIG] = ["/usr/sbin/squid", "/etc/squid/squid.conf"];

function requireAccount({ name, password }, file: string) {
  writeFileSync(file, `${name}:${execFileSync("openssl", ["passwd", "-apr1", password])}`);
  return `auth_param basic program /usr/lib/squid/basic_ncsa_auth ${file}
acl signed_in proxy_auth REQUIRED
http_access deny !signed_in
`;
}

/**
 * Only Squid resolves `names`, all to 127.0.0.1. `requests` gives its log, as lines of "METHOD HOST STATUS".
 * With `account`, one rule is added, which requires that name and password.
 */
export async function startSquid(names: string[], account?: { name: string; password: string }) {
  expect(existsSync(BINARY), "this test needs Squid: apt-get install squid").toBe(true);
  const placeholder = await serve(() => ({ status: 404 }));
  await placeholder.close();
  const { url } = placeholder;
  const folder = scratch();
  // Started by root, Squid becomes the user "proxy" before it opens its logs.
  chmodSync(folder, 0o777);
  const at = (name: string) => join(folder, name);
  writeFileSync(at("hosts"), `127.0.0.1 ${names.join(" ")}\n`);
  // These lines say where Squid listens and keeps its files. None changes what it allows.
  const ownLines = `
http_port ${new URL(url).host}
hosts_file ${at("hosts")}
logformat short %rm %>rd %>Hs
access_log stdio:${at("access.log")} short
cache_log ${at("cache.log")}
coredump_dir ${folder}
pid_filename none
netdb_filename none
pinger_enable off
dns_nameservers 127.0.0.1
visible_hostname squid.test
`;
  const stockLines = readFileSync(STOCK_CONFIG, "utf8").replace(/^(?:http_port|coredump_dir) .*/gm, "");
  const signInLines = account ? requireAccount(account, at("passwords")) : "";
  writeFileSync(at("squid.conf"), signInLines + stockLines + ownLines);
  const squid = spawn(BINARY, ["-N", "-d", "1", "-f", at("squid.conf")], {
    env: {},
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  squid.stderr.on("data", (chunk) => (log += chunk));
  onTestFinished(async () => void (squid.kill("SIGKILL") && (await once(squid, "exit"))));
  await expect.poll(() => log, { timeout: 60_000 }).toContain("Accepting HTTP");
  return { url, requests: () => readFileSync(at("access.log"), "utf8").split("\n").filter(Boolean) };
}
