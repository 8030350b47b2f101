import type { ExplanationStyle } from "@/lib/contracts/plan";
import { sameName } from "@/lib/music/names";
import { scatter } from "@/lib/music/numbers";
import { allOf, capitalise } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import { energyWord } from "@/lib/query/fields/levels";
import { wants } from "@/lib/query/kinds";
import type { Candidate } from "@/lib/ranking/candidate";
import { isAskedFor } from "@/lib/ranking/gate";
import type { Ranker } from "@/lib/ranking/ranker";
import { answersOf, feelOf, genreOf } from "../wording/talking-points";

const POINTS: Record<ExplanationStyle, number> = { concise: 1, casual: 1, detailed: 3, technical: 2 };
const CASUAL_OPENERS = ["Put this on", "Trust me on this one", "Cue this up"];
/** Genres that cannot stand alone as "sad folk" can. */
const NO_NOUN = /(?:songwriter|classical|industrial|experimental|alternative|electronic|contemporary)$/;

type Names = { artist: string; seed: string };
const KIN_LINES = [
  ({ artist, seed }: Names): string => `From ${seed} it is a short step to ${artist}`,
  ({ artist, seed }: Names): string => `File ${artist} right next to ${seed}`,
  ({ artist, seed }: Names): string => `If you love ${seed}, make time for ${artist}`,
];
/** For an artist who only shares a genre with the seed. */
const NEIGHBOUR_LINES = [
  ({ artist, seed }: Names): string => `Same territory as ${seed}, by way of ${artist}`,
  ({ artist, seed }: Names): string => `You would find ${artist} on the same shelf as ${seed}`,
];
/** Each speaks of the artist at large, since a track may be nothing like their usual sound. */
const ARTIST_LINES = [
  (artist: string, sound: string): string => `You go to ${artist} for ${sound}.`,
  (artist: string, sound: string): string => `${artist} made a name with ${sound}.`,
  (artist: string, sound: string): string => `${artist} usually means ${sound}.`,
  (artist: string, sound: string): string => `The calling card of ${artist}: ${sound}.`,
];

/** What the listener has read by the time they come to a pick: this answer's earlier picks, and the last answer. */
type Read = { earlier: Candidate[]; lastAnswer: Track[]; message: string };

/** Why this track, for this request, from the sources' facts alone. It avoids repeating what has just been read. */
export function reasonFor(candidate: Candidate, { earlier, lastAnswer, message }: Read, ranker: Ranker): string {
  const { track } = candidate;
  const variant = earlier.length + Math.floor(scatter(ranker.seed + message) * ARTIST_LINES.length);
  const isTheirs = ({ artistId }: Track): boolean => artistId === track.artistId;
  const isBack = lastAnswer.some(isTheirs);
  // An artist who needs no introduction leaves room for the album.
  const description = describe(candidate, { variant, namesAlbum: isBack || variant % 2 === 1 }, ranker);
  return [
    isAskedFor(track, ranker.brief) && "You asked for this one.",
    withPoints(description, freshPoints(candidate, earlier, ranker)),
    !earlier.some((other) => isTheirs(other.track)) &&
      introduce(candidate, isBack ? null : track.sound, variant, ranker),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A point is made once or twice in an answer, not under every track. */
function freshPoints(candidate: Candidate, earlier: Candidate[], ranker: Ranker): string[] {
  const most = POINTS[ranker.plan.explanation];
  const said = earlier.flatMap((other, position) => pointsOf(other, position, ranker).slice(0, most));
  return pointsOf(candidate, earlier.length, ranker)
    .filter((point, index) => said.filter((other) => other === point).length < (index === 0 ? 2 : 1))
    .slice(0, most);
}

/** Leaves out what the title or the description's genre says already: "it brings in the funk" of a funk track. */
function pointsOf(candidate: Candidate, position: number, ranker: Ranker): string[] {
  const { track } = candidate;
  const genre = genreOf(candidate, ranker);
  const isKnown = (point: string): boolean =>
    point.includes(`“${track.title}”`) || (genre !== undefined && point.includes(` the ${genre} `));
  return answersOf(candidate, ranker, position).filter((point) => !isKnown(point));
}

/** A plain point that says what the track is joins the description: "sad folk from 1971, a song about home". */
function withPoints(description: string, points: string[]): string {
  const joined = points.findLast((point) => point.startsWith("is ") && !point.includes(","));
  const others = points.filter((point) => point !== joined);
  const opening = joined ? `${description}, ${joined.slice("is ".length)}.` : `${description}.`;
  return others.length > 0 ? `${opening} It ${allOf(others)}.` : opening;
}

function describe(
  candidate: Candidate,
  { variant, namesAlbum }: { variant: number; namesAlbum: boolean },
  ranker: Ranker,
): string {
  const { track } = candidate;
  const style = ranker.plan.explanation;
  const genre = genreOf(candidate, ranker)?.replace(NO_NOUN, "$& music") ?? "music";
  const sound = [feelOf(candidate, ranker).join(", "), genre].filter(Boolean).join(" ");
  const dated = track.year === null ? sound : `${sound} from ${track.year}`;
  const album = albumOf(track);
  if (dated === "music") return album === null ? `A track by ${track.artist}` : `From ${album}`;
  if (style === "casual") return `${CASUAL_OPENERS[variant % CASUAL_OPENERS.length]}: ${dated}`;
  if (style === "technical") return capitalise([dated, makeUpOf(track, ranker)].filter(Boolean).join(": "));
  if (album === null || !(namesAlbum || style === "detailed")) return capitalise(dated);
  return `From ${album}${track.year === null ? "" : ` (${track.year})`}: ${sound}`;
}

function albumOf({ album, title, artist }: Track): string | null {
  if (album === null || album === title) return null;
  return sameName(album, artist) ? "the self-titled album" : album;
}

/** Pace and voice. A wish about either has a point of its own. */
function makeUpOf({ energy, moods, instrumental, voice }: Track, { brief }: Ranker): string {
  const hasPacePoint = wants(brief, "energy") || wants(brief, "activity");
  const pace = energy === null || moods.length === 0 || hasPacePoint ? [] : [energyWord(energy)];
  if (brief.criteria.some(({ field }) => field === "voice")) return allOf(pace);
  if (instrumental) return allOf([...pace, "instrumental"]);
  return [...pace, ...(voice ? [`with ${voice} vocals`] : [])].join(", ");
}

function introduce(
  { track, kin }: Candidate,
  sound: string | null,
  variant: number,
  { brief }: Ranker,
): string | false {
  const { artist } = track;
  const seed = brief.anchors.find((anchor) => anchor.artist.name === kin?.seed)?.artist;
  const sharesGenre = track.genres.slice(1).some((genre) => seed?.genres.includes(genre));
  const lines = kin?.stated ? KIN_LINES : sharesGenre ? NEIGHBOUR_LINES : [];
  const link = kin && lines[variant % lines.length]?.({ artist, seed: kin.seed });
  if (link) return `${link}${sound ? `: ${sound}` : ""}.`;
  return sound !== null && (ARTIST_LINES[variant % ARTIST_LINES.length]?.(artist, sound) ?? false);
}
