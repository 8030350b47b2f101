import { historySchema } from "@/lib/contracts/memory";
import { type Affinity, historyServiceSchema, type TasteView } from "@/lib/contracts/taste";
import { emptyProfile } from "@/lib/memory/profile";
import { countSongs } from "@/lib/music/heard";
import { nameOf, wishIdOf } from "@/lib/query/criterion";
import { listImports } from "@/lib/store/history";
import { readHistory } from "@/lib/store/listeners";
import { readProfile } from "@/lib/store/profiles";
import type { App } from "../app";

const MOST_PLAYED = 10;

/** A browser that is no listener yet has an empty taste. */
export async function tasteView(app: App, listenerId: string | null): Promise<TasteView> {
  const { vocabulary } = await app.deps();
  const { taste, blocks } = listenerId ? await readProfile(app.database, listenerId) : emptyProfile();
  return {
    affinities: {
      artists: strongestFirst(taste.artists, (name) => name),
      genres: strongestFirst(taste.genres, (name) => vocabulary.label("genre", name)),
      activities: strongestFirst(taste.activities, (name) => vocabulary.label("activity", name)),
    },
    trail: taste.trail.map((point) => ({ ...point, genre: point.genre && vocabulary.label("genre", point.genre) })),
    blocks: blocks.map((block) => ({ id: wishIdOf(block), label: nameOf(block, vocabulary) })),
    history: await historyView(app, listenerId),
  };
}

async function historyView({ database, live }: App, listenerId: string | null): Promise<TasteView["history"]> {
  const { artists, songs } = listenerId ? await readHistory(database, listenerId) : historySchema.parse({});
  return {
    imports: listenerId ? await listImports(database, listenerId) : [],
    artists: artists.length,
    songs: countSongs(songs),
    mostPlayed: artists.slice(0, MOST_PLAYED),
    services: historyServiceSchema.options.filter((service) => live.listening[service]),
  };
}

function strongestFirst(weights: Record<string, number>, labelOf: (name: string) => string): Affinity[] {
  return Object.entries(weights)
    .map(([name, weight]) => ({ name, label: labelOf(name), weight }))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}
