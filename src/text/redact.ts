const HIDDEN = "[redacted]";
const SHORTEST_SECRET = 8;

// Each pattern takes linear time: a repeat that can fail is bounded, or cannot start again inside its own run.
// Only a plain `*` or `+` on one class is left unbounded: any other repeat overflows the stack on megabytes.

const TOKENS = [
  /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----|$)/g,
  /(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-|xox[abeprs]-|AGE-SECRET-KEY-)[\w-]{16}[\w-]*/g,
  /npm_[A-Za-z\d]{16}[A-Za-z\d]*/g,
  /\b(?:sk-|[sr]k_(?:live|test)_|GOCSPX-|pypi-AgE)[\w-]{20}[\w-]*/g,
  /\b(?:hf_|gsk_|xai-|pplx-|r8_|csk-|fw_|sk_|whsec_|do[opr]_v1_|lin_api_|tvly-)[A-Za-z\d]{20}[\w-]*/g,
  /\b(?:nvapi-|tgp_v1_|xapp-\d-|ya29\.|AIza|ABSK)[\w+/=-]{30}[\w+/=-]*/g,
  /\bSG\.[\w-]{22}\.[\w-]{43}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*/g,
];

const NAME =
  /(?:pass(?:word|wd|phrase)|secret|token|credentials?|(?:api|access|private|secret|auth|account|signing|encryption|master|license|subscription)[_-]?key|api key(?: provided)?)/
    .source;
/** In capitals, a variable's name says "secret" in more ways than a word in prose does. */
const VARIABLE =
  /(?:_(?:KEY|PAT|PASS|PWD|AUTH|DSN)|(?:TOKEN|SECRET|PASSWORD|_KEY)_(?!FILE|PATH|URL|NAME|ID|LIMIT|TTL)[A-Z\d_]{1,20})/
    .source;
const QUOTE = /\\{0,3}["']/.source;
/** Naming a variable or a command gives nothing away, and nor does what was hidden before. */
const NO_REFERENCE = /(?!\$[({]|\$[A-Z_]{2,40}(?!\w)|\[redacted\])/.source;
/** Stops short of the quote or operator that ends it, so that a script stays a script. */
const BARE = `${NO_REFERENCE}(?:[^\\s"'&;)\\\\\`]|[;)](?=\\w)|\\\\(?![\\\\"'\\sn])){1,65536}\\w*`;
const HAS_DIGIT = /(?=[^\s"'&]{0,64}\d)(?=[^\s"'&]{8})/.source;

/** Patterns for the value after `start`, in quotes or, if it passes `test`, without them. */
function valueAfter(start: string, flags: string, test = ""): RegExp[] {
  return [
    new RegExp(
      `(${start}\\\\{0,3}")${NO_REFERENCE}(?!\\s)(?:[^"\\\\\\n]|\\\\[^"\\\\\\n]){1,4096}(?=\\\\{0,3}")`,
      flags,
    ),
    new RegExp(`(${start}')${NO_REFERENCE}(?!\\s)[^'\\n]{1,4096}(?=')`, flags),
    new RegExp(`(${start}(?:${QUOTE}|${test}))${BARE}`, flags),
  ];
}

/** Programs that take a password after a single letter. */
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

/** Secrets known only by what stands before them, which is group 1 and is kept. */
const INTRODUCED = [
  // URLs
  /(:\/\/)(?!git@)(?:[^\s/"']{1,512}|[\w.-]{1,64}:(?!\d{1,5}\/)[^\s@"':]{1,256})(?=@)/g,
  new RegExp(`([?&](?:sig|key|auth|[a-z-]{0,8}signature)=)${BARE}`, "gi"),
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot|hc-ping\.com\/)[\w/:-]+/g,
  // Headers
  /(\bbearer\s{1,3})(?=[\w.~+/=-]{20}|[\w.~+/=-]{0,19}[\d_-])[\w.~+/=-]{8}[\w.~+/=-]*/gi,
  new RegExp(`(${AUTHORIZATION}(?:(?:bearer|token|basic|bot|(?:api)?key)\\s{1,3}|${HAS_DIGIT}))${BARE}`, "gi"),
  /(\bcookie: {0,3})(?=[\w.-]{1,64}=)[^"'\\\n]+/gi,
  new RegExp(`((?:\\bx-[a-z-]{0,30}(?:key|token|secret|auth)|private-token|api-key): {0,3})${BARE}`, "gi"),
  // Variables and fields
  ...valueAfter(`${NAME}=(?!=)`, "gi"),
  ...valueAfter(`${NAME}(?:${QUOTE})?\\s{0,3}(?::=?|=>?)\\s{0,3}`, "gi", HAS_DIGIT),
  ...valueAfter(`${VARIABLE}=(?!=)`, "g"),
  // Flags
  ...valueAfter(`\\s--(?:(?!no-)[a-z-]{0,30}${NAME}|oauth2-bearer) {1,3}(?!-)`, "gi", "(?=\\S{6})"),
  ...valueAfter(`(?:${SHORT_FLAGS}|\\bsshpass -p ?)`, "g"),
  new RegExp(`(${USER_FLAG}[\\w.@$-]{1,64}:)(?!\\d{1,5}\\b|//)${BARE}`, "g"),
];

/** Colours and invisible characters, which can stand inside a secret that is shown whole. Also as JSON spells them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it finds
const UNSEEN = /(?:\x1b|\\u001b)\[[0-?]{0,40}[@-~]|\p{Cf}/gu;

export type Redact = (text: string) => string;

/** Hides `secrets` themselves, as they are and as a URL or JSON spells them, and anything shaped like a credential. */
export function redactor(secrets: (string | undefined)[]): Redact {
  const known = secrets
    .filter((secret): secret is string => (secret?.length ?? 0) >= SHORTEST_SECRET)
    .flatMap((secret) => [
      secret,
      new URLSearchParams({ "": secret }).toString().slice(1),
      JSON.stringify(secret).slice(1, -1),
    ])
    .sort((a, b) => b.length - a.length);
  const spellings = new Set(known);
  const hide: Redact = (text) => {
    let safe = text;
    for (const secret of spellings) safe = safe.replaceAll(secret, HIDDEN);
    for (const pattern of TOKENS) safe = safe.replace(pattern, HIDDEN);
    for (const pattern of INTRODUCED) safe = safe.replace(pattern, `$1${HIDDEN}`);
    return safe;
  };
  return (text) => {
    const shown = text.replace(UNSEEN, "");
    const safe = hide(shown);
    return safe !== shown || shown === text ? safe : hide(text);
  };
}

/** For a cut that must come before redaction. It drops the word that it falls in, as half a secret is not recognised. */
export function wholeWords(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/(?<![^\s,;"'])[^\s,;"']*$/, "")}…`;
}

/** A copy of plain JSON, with each of its strings redacted. */
export function withoutSecrets<T extends object>(data: T, redact: Redact): T {
  return JSON.parse(JSON.stringify(data, (_, value) => (typeof value === "string" ? redact(value) : value)));
}
