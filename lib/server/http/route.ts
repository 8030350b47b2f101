import type { ZodType } from "zod";
import type { App } from "../app";
import { refusalFor } from "../refusal";
import { serverApp } from "../server-app";
import type { Access, Call } from "./access";
import { checked, readJson } from "./input";
import type { LimitName } from "./limits";
import { refuseForeign } from "./origin";
import { API_HEADERS } from "./safety-headers";

type RouteSpec<Granted, Body, Query> = {
  access: Access<Granted>;
  limit?: LimitName;
  body?: ZodType<Body>;
  query?: ZodType<Query>;
};
type Handler<Granted, Body, Query> = (call: Call & Granted & { body: Body; query: Query }) => Promise<Response>;
export type Route = (request: Request, context: { params: Promise<Call["params"]> }) => Promise<Response>;

/** What every API route does before and after its own work. None can leave out who may call it. */
export function route<Granted, Body = undefined, Query = undefined>(
  spec: RouteSpec<Granted, Body, Query>,
  handle: Handler<Granted, Body, Query>,
): Route {
  async function answer(call: Call): Promise<Response> {
    const { app, request } = call;
    const refusal = refuseForeign(request, app.settings) ?? (await app.limits.count(request, spec.limit ?? "general"));
    if (refusal) throw refusal;
    const granted = await spec.access(call).catch(async (error: unknown) => {
      if (refusalFor(error).code === "unauthorized") await app.limits.noteUnauthorized(request);
      throw error;
    });
    const query = spec.query && checked(spec.query, Object.fromEntries(new URL(request.url).searchParams));
    const body = spec.body && checked(spec.body, await readJson(request));
    return handle({ ...call, ...granted, body: body as Body, query: query as Query });
  }

  return async (request, context) => {
    const startedAt = performance.now();
    const app = await serverApp();
    const headers = new Headers(API_HEADERS);
    const call = { app, request, params: await context.params, headers };
    const response = await answer(call).catch((error: unknown) => errorResponse(app, request, error));
    for (const [name, value] of headers) response.headers.set(name, value);
    const ms = Math.round(performance.now() - startedAt);
    app.log.debug({ ...labelOf(request), status: response.status, ms }, "request");
    return response;
  };
}

export function noContent(): Response {
  return new Response(null, { status: 204 });
}

function errorResponse(app: App, request: Request, error: unknown): Response {
  const refusal = refusalFor(error);
  if (refusal.status >= 500 && !request.signal.aborted)
    app.log.error({ ...labelOf(request), err: error }, "request failed");
  return refusal.toResponse();
}

function labelOf(request: Request): { method: string; path: string } {
  return { method: request.method, path: new URL(request.url).pathname };
}
