import type { CallToolResult } from "@modelcontextprotocol/server";
import type { App } from "../app";
import { type Refusal, refusalFor } from "../refusal";

export type Caller = {
  app: App;
  /** Asked at every call, since a token can be revoked while a connection lasts. */
  identify(): Promise<string>;
  /** Holds a debate to the same limit as on the web. Like any command, stdio has none. */
  countTurn?(): Promise<Refusal | null>;
};

/** A tool's result for this caller. Of a failure the host is told what a browser would be. */
export async function answer(
  { app, identify }: Caller,
  work: (listenerId: string) => Promise<CallToolResult>,
): Promise<CallToolResult> {
  try {
    return await work(await identify());
  } catch (error) {
    const refusal = refusalFor(error);
    if (refusal.status >= 500) app.log.error({ err: error }, "MCP call failed");
    return { isError: true, content: [{ type: "text", text: refusal.message }] };
  }
}
