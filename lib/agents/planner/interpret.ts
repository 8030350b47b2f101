import type { Memory } from "@/lib/contracts/memory";
import type { Add } from "@/lib/contracts/query";
import { makeUnderstanding, type Understanding } from "@/lib/contracts/understanding";
import { latestAnswer, recentTracks } from "@/lib/memory/memory";
import { allOf } from "@/lib/music/prose";
import { draftOf } from "@/lib/query/apply";
import { isName } from "@/lib/query/kinds";
import { addOfWish, likeTrack } from "@/lib/query/wishes";
import { editsOf } from "@/lib/understanding/edits";
import { addsOfEntities } from "@/lib/understanding/entity-edits";
import { pointedAt } from "@/lib/understanding/references/meanings";
import type { TurnInput } from "../dependencies";
import type { TurnRun } from "../turn-run";
import { moveOfAction } from "./action-move";
import { LOOK_UP_MS } from "./anchors";
import { asRecognised } from "./hints";
import { identify } from "./identify";
import { moveOfMessage, wordsFor } from "./message-move";
import type { Move, Reply } from "./move";
import { type Reading, read, unread } from "./reading";

const LINKS_FOLLOWED = 3;

/** Works out what the listener means, whether they typed it or pressed a button. */
export async function interpret(input: TurnInput, run: TurnRun): Promise<Reading & { move: Move }> {
  const { request, memory, profile } = input;
  const { action, text = "" } = request;
  const { vocabulary } = run.deps;
  if (action) {
    const intent = action.type === "undo" || action.type === "start-over" ? action.type : "recommend";
    const understanding = makeUnderstanding({ intent, flow: action.type === "wish" ? action.flow : "narrow" });
    return { ...unread(understanding), move: await moveOfAction(action, input, run.deps) };
  }

  const reading = await read(text, memory, run);
  const { understanding } = reading;
  const linked = await followLinks(understanding.preferences.links.slice(0, LINKS_FOLLOWED), run);
  const words =
    understanding.intent === "identify"
      ? await identify(
          understanding.fact,
          subjectsOf(understanding, linked, memory).map((own) => draftOf(own, recentTracks(memory))),
          run,
        )
      : wordsFor(understanding, memory, profile, vocabulary);
  const said = editsOf(understanding, linked, memory);
  noteUnsought(understanding, words, run);
  const edits = words ? said : await asRecognised(said, text, reading, run.deps);
  return { ...reading, move: moveOfMessage(understanding, edits, words, memory, vocabulary) };
}

/** A question, or an edit that words cannot make, searches for nothing. A model does not tell its subject from a wish. */
function noteUnsought({ intent, entities, by }: Understanding, words: Reply | null, run: TurnRun): void {
  const wishes = entities.flatMap(({ role, text }) => (role === "want" ? `“${text}”` : []));
  if (words && by === "rules" && ["explain", "identify", "edit"].includes(intent) && wishes.length > 0)
    run.notes.add(`I did not search for ${allOf(wishes)}. Ask for that on its own.`);
}

/** What a question is about: all that it names, links or points at, or else the latest answer. */
function subjectsOf(understanding: Understanding, linked: Add[], memory: Memory): Add[] {
  const pointed = pointedAt(understanding.references, memory).map(likeTrack);
  const subjects = [...addsOfEntities(understanding).filter(isName), ...linked, ...pointed];
  return subjects.length > 0 ? subjects : latestAnswer(memory).map(likeTrack);
}

async function followLinks(links: string[], run: TurnRun): Promise<Add[]> {
  if (links.length === 0) return [];
  const seeds = new Map<string, Add>();
  await run.searchWithin(LOOK_UP_MS, (context) =>
    Promise.all(
      links.map(async (link) => {
        const named = await run.attempt(() => run.deps.resolveLink?.(link, context), context);
        if (named)
          seeds.set(
            link,
            addOfWish({ type: named.type, value: named.name, role: "like", artist: named.artist ?? undefined }),
          );
      }),
    ),
  );
  if (links.some((link) => !seeds.has(link))) {
    const which = links.length === 1 ? "that link" : "every link";
    run.notes.add(`I could not tell what ${which} points to. Type the artist and title instead.`);
  }
  return links.flatMap((link) => seeds.get(link) ?? []);
}
