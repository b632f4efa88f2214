export const WEBHOOK_FORMATS = ["json", "slack", "discord", "ntfy"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export interface Message {
  headers: Record<string, string>;
  body: string;
}

/** No error of its names any part of its address. */
export interface Webhook {
  /** The format that its address suggests. */
  format: WebhookFormat;
  post(message: Message): Promise<void>;
}
