import fc from "fast-check";
import { expect, it } from "vitest";
import { parseShell } from "../../src/analysis/shell/parse.js";
import { createRedactor, cutAtWord, redactDeep } from "../../src/text/redact.js";
import { JOB_TOKEN } from "../support/github/servers.js";

const redact = createRedactor([]);
const SHA = "9f8e7d6c5b4a39281706f5e4d3c2b1a098765432";

/** Commands in which `%` marks a secret that can be recognised only by the text before it. */
const COMMANDS = [
  'curl -H "Authorization: token %" https://forge.example/api',
  "curl -H 'authorization: Bearer %' x",
  'curl -H "Authorization: Basic %" x',
  'curl -H "Authorization: %" x',
  'curl -H "X-Api-Key: %" x',
  "curl -H x-goog-api-key:% x",
  'curl --header "PRIVATE-TOKEN: %" x',
  'curl -H "Cookie: a=b; session=%" x',
  "curl -u bot:% x",
  "echo Incorrect API key provided: %",
  "curl -sSu 'bot:%' x",
  "curl --user=bot:% x",
  'curl "https://api.example/v1?key=%&page=2"',
  "curl https://forge.example/api?access_token=%",
  `curl -d '{"password": "%"}' x`,
  'curl -d "{\\"client_secret\\":\\"%\\"}" x',
  "git push https://bot:%@forge.example/a/b main",
  "git push https://%@forge.example/a/b main",
  "psql postgres://app:a/b%@db/app",
  "psql postgres://app:a@b%@db/app",
  'git -c http.extraHeader="Authorization: token %" push',
  "FORGEJO_TOKEN=% tea pr ls",
  "export OPENAI_KEY=%; make",
  "export FORGEJO_PAT='%'",
  'DB_PASS="two words %" make',
  "SECRET_KEY_BASE=% rails s",
  "AWS_SECRET_ACCESS_KEY=% aws s3 ls",
  "echo $(PGPASSWORD=% psql)",
  "tea login add --token %",
  "tea login add -n x -t %",
  "deploy --api-key=%",
  'deploy --admin-password "%"',
  "mysql -u root -p% shop",
  "sshpass -p % ssh host",
  "docker login -u bot -p % registry.example",
  "redis-cli -h db -a % ping",
  "echo 'api_key: %' > config.yml",
];

it.each(COMMANDS)("hides the secret in %s, and leaves a script that still parses", (template) => {
  const secrets = fc.stringMatching(/^[A-Za-z][A-Za-z0-9]{8,30}7$/);
  const property = fc.property(secrets, (secret) => {
    const safe = redact(`${template.replace("%", secret)} && git push`);
    expect(safe).not.toContain(secret.slice(-7));
    expect(parseShell(safe).commands.at(-1)).toMatchObject({ program: "git", args: ["push"] });
    expect(redact(safe)).toBe(safe);
  });
  fc.assert(property, { seed: 4, numRuns: 15 });
});

it.each([
  "sk-proj-",
  "sk-ant-api03-",
  "sk-or-v1-",
  "gsk_",
  "xai-",
  "pplx-",
  "r8_",
  "hf_",
  "AIza",
  "nvapi-",
  "ya29.",
  "npm_",
])("recognises a %s key by its shape", (prefix) => {
  expect(redact(`Incorrect key ${prefix}${"aB3".repeat(12)}.`)).toBe("Incorrect key [redacted].");
});

it("takes no random key for a name, even if it has hyphens in it", () => {
  const [hex, base64] = [/^[0-9a-f]{32}$/, /^[A-Za-z0-9]{8}[_-][A-Za-z0-9]{13}$/].map((shape) =>
    fc.stringMatching(shape),
  );
  const keys = [hex, base64, fc.uuid()].flatMap((part) => fc.sample(fc.noBias(part), { seed: 4, numRuns: 300 }));
  expect(keys.filter((key) => redact(`sk-${key}`) !== "[redacted]")).toEqual([]);
  expect(redact("LITELLM_MASTER_KEY=sk-1234-my-own-master-key")).toBe("LITELLM_MASTER_KEY=[redacted]");
});

it.each(["%", "GH_TOKEN=% gh pr list", "Authorization: Bearer %", "The token was %."])(
  "hides the whole of an installation token in %j",
  (text) => expect(redact(text.replace("%", JOB_TOKEN))).toBe(text.replace("%", "[redacted]")),
);

it.each(["OPENSSH PRIVATE KEY", "PGP PRIVATE KEY BLOCK"])("hides a whole %s", (kind) => {
  expect(redact(`a -----BEGIN ${kind}-----\nb3Bl\n-----END ${kind}----- z`)).toBe("a [redacted] z");
});

it("hides the watchdog's own secrets, even URL-encoded or escaped, and all of a secret that starts with another", () => {
  const own = createRedactor(['p@ss/"word"', "abcdefgh", "abcdefgh-and-more"]);
  expect(own('p%40ss%2F%22word%22 p@ss/\\"word\\" abcdefgh-and-more')).toBe("[redacted] [redacted] [redacted]");
  expect(createRedactor(["open sesame"])("open+sesame open%20sesame")).toBe("[redacted] [redacted]");
});

it.each([
  `git push origin ${SHA}:main`,
  `   ${SHA.slice(0, 7)}..0a1b2c3  main -> main`,
  "git push -u origin main:feature",
  "git clone ssh://git@forge.example/a/b",
  "https://registry.example:8080/@scope/name",
  "docker run -u 1000:1000 -p 8080:80 image",
  "mkdir -p src/token && sort -u a:1",
  'curl -H "Authorization: token $FORGEJO_TOKEN" x',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is a shell script
  'GH_TOKEN="${TOKEN}" API_KEY=$(cat key) gh pr list',
  "docker login --password-stdin registry.example",
  "max_tokens=4096 TOKEN_LIMIT=8000 npm_config_registry_mirror=off",
  "Support bearer authentication for hf_hub_download_with_retries",
  "Authorization: required for all routes",
  "if token == expected: sk-learn",
  "cd ../sk-1041-fix-the-login-redirect",
  "git switch -c sk-77-Move-the-API-to-oauth2-tokens",
  "sk-learn-pipeline-for-the-ranker",
  "python highs_and_lows_of_the_year_2026.py",
  "SyntaxError: Unexpected token: punc",
  "ses_4f2a9c1b7ffeAbCdEfGh1234 toolu_01A09q90qw90lq917835lq9",
])("leaves %s as it is", (text) => {
  expect(redact(text)).toBe(text);
});

it("hides a secret that has colour codes inside it, and leaves the colours of any other text", () => {
  const hide = createRedactor(["our-own-secret"]);
  expect([hide("is our-\x1b[1mown\u200b-secret"), hide("\x1b[1mok")]).toEqual(["is [redacted]", "\x1b[1mok"]);
});

it("cuts between words", () => {
  expect([cutAtWord("one two", 7), cutAtWord("one,secret two", 7)]).toEqual(["one two", "one,…"]);
});

it("redacts every string in nested data, and keeps undefined in lists", () => {
  const data = { rows: [undefined, null, 7, { text: "password=hunter2" }] };
  expect(redactDeep(data, redact)).toStrictEqual({ rows: [undefined, null, 7, { text: "password=[redacted]" }] });
});
