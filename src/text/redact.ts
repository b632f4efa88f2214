const HIDDEN = "[redacted]";
const SHORTEST_SECRET = 8;

const TOKENS = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/g,
  /(?:gh[pousr]_|github_pat_|glpat-|npm_|xox[abeprs]-)[\w-]{16,}/g,
  /\b(?:sk-|[sr]k_(?:live|test)_|hf_)[\w-]{20,}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /\bAIza[\w-]{30,}/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
];

/** Secrets known only by what stands before them, which is group 1 and is kept. */
const INTRODUCED = [
  /(:\/\/)[^\s/@]{1,512}(?=@)/g,
  /(\b(?:bearer|authorization["']?\s{0,3}[:=]\s{0,3}["']?(?:token|basic))\s{1,3})[\w.~+/=-]{8,}/gi,
  /((?:password|passwd|secret|token|(?:api|access|private)[_-]?key|[?&]sig(?:nature)?)["']?(?:=|\s{0,3}[:=]\s{0,3}["']))[^\s"'&]{4,}/gi,
  /((?:password|passwd|secret|token|(?:api|access|private)[_-]?key)\s{0,3}[:=]\s{1,3})(?=[^\s"'&]{0,64}\d)[^\s"'&]{8,}/gi,
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g,
];

export type Redact = (text: string) => string;

/** Hides `secrets` themselves, and anything shaped like a credential. */
export function redactor(secrets: (string | undefined)[]): Redact {
  const known = secrets.filter((secret): secret is string => (secret?.length ?? 0) >= SHORTEST_SECRET);
  return (text) => {
    let safe = text;
    for (const secret of known) safe = safe.replaceAll(secret, HIDDEN);
    for (const pattern of TOKENS) safe = safe.replace(pattern, HIDDEN);
    for (const pattern of INTRODUCED) safe = safe.replace(pattern, `$1${HIDDEN}`);
    return safe;
  };
}
