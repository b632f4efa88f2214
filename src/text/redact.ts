// Removes secrets from text before it is stored, posted or printed.
export const REDACTED = "[redacted]";
const MIN_SECRET_LENGTH = 8;

// Every pattern here takes linear time: a repeat that can fail is bounded, or cannot start again inside its own run.
// Only a plain `*` or `+` on one class is left unbounded: any other repeat overflows the stack on megabytes.

/** Credentials that can be recognised by their own shape. */
const TOKEN_PATTERNS = [
  /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----|$)/g,
  // GitHub's installation tokens are `ghs_APPID_JWT`, so they run on over two dots.
  /gh[pousr]_[\w-]{16}[\w-]*(?:\.[\w-]+){0,2}/g,
  /(?:github_pat_|gl(?:pat|rt|dt)-|xox[abeprs]-|AGE-SECRET-KEY-)[\w-]{16}[\w-]*/g,
  /npm_[A-Za-z\d]{16}[A-Za-z\d]*/g,
  /\b(?:sk-|[sr]k_(?:live|test)_|GOCSPX-|pypi-AgE)[\w-]{20}[\w-]*/g,
  /\b(?:hf_|gsk_|xai-|pplx-|r8_|csk-|fw_|sk_|whsec_|do[opr]_v1_|lin_api_|tvly-)[A-Za-z\d]{20}[\w-]*/g,
  /\b(?:nvapi-|tgp_v1_|xapp-\d-|ya29\.|AIza|ABSK)[\w+/=-]{30}[\w+/=-]*/g,
  /\bSG\.[\w-]{22}\.[\w-]{43}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*/g,
];

const WORD_OR_NUMBER = /^(?:[A-Z]?[a-z]{1,15}\d{0,2}|[A-Z]{1,5}|\d{1,8})$/;
const MAX_NAME_LENGTH = 255;

/**
 * True for a name that only starts as a key does, such as the branch `sk-1041-fix-the-login-redirect`. A key has a
 * random part, which is too long or too mixed for a word or a number.
 */
function isPlainName(token: string): boolean {
  return token.length <= MAX_NAME_LENGTH && token.split(/[_.-]+/).every((part) => !part || WORD_OR_NUMBER.test(part));
}

/** Names of fields and variables that hold a secret. */
const SECRET_NAME =
  /(?:pass(?:word|wd|phrase)|secret|token|credentials?|(?:api|access|private|secret|auth|account|signing|encryption|master|license|subscription)[_-]?key|api key(?: provided)?)/
    .source;
/** More endings that mark a secret. They count only in upper case, since in prose they are ordinary words. */
const SECRET_SUFFIX =
  /(?:_(?:KEY|PAT|PASS|PWD|AUTH|DSN)|(?:TOKEN|SECRET|PASSWORD|_KEY)_(?!FILE|PATH|URL|NAME|ID|LIMIT|TTL)[A-Z\d_]{1,20})/
    .source;
const QUOTE = /\\{0,3}["']/.source;
/** Skips `$VARIABLE`, `$(command)` and text that is already redacted, none of which is a secret. */
const NO_REFERENCE = /(?!\$[({]|\$[A-Z_]{2,40}(?!\w)|\[redacted\])/.source;
/** An unquoted value. It stops before the quote or operator that ends it, so that a redacted script still parses. */
const UNQUOTED_VALUE = `${NO_REFERENCE}(?:[^\\s"'&;)\\\\\`]|[;)](?=\\w)|\\\\(?![\\\\"'\\sn])){1,65536}\\w*`;
const HAS_DIGIT = /(?=[^\s"'&]{0,64}\d)(?=[^\s"'&]{8})/.source;

/** Patterns for the value that follows `start`: in either kind of quotes, or unquoted if it matches the lookahead `test`. */
function valueAfter(start: string, flags: string, test = ""): RegExp[] {
  return [
    new RegExp(
      `(${start}\\\\{0,3}")${NO_REFERENCE}(?!\\s)(?:[^"\\\\\\n]|\\\\[^"\\\\\\n]){1,4096}(?=\\\\{0,3}")`,
      flags,
    ),
    new RegExp(`(${start}')${NO_REFERENCE}(?!\\s)[^'\\n]{1,4096}(?=')`, flags),
    new RegExp(`(${start}(?:${QUOTE}|${test}))${UNQUOTED_VALUE}`, flags),
  ];
}

/** Programs that take a password after a one-letter flag. */
const SHORT_FLAGS = [
  ["(?:mysql\\w{0,5}|mariadb)", "-p"],
  ["(?:docker|podman|helm registry) login", "-p ?"],
  ["tea logins? add", "-t "],
  ["redis-cli", "-a "],
]
  .map(([program, flag]) => `\\b${program}\\b[^\\n;|&]{0,200}? ${flag}`)
  .join("|");
const AUTHORIZATION = `authorization(?:${QUOTE})?\\s{0,3}[:=]\\s{0,3}(?:${QUOTE})?`;
const USER_FLAG = `\\s(?:-[a-zA-Z]{0,4}u ?|--(?:user|auth)[ =])(?:${QUOTE})?`;

/** Secrets that are recognised only by the text before them. That text is group 1, and is kept. */
const CONTEXT_PATTERNS = [
  // URLs
  /(:\/\/)(?!git@)(?:[^\s/"']{1,512}|[\w.-]{1,64}:(?!\d{1,5}\/)[^\s@"':]{1,256})(?=@)/g,
  new RegExp(`([?&](?:sig|key|auth|[a-z-]{0,8}signature)=)${UNQUOTED_VALUE}`, "gi"),
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot|hc-ping\.com\/)[\w/:-]+/g,
  // Headers
  /(\bbearer\s{1,3})(?=[\w.~+/=-]{20}|[\w.~+/=-]{0,19}[\d_-])[\w.~+/=-]{8}[\w.~+/=-]*/gi,
  new RegExp(
    `(${AUTHORIZATION}(?:(?:bearer|token|basic|bot|(?:api)?key)\\s{1,3}|${HAS_DIGIT}))${UNQUOTED_VALUE}`,
    "gi",
  ),
  /(\bcookie: {0,3})(?=[\w.-]{1,64}=)[^"'\\\n]+/gi,
  new RegExp(`((?:\\bx-[a-z-]{0,30}(?:key|token|secret|auth)|private-token|api-key): {0,3})${UNQUOTED_VALUE}`, "gi"),
  // Variables and fields
  ...valueAfter(`${SECRET_NAME}=(?!=)`, "gi"),
  ...valueAfter(`${SECRET_NAME}(?:${QUOTE})?\\s{0,3}(?::=?|=>?)\\s{0,3}`, "gi", HAS_DIGIT),
  ...valueAfter(`${SECRET_SUFFIX}=(?!=)`, "g"),
  // Flags
  ...valueAfter(`\\s--(?:(?!no-)[a-z-]{0,30}${SECRET_NAME}|oauth2-bearer) {1,3}(?!-)`, "gi", "(?=\\S{6})"),
  ...valueAfter(`(?:${SHORT_FLAGS}|\\bsshpass -p ?)`, "g"),
  new RegExp(`(${USER_FLAG}[\\w.@$-]{1,64}:)(?!\\d{1,5}\\b|//)${UNQUOTED_VALUE}`, "g"),
];

/** Colour codes (raw or JSON-escaped) and invisible characters, which can split a secret that still shows in one piece. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it finds
const INVISIBLE = /(?:\x1b|\\u001b)\[[0-?]{0,40}[@-~]|\p{Cf}/gu;

export type Redact = (text: string) => string;

/** The redactor hides `secrets`, also when URL-encoded or JSON-escaped, and anything shaped like a credential. */
export function createRedactor(secrets: (string | undefined)[]): Redact {
  const spellings = secrets
    .filter((secret): secret is string => (secret?.length ?? 0) >= MIN_SECRET_LENGTH)
    .flatMap((secret) => {
      const encoded = new URLSearchParams({ "": secret }).toString().slice(1);
      return [secret, encoded, encoded.replaceAll("+", "%20"), JSON.stringify(secret).slice(1, -1)];
    })
    .sort((a, b) => b.length - a.length);
  const uniqueSpellings = new Set(spellings);
  const hide: Redact = (text) => {
    let safe = text;
    for (const secret of uniqueSpellings) safe = safe.replaceAll(secret, REDACTED);
    for (const pattern of TOKEN_PATTERNS)
      safe = safe.replace(pattern, (token) => (isPlainName(token) ? token : REDACTED));
    for (const pattern of CONTEXT_PATTERNS) safe = safe.replace(pattern, `$1${REDACTED}`);
    return safe;
  };
  return (text) => {
    // Colours are kept only in text that holds no secret once they are removed.
    const visible = text.replace(INVISIBLE, "");
    const safe = hide(visible);
    return safe !== visible || visible === text ? safe : hide(text);
  };
}

/** Shortens text that is not yet redacted. It drops the word at the cut, since half a secret would not be recognised. */
export function cutAtWord(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/(?<![^\s,;"'])[^\s,;"']*$/, "")}…`;
}

/** Copies plain data (objects, lists and primitives), with each of its strings redacted. */
export function redactDeep<T>(data: T, redact: Redact): T {
  if (typeof data === "string") return redact(data) as T;
  if (Array.isArray(data)) return data.map((item) => redactDeep(item, redact)) as T;
  if (typeof data !== "object" || data === null) return data;
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, redactDeep(value, redact)])) as T;
}
