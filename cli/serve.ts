import { Command } from "commander";
import { PASS_SECONDS, signInLink } from "@/lib/server/admin/passes";
import { serve } from "@/lib/server/serve";
import { readSettings } from "@/lib/server/settings";

export function serveCommand(): Command {
  return new Command("serve").description("serve the app on HOST and PORT (the default)").action(async () => {
    const settings = readSettings();
    // "Every address" is for listening. Not every browser opens it.
    const address = (await serve(settings)).replace(/\/\/(0\.0\.0\.0|\[::\]):/, "//localhost:");
    const deciding = settings.model?.model ?? "rules (set GOOGLE_GENERATIVE_AI_API_KEY to use Gemini)";
    console.log(`BeatDebate is ready at ${address}\nDeciding by ${deciding}\nData in ${settings.home}`);
    console.log(`Admin sign-in, good for ${PASS_SECONDS.link / 60} minutes: ${signInLink(settings, address)}`);
  });
}
