// Says where a setting goes that was written in the config, but is a flag, an input or a secret.
import { OPTIONS, type OptionName, type OptionRow } from "./option-table.js";

/** The variable from which the CLI takes each secret. */
const VARIABLES: Partial<Record<OptionName, string>> = {
  token: "WATCHDOG_TOKEN",
  "opencode-password": "OPENCODE_SERVER_PASSWORD",
  "webhook-url": "WATCHDOG_WEBHOOK_URL",
  "heartbeat-url": "WATCHDOG_HEARTBEAT_URL",
};

export function adviceOnOption(key: string): string | undefined {
  const typed = key.toLowerCase().replace(/[_-]/g, "");
  const name = (Object.keys(OPTIONS) as OptionName[]).find((one) =>
    [typed, `${typed}url`].includes(one.replaceAll("-", "")),
  );
  if (!name) return undefined;
  const { cli, action }: OptionRow = OPTIONS[name];
  const places = [
    VARIABLES[name] && `the variable ${VARIABLES[name]}`,
    cli && `--${name}`,
    action && `the action's input ${name}`,
  ];
  return `That is not set in the config${VARIABLES[name] ? ", since it is a secret" : ""}. Use ${places.filter(Boolean).join(" or ")}.`;
}
