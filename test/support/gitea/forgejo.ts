import { expect, inject, onTestFinished } from "vitest";
import { type Incoming, serve } from "../server.js";
import { FORGEJO_16_ROUTES, FORGEJO_ROUTES } from "./forgejo-routes.js";

function routeOf({ method, url }: Incoming, routes: object) {
  const path = url.pathname.replace(/^\/api\/v1/, "/").replace(/^\/\/repos\/[^/]+\/[^/]+/, "");
  const pattern = (route: string) => route.replace(/\{(?:filepath|branch|ref)\}$/, ".+").replace(/\{\w+\}/g, "[^/]+");
  const route = Object.keys(routes).find((one) => new RegExp(`^${pattern(one)}$`).test(`${method} ${path}`));
  if (!route) throw new Error(`Forgejo has no ${method} ${path}`);
  for (const name of url.searchParams.keys())
    if (!routes[route].includes(name)) throw new Error(`Forgejo's ${route} has no ${name}`);
  return route;
}

const noSkipped = (row) =>
  row.status === "skipped" ? { ...row, status: "success", description: "Has been skipped" } : row;

/** Where Forgejo is known to answer otherwise than Gitea. */
const translations = (version: number) => ({
  "GET //version": () => ({ version: `${version}.0.1+gitea-1.22.0` }),
  "GET /commits/{ref}/status": (reply) => ({ ...reply, statuses: reply.statuses?.map(noSkipped) ?? null }),
  "GET /commits/{ref}/statuses": (rows) => rows.map(noSkipped),
  "GET /actions/artifacts": ({ artifacts }) =>
    artifacts.reverse().map(({ workflow_run, ...rest }) => ({ ...rest, run_id: workflow_run.id })),
  "GET /actions/runs/{run_id}": ({ id, path, event, head_branch, status }) => {
    return {
      id,
      event,
      status,
      workflow_id: path.replace(/@.*/, ""),
      prettyref: head_branch ?? "#1",
      is_fork_pull_request: false,
    };
  },
});

/** Stands in for Forgejo, which cannot be installed here: real Gitea, behind Forgejo's routes and known differences. */
export async function forgejoFacade(version: number) {
  const routes = { ...FORGEJO_ROUTES, ...(version >= 16 && FORGEJO_16_ROUTES) };
  const facade = await serve(async (request) => {
    const { method, url, headers, body } = request;
    const route = routeOf(request, routes);
    const reply = await fetch(inject("gitea").url + url.pathname + url.search, {
      method,
      headers: {
        "content-type": "application/json",
        ...(headers.authorization && { authorization: headers.authorization }),
      },
      body: body.length > 0 ? body : undefined,
    });
    const kept = Object.fromEntries(
      [...reply.headers].filter(([name]) => ["content-type", "x-total-count"].includes(name)),
    );
    const translate = reply.ok && translations(version)[route];
    if (translate) return { status: reply.status, headers: kept, json: translate(await reply.json()) };
    return { status: reply.status, headers: kept, bytes: new Uint8Array(await reply.arrayBuffer()) };
  });
  onTestFinished(async () => {
    await facade.close();
    expect(facade.errors).toEqual([]);
  });
  return `${facade.url}/api/v1`;
}
