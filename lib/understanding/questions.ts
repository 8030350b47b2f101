import type { Choice } from "@/lib/contracts/action";
import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { latestAnswer } from "@/lib/memory/memory";
import { nameKey } from "@/lib/music/names";
import { describeWork } from "@/lib/music/prose";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import { hasTopic, lacksTarget } from "./intent";

type Question = NonNullable<Understanding["question"]>;

export const NOTHING_TO_GO_ON =
  "I could not find an artist, song, genre, mood or occasion in that. Name one, even roughly, and I will take it from there.";
export const OTHER_LANGUAGE =
  "On my own I read English, and simple Spanish, Portuguese, French, German and Italian. Other languages need a language model. An artist's name alone works in any script.";

const MOST_CHOICES = 4;
/** As many as a button's action may carry. */
const MOST_WISHES = 12;
/** Namesake songs are a real doubt only when their artists are about as well known as each other. */
const EVEN_FAME = 0.05;

/** The message as it stands, or a short question in its place when an answer would be a guess. */
export function withQuestion(understanding: Understanding, memory: Memory, gazetteer: Gazetteer): Understanding {
  const { intent } = understanding;
  // "More" after a request that found nothing still means that request.
  const isRetry = intent === "recommend" && memory.answers.length === 0 && hasTopic(memory);
  const question =
    lacksTarget(understanding, intent) && !isRetry
      ? whichTrack(understanding, memory)
      : intent === "recommend"
        ? whoseSong(understanding, gazetteer)
        : null;
  return question ? { ...understanding, intent: "clarify", question } : understanding;
}

function whichTrack({ intent, references }: Understanding, memory: Memory): Question {
  const shown = latestAnswer(memory);
  if (shown.length === 0) return { text: "Which song do you mean? Tell me its artist and title.", choices: [] };
  if (intent !== "recommend" || references.some(({ stance }) => stance === "avoid-artist"))
    return { text: "Which track do you mean? Tell me its number or its artist.", choices: [] };
  const choices = shown.map(
    (track): Choice => ({ label: describeWork(track), action: { type: "more-like", trackId: track.id } }),
  );
  return { text: "Which track do you mean?", choices: choices.slice(0, MOST_CHOICES) };
}

function whoseSong({ entities, flow }: Understanding, gazetteer: Gazetteer): Question | null {
  const [work, ...others] = entities.filter(isName);
  if (work?.type !== "track" || work.role === "avoid" || others.length > 0) return null;
  const songs = gazetteer.works(work.value).filter(({ type }) => type === "track");
  const fame = songs[0]?.popularity ?? 0;
  const even = songs.filter(({ popularity }) => fame - (popularity ?? 0) <= EVEN_FAME);
  const rivals = [...new Map(even.map((song) => [nameKey(song.artist), song])).values()];
  if (rivals.length < 2) return null;
  const rest = entities
    .filter((entity) => entity !== work)
    .map(({ type, value, role, years }) => ({ type, value, role, years }));
  const choices = rivals.slice(0, MOST_CHOICES).map((song): Choice => {
    const wish = { type: work.type, value: song.title, role: work.role, artist: song.artist };
    return { label: describeWork(song), action: { type: "wish", flow, wishes: [wish, ...rest].slice(0, MOST_WISHES) } };
  });
  return { text: `Whose “${work.value}” do you mean?`, choices };
}
