import type { Choice } from "@/lib/contracts/action";
import type { Anchor } from "@/lib/contracts/brief";
import type { Wish } from "@/lib/contracts/wish";
import { nameOfWish } from "@/lib/memory/chips";
import { allOf, describeWork } from "@/lib/music/prose";
import { genresOfSeed } from "../evidence/target";
import type { TurnRun } from "../turn-run";
import { findAnchors, LOOK_UP_MS } from "./anchors";
import { type Reply, reply } from "./move";
import { NOTHING_TO_POINT_AT } from "./replies";

const LISTED = 3;

/** Answers "what genre is this?" from the sources' facts. */
export async function identify(subjects: Wish[], run: TurnRun): Promise<Reply> {
  const { anchors, missing } = await findAnchors(subjects.slice(0, LISTED), run);
  const { vocabulary } = run.parts;
  const [first] = anchors;
  if (!first) {
    const names = allOf(missing.map((wish) => nameOfWish(wish, vocabulary)));
    return reply(
      missing.length > 0 ? `I could not find ${names} in my sources, so I cannot say.` : NOTHING_TO_POINT_AT,
    );
  }
  const genre = genresOfSeed(first).findLast((name) => vocabulary.find("genre", name));
  const choices: Choice[] = [
    {
      label: "Find me more like it",
      action: {
        type: "wish",
        flow: "new",
        wishes: [{ type: first.wish.type, value: first.wish.value, artist: first.wish.artist, role: "like" }],
      },
    },
    ...(genre
      ? [
          {
            label: `More ${vocabulary.label("genre", genre)}`,
            action: { type: "recipe", prompt: "genre", values: { genre } },
          } as const,
        ]
      : []),
  ];
  return reply((await Promise.all(anchors.map((anchor) => describe(anchor, run)))).join("\n\n"), { choices });
}

async function describe(anchor: Anchor, run: TurnRun): Promise<string> {
  const { wish, artist, tracks } = anchor;
  const { catalog, vocabulary } = run.parts;
  const [track] = tracks;
  const genres = genresOfSeed(anchor)
    .slice(-LISTED)
    .toReversed()
    .map((genre) => vocabulary.label("genre", genre));
  let kin: string[] = [];
  await run.searchWithin(LOOK_UP_MS, async (context) => {
    const kindred = (await catalog.source.similarArtists?.(artist, context)) ?? [];
    kin = kindred.slice(0, LISTED).map(({ item }) => item.name);
  });
  const subject = track ? describeWork({ title: wish.value, artist: artist.name }) : artist.name;
  return [
    genres.length > 0 ? `File ${subject} under ${allOf(genres)}.` : `No source gives a genre for ${subject}.`,
    track?.year && `It came out in ${track.year}${track.album && wish.type === "track" ? `, on ${track.album}` : ""}.`,
    artist.sound && `${artist.name} made a name with ${artist.sound}.`,
    kin.length > 0 && `Closest kin: ${allOf(kin)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
