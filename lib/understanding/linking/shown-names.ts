import type { Memory } from "@/lib/contracts/memory";
import { recentTracks } from "@/lib/memory/memory";
import { nameKey, sameName } from "@/lib/music/names";
import { FAMOUS } from "@/lib/music/popularity";
import type { Gazetteer, KnownWork } from "@/lib/sources/gazetteer";

/** What is on screen is well known to the listener, whichever source it came from. */
export function withShownNames(gazetteer: Gazetteer, memory: Memory): Gazetteer {
  const shown = recentTracks(memory).toReversed();
  if (shown.length === 0) return gazetteer;
  const artists = new Map(
    shown.flatMap(({ credits }) => credits.map((name) => [nameKey(name), { name, popularity: FAMOUS }])),
  );
  const works = new Map(
    shown.map(({ title, artist }): [string, KnownWork] => [
      nameKey(title),
      { type: "track", title, artist, popularity: FAMOUS },
    ]),
  );
  return {
    ...gazetteer,
    artist: (name) => artists.get(nameKey(name)) ?? gazetteer.artist(name),
    works: (title, artist) => {
      const work = works.get(nameKey(title));
      return work && (!artist || sameName(artist, work.artist)) ? [work] : gazetteer.works(title, artist);
    },
  };
}
