import type { ZodType, z } from "zod";
import type { App } from "../app";
import type { REPLIES } from "../openapi/replies";
import { refusalFor } from "../refusal";
import { serverApp } from "../server-app";
import type { Access, Call } from "./call";
import { checked, readJson } from "./input";
import type { LimitName } from "./limits";
import { refuseForeign } from "./origin";
import { API_HEADERS } from "./safety-headers";

type ReplyName = keyof typeof REPLIES;

/** The one definition of a call: what `route` enforces, and what the OpenAPI document says. */
export type RouteSpec<
  Granted = unknown,
  Body = unknown,
  Query = unknown,
  Sent = unknown,
  Reply = ReplyName | undefined,
> = {
  /** The name that a generated client gives the call. */
  id: string;
  summary: string;
  access: Access<Granted>;
  limit?: LimitName;
  query?: ZodType<Query>;
  requestHeaders?: ZodType<Sent>;
  body?: ZodType<Body>;
  /** The body is a file, which the handler reads. */
  upload?: true;
  reply?: Reply;
  /** The media types of replies that have no schema. */
  sends?: string[];
  /** Where it is not 200 with a reply, or 204 with none. */
  status?: number;
};

/** The data of the reply that the spec names, nothing if it names none, or a response of the handler's own making. */
type Answer<Reply> = Reply extends ReplyName
  ? Promise<z.output<(typeof REPLIES)[Reply]> | Response>
  : Promise<void> | Promise<Response>;

export type Route = {
  (request: Request, context: { params: Promise<Call["params"]> }): Promise<Response>;
  spec: RouteSpec;
};

/** What every API route does before and after its own work. None can leave out who may call it. */
export function route<Granted, Body, Query, Sent, Reply extends ReplyName | undefined = undefined>(
  spec: RouteSpec<Granted, Body, Query, Sent, Reply>,
  handle: (call: Call & Granted & { query: Query; requestHeaders: Sent; body: Body }) => Answer<Reply>,
): Route {
  async function answer(call: Call): Promise<Response> {
    const { app, request } = call;
    const refusal = refuseForeign(request, app.settings) ?? (await app.limits.count(request, spec.limit ?? "general"));
    if (refusal) throw refusal;
    const granted = await spec.access(call).catch(async (error: unknown) => {
      if (refusalFor(error).code === "unauthorized") await app.limits.noteUnauthorized(request);
      throw error;
    });
    const { searchParams } = new URL(request.url);
    const result = await handle({
      ...call,
      ...granted,
      query: (spec.query && checked(spec.query, Object.fromEntries(searchParams))) as Query,
      requestHeaders: (spec.requestHeaders &&
        checked(spec.requestHeaders, Object.fromEntries(request.headers))) as Sent,
      body: (spec.body && checked(spec.body, await readJson(request))) as Body,
    });
    if (result instanceof Response) return result;
    const init = { status: statusOf(spec) };
    return spec.reply ? Response.json(result, init) : new Response(null, init);
  }

  async function respond(request: Request, context: Parameters<Route>[1]): Promise<Response> {
    const startedAt = performance.now();
    const app = await serverApp();
    const headers = new Headers(API_HEADERS);
    const call = { app, request, params: await context.params, headers };
    const response = await answer(call).catch((error: unknown) => errorResponse(app, request, error));
    for (const [name, value] of headers) response.headers.set(name, value);
    const ms = Math.round(performance.now() - startedAt);
    app.log.debug({ ...labelOf(request), status: response.status, ms }, "request");
    return response;
  }

  return Object.assign(respond, { spec });
}

export function statusOf({ status, reply, sends }: RouteSpec): number {
  return status ?? (reply || sends ? 200 : 204);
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
