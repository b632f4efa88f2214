// Imitates Forgejo with a proxy in front of real Gitea. It allows only Forgejo's routes, and applies known differences.
import { expect, inject, onTestFinished } from "vitest";
import { type Incoming, serve } from "../server.js";
import { FORGEJO_16_ROUTES, FORGEJO_ROUTES } from "./forgejo-routes.js";

/**
 * Returns the request's key in `routes`, and throws if Forgejo lacks the route or a parameter.
 * A path with one leading slash is relative to the repository, and a path with two is relative to the API root.
 */
function matchRoute({ method, url }: Incoming, routes: object) {
  const path = url.pathname.replace(/^\/api\/v1/, "/").replace(/^\/\/repos\/[^/]+\/[^/]+/, "");
  const pattern = (route: string) =>
    route
      .replaceAll(".", "\\.")
      .replace(/\{(?:filepath|branch|ref)\}$/, ".+")
      .replace(/\{\w+\}/g, "[^/]+");
  const route = Object.keys(routes).find((name) => new RegExp(`^${pattern(name)}$`).test(`${method} ${path}`));
  if (!route) throw new Error(`Forgejo has no ${method} ${path}`);
  for (const name of url.searchParams.keys())
    if (!routes[route].includes(name)) throw new Error(`Forgejo's ${route} has no ${name}`);
  return route;
}

const skippedAsSuccess = (row) =>
  row.status === "skipped" ? { ...row, status: "success", description: "Has been skipped" } : row;

/** Rewrites Gitea's replies on the routes where Forgejo is known to answer differently. */
const translations = (version: number) => ({
  // The two slashes mark a path that is relative to the API root.
  "GET //version": () => ({ version: `${version}.0.1+gitea-1.22.0` }),
  "GET /commits/{ref}/status": (reply) => ({ ...reply, statuses: reply.statuses?.map(skippedAsSuccess) ?? null }),
  "GET /commits/{ref}/statuses": (rows) => rows.map(skippedAsSuccess),
  "GET /actions/artifacts": ({ artifacts }) =>
    artifacts.reverse().map(({ workflow_run, ...rest }) => ({ ...rest, run_id: workflow_run.id })),
  "GET /actions/runs/{run_id}/artifacts": ({ artifacts }) => artifacts.reverse(),
  "GET /actions/runs/{run_id}": ({ id, path, event, head_branch, status }) => {
    return {
      id,
      // Forgejo has no webhook name for a manual or scheduled run, so only `trigger_event` names those.
      event: ["workflow_dispatch", "schedule"].includes(event) ? "" : event,
      trigger_event: event,
      status,
      workflow_id: path.replace(/@.*/, ""),
      prettyref: head_branch ?? "#1",
      is_fork_pull_request: false,
    };
  },
});

/** Returns the proxy's API root. The test fails at its end if it used a route or parameter that Forgejo lacks. */
export async function forgejoFacade(version: number) {
  const routes = { ...FORGEJO_ROUTES, ...(version >= 16 && FORGEJO_16_ROUTES) };
  const facade = await serve(async (request) => {
    const { method, url, headers, body } = request;
    const route = matchRoute(request, routes);
    const reply = await fetch(inject("gitea").url + url.pathname + url.search, {
      method,
      headers: {
        "content-type": "application/json",
        ...(headers.authorization && { authorization: headers.authorization }),
      },
      body: body.length > 0 ? body : undefined,
    });
    const replyHeaders = Object.fromEntries(
      [...reply.headers].filter(([name]) => ["content-type", "x-total-count"].includes(name)),
    );
    const translate = reply.ok && translations(version)[route];
    if (translate) return { status: reply.status, headers: replyHeaders, json: translate(await reply.json()) };
    return { status: reply.status, headers: replyHeaders, bytes: new Uint8Array(await reply.arrayBuffer()) };
  });
  onTestFinished(async () => {
    await facade.close();
    expect(facade.errors).toEqual([]);
  });
  return `${facade.url}/api/v1`;
}
