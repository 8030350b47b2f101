import type { Choice } from "@/lib/contracts/action";
import type { Anchor } from "@/lib/contracts/brief";
import type { Criterion } from "@/lib/contracts/query";
import type { MemoryEvent } from "@/lib/memory/events";
import type { Artist } from "@/lib/music/artist";
import { allOf } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { add, nameOf } from "@/lib/query/criterion";
import { genresOfSeed } from "@/lib/query/kinds";
import { editsOfFlow } from "@/lib/query/wishes";
import type { TurnRun } from "../turn-run";
import { describeMissing, findAnchors, LOOK_UP_MS } from "./anchors";
import { deadEnd, type Reply, reply } from "./move";
import { NOTHING_TO_POINT_AT } from "./replies";

const LISTED = 3;
const UNANSWERABLE = new Map<string | undefined, string>([
  [
    "lyric",
    "I cannot search lyrics. Give me the artist, a guess at the title or what the song is about, and I will look.",
  ],
  ["difference", "I cannot explain how they differ, but I can play you either. Which shall it be?"],
  ["playlist", "The playlist panel lists all its tracks. I cannot answer questions about it."],
]);
const UNRECORDED = new Map<string | undefined, string>([
  ["meaning", "what a song means"],
  ["credits", "who wrote, played on or produced a record"],
  ["tracklist", "all that is on an album"],
]);

/** Answers "what genre is this?" from the sources' facts. */
export async function identify(fact: string | undefined, subjects: Criterion[], run: TurnRun): Promise<Reply> {
  const refusal = UNANSWERABLE.get(fact);
  if (refusal) return deadEnd(refusal);
  const lacking = UNRECORDED.get(fact);
  if (lacking) run.notes.add(`My sources do not say ${lacking}. This is what they have.`);
  if (subjects.length === 0) return deadEnd(NOTHING_TO_POINT_AT);
  const { vocabulary } = run.deps;
  const asked = subjects.slice(0, LISTED).map((subject): Criterion => ({ ...subject, op: "near" }));
  const { found, ...unfound } = await findAnchors(asked, run);
  const anchors = [...found.values()];
  const [first] = anchors;
  if (!first) return deadEnd(describeMissing(unfound, vocabulary));
  if (unfound.missing.length > 0) run.notes.add(describeMissing(unfound, vocabulary));

  const paragraphs = anchors.map(async (anchor, index) => {
    const isIntroduced = anchors.slice(0, index).some(({ artist }) => artist.id === anchor.artist.id);
    return [...filing(anchor, vocabulary), ...(isIntroduced ? [] : await portrait(anchor.artist, run))].join(" ");
  });
  return reply((await Promise.all(paragraphs)).join("\n\n"), {
    choices: choicesFor(first, vocabulary),
    events: anchors.length === 1 ? [focusOn(first)] : [],
  });
}

/** So that "they" and "her" in the next message mean whoever this one was about. */
function focusOn({ criterion: { track }, artist }: Anchor): MemoryEvent {
  return track ? { type: "refer", trackId: track.id } : { type: "discuss", artist: artist.name };
}

function filing(anchor: Anchor, vocabulary: Vocabulary): string[] {
  const { criterion, tracks } = anchor;
  const [track] = tracks;
  const subject = nameOf(criterion, vocabulary);
  const genres = vocabulary
    .narrowest(genresOfSeed(anchor))
    .slice(-LISTED)
    .toReversed()
    .map((genre) => vocabulary.label("genre", genre));
  const album = track?.album && track.album !== track.title && criterion.field === "track" ? `, on ${track.album}` : "";
  return [
    genres.length > 0 ? `File ${subject} under ${allOf(genres)}.` : `No source gives a genre for ${subject}.`,
    ...(track?.year ? [`It came out in ${track.year}${album}.`] : []),
  ];
}

async function portrait(artist: Artist, run: TurnRun): Promise<string[]> {
  const { catalog, vocabulary } = run.deps;
  let kin: string[] = [];
  await run.searchWithin(LOOK_UP_MS, async (context) => {
    const kindred = (await catalog.source.similarArtists?.(artist, context)) ?? [];
    kin = kindred.slice(0, LISTED).map(({ item }) => item.name);
  });
  const home = vocabulary.placeOf([artist.country]);
  const deeds = [
    ...(home ? [`came out of ${vocabulary.label("place", home.name)}`] : []),
    ...(artist.sound ? [`made a name with ${artist.sound}`] : []),
  ];
  return [
    ...(deeds.length > 0 ? [`${artist.name} ${allOf(deeds)}.`] : []),
    ...(kin.length > 0 ? [`Closest kin: ${allOf(kin)}.`] : []),
  ];
}

function choicesFor(anchor: Anchor, vocabulary: Vocabulary): Choice[] {
  const { field, value } = anchor.criterion;
  const alike: Choice = {
    label: "Find me more like it",
    action: { type: "edit", edits: [...editsOfFlow("new"), add(field, "near", value)] },
  };
  const genre = genresOfSeed(anchor).findLast((name) => vocabulary.find("genre", name));
  if (!genre) return [alike];
  const label = `More ${vocabulary.label("genre", genre)}`;
  return [alike, { label, action: { type: "recipe", prompt: "genre", values: { genre } } }];
}
