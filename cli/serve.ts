import { once } from "node:events";
import { get } from "node:http";
import { Command } from "commander";
import { INVITATION_DAYS } from "@/lib/contracts/listeners";
import { PASS_SECONDS, signInLink } from "@/lib/server/admin/passes";
import type { ApiMethods } from "@/lib/server/http/unroutable";
import { serve } from "@/lib/server/serve";
import { serverApp } from "@/lib/server/server-app";
import { readSettings } from "@/lib/server/settings";

/** Filled in by the bundler, so that the start need not load every route. */
declare const API_METHODS: ApiMethods;

export function serveCommand(): Command {
  return new Command("serve").description("serve the app on HOST and PORT (the default)").action(async () => {
    const settings = readSettings();
    // "Every address" is for listening. Not every browser opens it.
    const address = (await serve(settings, API_METHODS)).replace(/\/\/(0\.0\.0\.0|\[::\]):/, "//localhost:");
    await firstAnswer(address);
    const deciding = settings.model?.model ?? "rules (set GOOGLE_GENERATIVE_AI_API_KEY to use Gemini)";
    console.log(`BeatDebate is ready at ${address}\nDeciding by ${deciding}\nData in ${settings.home}`);
    console.log(`Admin sign-in, good for ${PASS_SECONDS.link / 60} minutes: ${signInLink(settings, address)}`);
    if (settings.access === "invited") await printInvitation(address);
  });
}

async function printInvitation(address: string): Promise<void> {
  const { invitationLink, START_UP_INVITATION } = await import("@/lib/server/links");
  const { path } = await invitationLink((await serverApp()).database, START_UP_INVITATION);
  console.log(`Invitation for one new listener, good for ${INVITATION_DAYS} days: ${address}${path}`);
  console.log("Open it under the name that they will use. The admin page makes more; ACCESS=open lets anyone in.");
}

/** Next.js opens the database and builds the catalogue in the background, and holds requests back until it has. */
async function firstAnswer(address: string): Promise<void> {
  const [response] = await once(get(`${address}/api/health`, { agent: false }), "response");
  response.resume();
  if (response.statusCode >= 500) throw new Error("BeatDebate could not start. The cause is printed above.");
}
