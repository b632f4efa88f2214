/** Nothing unless it is an http or https address. */
export function parseWebUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && ["http:", "https:"].includes(url.protocol) ? url : undefined;
}

export function hasCredentials({ username, password }: URL): boolean {
  return Boolean(username || password);
}

/** For paths to be added to: without credentials, a query or a slash at the end. */
export function rootOf({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/+$/, "");
}
