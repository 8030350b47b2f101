import { distance } from "fastest-levenshtein";
import { append } from "@/lib/music/multimap";
import { nameKey } from "@/lib/music/names";
import { type ArtistEntry, byFame, type CatalogTables } from "./tables";

/** Shorter names are too often one letter away from another word. */
const SHORTEST_FORGIVEN = 5;
/** A near miss more likely means an unknown artist than a misspelt obscure one. */
const POPULARITY = { misspelt: 0.45, misheard: 0.62 };
const MISHEARD = { shortest: 8, mostChanged: 0.34 };
/** Only a hit is taken for a misspelt title, and only a long one: short titles lie too close together. */
const HITS = { artists: 3000, each: 12, shortest: 9 };

/** Whether two keys differ by no more than a slip of the finger. */
export function isTypo(typed: string, known: string): boolean {
  const allowed = typed.length < SHORTEST_FORGIVEN ? 0 : typed.length < 10 ? 1 : 2;
  if (Math.abs(typed.length - known.length) > allowed) return false;
  const changes = distance(typed, known);
  const swapped = changes === 2 && allowed > 0 && [...typed].sort().join() === [...known].sort().join();
  return changes <= allowed || swapped;
}

/** Finds the artist behind a typo ("Procupine Tree") or a name spelt by ear ("Billy Eyelish"). */
export class Spelling {
  private readonly byInitial = new Map<string, { key: string; entry: ArtistEntry }[]>();
  private readonly bySound = new Map<string, { key: string; entry: ArtistEntry }[]>();
  private hits?: { key: string; row: number }[];

  constructor(private readonly tables: CatalogTables) {
    for (const [key, [entry]] of tables.artistsByName) {
      const popularity = entry?.artist.popularity ?? 0;
      if (!entry || (!entry.curated && popularity < POPULARITY.misspelt)) continue;
      append(this.byInitial, key.slice(0, 1) + key.length, { key, entry });
      if (popularity >= POPULARITY.misheard) append(this.bySound, consonantsOf(key), { key, entry });
    }
  }

  nearest(name: string): ArtistEntry | undefined {
    const typed = nameKey(name);
    const alike = [-2, -1, 0, 1, 2].flatMap(
      (more) => this.byInitial.get(typed.slice(0, 1) + (typed.length + more)) ?? [],
    );
    const misheard = typed.length >= MISHEARD.shortest ? (this.bySound.get(consonantsOf(typed)) ?? []) : [];
    return [
      ...alike.filter(({ key }) => isTypo(typed, key)),
      ...misheard.filter(({ key }) => distance(typed, key) <= MISHEARD.mostChanged * typed.length),
    ].sort((a, b) => distance(typed, a.key) - distance(typed, b.key) || byFame(a.entry, b.entry))[0]?.entry;
  }

  /** The row of the song behind a misspelt title: "bohemian rapsody". */
  nearestSong(title: string): number | undefined {
    const { artists, tracks } = this.tables;
    const typed = nameKey(title);
    if (typed.length < HITS.shortest) return undefined;
    this.hits ??= artists
      .filter(({ artist }) => (artist.popularity ?? 0) >= POPULARITY.misspelt)
      .sort(byFame)
      .slice(0, HITS.artists)
      .flatMap(({ rows }) => rows.slice(0, HITS.each).map((row) => ({ key: nameKey(tracks.titles[row] ?? ""), row })));
    return this.hits.find(({ key }) => key[0] === typed[0] && isTypo(typed, key))?.row;
  }
}

function consonantsOf(key: string): string {
  const sounds = key.replace(/ph/g, "f").replace(/[cq]/g, "k").replace(/z/g, "s");
  return (sounds.slice(0, 1) + sounds.slice(1).replace(/[aeiouyh]/g, "")).replace(/(.)\1+/g, "$1");
}
