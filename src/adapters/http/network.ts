// Sends one request over the real network, directly or through the proxy that the environment names.
import { once } from "../../model/collections.js";
import type { Fetch } from "./transport.js";

/** undici is loaded at the first request, because a check of only files or tmux sends no request. */
const loadClient = once(() => import("./undici-client.js"));

export const networkFetch: Fetch = async (url, init) => (await loadClient()).sendRequest(url, init);
