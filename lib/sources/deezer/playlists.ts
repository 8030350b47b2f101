import { fold } from "@/lib/music/names";
import type { Track } from "@/lib/music/track";
import { isImitator } from "@/lib/music/versions";
import { distinct, isGenuine } from "../matching";
import type { SearchContext, SoundQuery } from "../source";
import { eraTag, type SearchTag, searchTags } from "../tags";
import type { DeezerClient } from "./client";
import { trackOf } from "./convert";
import type { DeezerPlaylist } from "./replies";

const SEARCHES_PER_TURN = 2;
/** A shorter playlist is a stub; a longer one is a dump that its title no longer describes. */
const LENGTH = { least: 8, most: 400 };

/** Deezer has no tags, so a sound is found through playlists that are named for it, and what is new through its chart. */
export async function tracksBySound(client: DeezerClient, query: SoundQuery, context: SearchContext): Promise<Track[]> {
  const sound = searchTags(query).slice(0, 2);
  const isNew = query.years.some(({ from }) => from >= new Date().getFullYear() - 1);
  if (sound.length === 0 && isNew) return (await client.chart(context, "search")).map((row) => trackOf(row));

  const era = isNew ? { text: "new", facts: {} } : eraTag(query);
  const tags = era ? [...sound.slice(0, 1), era] : sound;
  const words = tags.map(({ text }) => text).join(" ");
  if (!words || !client.withinRation(context, "playlists", words, SEARCHES_PER_TURN)) return [];

  const playlist = bestNamed(await client.searchPlaylists(words, context, "search"), tags);
  if (!playlist) return [];
  const facts = Object.assign({}, ...tagsIn(playlist, tags).map((tag) => tag.facts));
  const rows = await client.playlistTracks(playlist.id, context, "search");
  return distinct(rows.map((row) => trackOf(row, facts)).filter(isGenuine));
}

function bestNamed(playlists: DeezerPlaylist[], tags: SearchTag[]): DeezerPlaylist | undefined {
  const usable = playlists.filter(
    (playlist) =>
      playlist.nb_tracks >= LENGTH.least &&
      playlist.nb_tracks <= LENGTH.most &&
      !isImitator(playlist.title) &&
      tagsIn(playlist, tags.slice(0, 1)).length > 0,
  );
  return usable.sort((a, b) => tagsIn(b, tags).length - tagsIn(a, tags).length)[0];
}

/** Whole words only: "trap" is not "rap". */
function tagsIn({ title }: DeezerPlaylist, tags: SearchTag[]): SearchTag[] {
  const spaced = (text: string): string =>
    ` ${fold(text)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  return tags.filter(({ text }) => spaced(title).includes(spaced(text)));
}
