import fc from "fast-check";
import { expect, it } from "vitest";
import { commandsIn } from "../../src/audits/shell/commands.js";
import { redactor, wholeWords } from "../../src/text/redact.js";

const redact = redactor([]);
const SHA = "9f8e7d6c5b4a39281706f5e4d3c2b1a098765432";

/** Where a secret with no shape of its own stands in a command. */
const PLACES = [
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

it.each(PLACES)("hides the secret in %s, and leaves a script that still parses", (place) => {
  const secrets = fc.stringMatching(/^[A-Za-z][A-Za-z0-9]{8,30}7$/);
  const property = fc.property(secrets, (secret) => {
    const safe = redact(`${place.replace("%", secret)} && git push`);
    expect(safe).not.toContain(secret.slice(-7));
    expect(commandsIn(safe).commands.at(-1)).toMatchObject({ program: "git", args: ["push"] });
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
])("knows a %s key by its shape", (prefix) => {
  expect(redact(`Incorrect key ${prefix}${"aB3".repeat(12)}.`)).toBe("Incorrect key [redacted].");
});

it.each(["OPENSSH PRIVATE KEY", "PGP PRIVATE KEY BLOCK"])("hides a whole %s", (kind) => {
  expect(redact(`a -----BEGIN ${kind}-----\nb3Bl\n-----END ${kind}----- z`)).toBe("a [redacted] z");
});

it("hides our own secrets however they are spelled, the longer first", () => {
  const own = redactor(['p@ss/"word"', "abcdefgh", "abcdefgh-and-more"]);
  expect(own('p%40ss%2F%22word%22 p@ss/\\"word\\" abcdefgh-and-more')).toBe("[redacted] [redacted] [redacted]");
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
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is shell
  'GH_TOKEN="${TOKEN}" API_KEY=$(cat key) gh pr list',
  "docker login --password-stdin registry.example",
  "max_tokens=4096 TOKEN_LIMIT=8000 npm_config_registry_mirror=off",
  "Support bearer authentication for hf_hub_download_with_retries",
  "Authorization: required for all routes",
  "if token == expected: sk-learn",
  "SyntaxError: Unexpected token: punc",
  "ses_4f2a9c1b7ffeAbCdEfGh1234 toolu_01A09q90qw90lq917835lq9",
])("leaves %s as it is", (text) => {
  expect(redact(text)).toBe(text);
});

it("hides a secret of many megabytes", () => {
  for (const start of ["token=", 'token="', "sk-"])
    expect(redact(start + "a".repeat(2 ** 24))).toMatch(/^.{0,7}\[redacted\]$/);
});

// Quadratic time on any of these would take hours, far past the test's time limit.
it("gets through a megabyte of each near miss", () => {
  const starts = [
    "://a:",
    "eyJaaaaaaaa-",
    'token="',
    "token: ",
    "mysql ",
    " --a",
    "x-a-",
    "bearer ",
    "A_KEY_",
    "-----BEGIN ",
  ];
  for (const start of starts) expect(redact(`${start.repeat(2 ** 20 / start.length)}\n\nend`)).toMatch(/end$/);
});

it("hides a secret that colours break up, and leaves the colours of any other text", () => {
  const hide = redactor(["our-own-secret"]);
  expect([hide("is our-\x1b[1mown\u200b-secret"), hide("\x1b[1mok")]).toEqual(["is [redacted]", "\x1b[1mok"]);
});

it("cuts between words", () => {
  expect([wholeWords("one two", 7), wholeWords("one,secret two", 7)]).toEqual(["one two", "one,…"]);
});
