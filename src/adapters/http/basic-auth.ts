// Builds the value of an `authorization` or `proxy-authorization` header for basic authentication.

/** `credentials` is `NAME:PASSWORD`. */
export function basicAuthorization(credentials: string): string {
  return `Basic ${Buffer.from(credentials).toString("base64")}`;
}
