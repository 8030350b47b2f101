import type { ExplanationStyle } from "@/lib/contracts/plan";
import { scatter } from "@/lib/music/numbers";
import { allOf, capitalise } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import type { Candidate } from "../evidence/assess";
import type { Case } from "../evidence/case";
import { energyWord } from "../evidence/facts";
import { isAskedFor } from "../evidence/gate";
import { answersOf, feelOf, genreOf } from "../evidence/talking-points";

const POINTS: Record<ExplanationStyle, number> = { concise: 1, casual: 1, detailed: 3, technical: 2 };
const CASUAL_OPENERS = ["Put this on", "Trust me on this one", "You will want this"];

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
const ARTIST_LINES = [
  (artist: string, sound: string): string => `You go to ${artist} for ${sound}.`,
  (artist: string, sound: string): string => `${artist} made a name with ${sound}.`,
  (artist: string, sound: string): string => `With ${artist} you get ${sound}.`,
];

/** Why this track, for this request, from the sources' facts alone. It avoids repeating what `earlier` picks said. */
export function reasonFor(candidate: Candidate, earlier: Candidate[], brought: Case): string {
  const { track } = candidate;
  const turn = earlier.length + Math.floor(scatter(brought.seed + brought.request) * ARTIST_LINES.length);
  const most = POINTS[brought.plan.explanation];
  // A point is made once or twice in an answer, not under every track.
  const said = earlier.flatMap((other, position) => answersOf(other, brought, position).slice(0, most));
  const points = answersOf(candidate, brought, earlier.length).filter(
    (point, index) => said.filter((other) => other === point).length < (index === 0 ? 2 : 1),
  );
  const isIntroduced = earlier.some((other) => other.track.artistId === track.artistId);
  return [
    isAskedFor(track, brought.brief) && "The one you asked for.",
    describe(track, turn, brought),
    points.length > 0 && `It ${allOf(points.slice(0, most))}.`,
    !isIntroduced && introduce(candidate, turn, brought),
  ]
    .filter(Boolean)
    .join(" ");
}

function describe(track: Track, turn: number, brought: Case): string {
  const style = brought.plan.explanation;
  const feel = feelOf(track, brought);
  const sound = [feel.join(", "), genreOf(track, brought) ?? "music"].filter(Boolean).join(" ");
  const year = track.year === null ? "" : ` from ${track.year}`;
  if (sound === "music" && !year) return track.album === null ? `A track by ${track.artist}.` : `From ${track.album}.`;
  if (style === "casual") return `${CASUAL_OPENERS[turn % CASUAL_OPENERS.length]}: ${sound}${year}.`;
  if (style === "technical") {
    const pace = track.energy === null || track.moods.length === 0 ? [] : [energyWord(track.energy)];
    const makeUp = [
      ...pace,
      ...(track.instrumental ? ["instrumental"] : track.voice ? [`with ${track.voice} vocals`] : []),
    ];
    return `${[capitalise(sound) + year, ...makeUp].join(", ")}.`;
  }
  const namesAlbum = track.album !== null && track.album !== track.title && (style === "detailed" || turn % 2 === 1);
  if (!namesAlbum) return `${capitalise(sound)}${year}.`;
  return `From ${track.album}${track.year === null ? "" : ` (${track.year})`}: ${sound}.`;
}

function introduce({ track, kin }: Candidate, turn: number, { brief }: Case): string | false {
  const { artist, sound } = track;
  const seed = brief.anchors.find((anchor) => anchor.artist.name === kin?.seed)?.artist;
  const sharesGenre = track.genres.slice(1).some((genre) => seed?.genres.includes(genre));
  const lines = kin?.stated ? KIN_LINES : sharesGenre ? NEIGHBOUR_LINES : [];
  const link = kin && lines[turn % lines.length]?.({ artist, seed: kin.seed });
  if (link) return `${link}${sound ? `: ${sound}` : ""}.`;
  return sound !== null && (ARTIST_LINES[turn % ARTIST_LINES.length]?.(artist, sound) ?? false);
}
