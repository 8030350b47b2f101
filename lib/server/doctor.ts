import { z } from "zod";
import type { Model } from "@/lib/llm/model";
import type { Check } from "@/lib/sources/live";
import { SourceError, standaloneContext } from "@/lib/sources/source";
import { openApp } from "./app";
import type { Settings } from "./settings";

/** `detail` says what was seen, or the cause and the cure. */
export type Finding = { part: string; state: "ok" | "off" | "failed"; detail: string };

const WAIT_MS = 10_000;
const NO_MODEL = "Rules decide. For a model, set GOOGLE_GENERATIVE_AI_API_KEY or LLM_BASE_URL.";
const NO_LASTFM = "Optional. For more similar artists and tags, set LASTFM_API_KEY. Its owner needs Last.fm Pro.";
const NO_CONTACT = "ListenBrainz and MusicBrainz ask for one. Set SOURCES_CONTACT to your email or web address.";

/** Makes a real call to the model and to each configured service. */
export async function examine(settings: Settings): Promise<Finding[]> {
  // Embeddings would start a download, or spend quota, that this command does not wait for.
  const app = await openApp({ ...settings, embeddings: "off" });
  try {
    const { catalog, model } = await app.deps();
    const [tracks, artists] = [catalog.size.tracks, catalog.size.artists].map((count) => count.toLocaleString("en"));
    return [
      { part: "Catalogue", state: "ok", detail: `${tracks} tracks by ${artists} artists.` },
      ...(await Promise.all([examineModel(model), ...app.live.checks.map(examineService)])),
      ...unsetIn(settings),
    ];
  } finally {
    await app.close();
  }
}

function unsetIn({ lastfmKey, sources, sourcesContact }: Settings): Finding[] {
  const findings: (Finding | false)[] = [
    !lastfmKey && { part: "Last.fm", state: "off", detail: NO_LASTFM },
    sources.includes("listenbrainz") && !sourcesContact && { part: "Contact", state: "off", detail: NO_CONTACT },
  ];
  return findings.filter((finding) => finding !== false);
}

async function examineModel(model: Model | null): Promise<Finding> {
  const part = "Model";
  if (!model) return { part, state: "off", detail: NO_MODEL };
  const answer = await model.ask({
    caller: "planner",
    system: "You are checking a connection.",
    prompt: "Name one genre of music.",
    schema: z.object({ genre: z.string() }),
    signal: new AbortController().signal,
  });
  return answer.ok
    ? { part, state: "ok", detail: `${model.name} answered.` }
    : { part, state: "failed", detail: answer.cause };
}

async function examineService({ label: part, run }: Check): Promise<Finding> {
  const startedAt = Date.now();
  try {
    return (await run(standaloneContext(WAIT_MS)))
      ? { part, state: "ok", detail: `Answered in ${Date.now() - startedAt} ms.` }
      : { part, state: "failed", detail: "It answered, but found nothing. Check its base URL, if one is set." };
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return { part, state: "failed", detail: error.message };
  }
}
