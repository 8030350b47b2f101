import { setImmediate } from "node:timers/promises";
import type { Dependencies } from "@/lib/agents/dependencies";
import { runTurn } from "@/lib/agents/workflow";
import type { TurnRequest } from "@/lib/contracts/api";
import { playlistOf } from "@/lib/contracts/playlist";
import { type Turn, turnSchema } from "@/lib/contracts/turn";
import type { LiveMemory } from "@/lib/memory/memory";
import type { Database } from "@/lib/store/database";
import { readHistory } from "@/lib/store/listeners";
import { recall } from "@/lib/store/remembering";
import type { SessionRef } from "@/lib/store/sessions";
import { finishTurn, type Outcome } from "@/lib/store/turns";
import type { Log } from "../log";
import { readPlaylistBasis } from "../playlist-basis";
import { failed, stopped } from "./endings";
import type { LiveTurn } from "./live-turn";
import { playingTrack } from "./playing";

export type Services = {
  database: Database;
  depsFor(listenerId: string): Promise<Dependencies>;
  log: Log;
  seed: string | null;
};
export type Job = { session: SessionRef; request: TurnRequest; live: LiveTurn; awaitEarlierTurns(): Promise<void> };

/** Takes an accepted turn to its end and stores it. It never rejects: every failure becomes the turn's status. */
export async function execute(services: Services, job: Job): Promise<{ turn: Turn; stored: boolean }> {
  const { session, live } = job;
  const log = services.log.child({ sessionId: session.id, turnId: live.turn.id });
  try {
    const outcome = await debate({ ...services, log }, job).catch((error: unknown) => cutShort(live, error, log));
    await finishTurn(services.database, session, outcome);
    const { status, tracks, usage } = outcome.turn;
    log.info({ status, tracks: tracks.length, ...usage, fallback: outcome.trace?.fallback }, "turn finished");
    return { turn: outcome.turn, stored: true };
  } catch (error) {
    log.error({ err: error }, "turn not stored");
    return { turn: failed(live.turn, error), stored: false };
  }
}

let lastTick: Promise<void> = Promise.resolve();

/**
 * Lets the accepted turn reach the client before the search takes the thread. Each turn starts in a round of the event
 * loop of its own, because Node accepts one connection a round, and a round of many searches would starve newcomers.
 */
function ownTick(): Promise<void> {
  lastTick = lastTick.then(() => setImmediate());
  return lastTick;
}

async function debate({ database, depsFor, log, seed }: Services, job: Job): Promise<Outcome> {
  const { session, request, live } = job;
  await ownTick();
  await job.awaitEarlierTurns();
  live.signal.throwIfAborted();
  const { memory: stored, profile } = await recall(database, session.id);
  const memory: LiveMemory = { ...stored, playing: await playingTrack(database, session, request.playing) };
  const current = await depsFor(session.listenerId);
  const result = await runTurn(current, {
    turn: live.turn,
    request,
    memory,
    profile,
    loadHistory: () => readHistory(database, session.listenerId),
    loadPlaylist: async () =>
      playlistOf(await readPlaylistBasis({ database, vocabulary: current.vocabulary }, session)),
    seed: seed ?? session.id,
    signal: live.signal,
    emit: (event) => live.emit(event),
    report: (error) => log.error({ err: error }, "turn survived an error"),
  });
  // Stored as it is, one malformed turn would make its whole session unreadable.
  return { ...result, turn: turnSchema.parse(result.turn) };
}

function cutShort(live: LiveTurn, error: unknown, log: Log): Outcome {
  const turn = { ...live.turn, usage: { ...live.turn.usage, ms: Date.now() - Date.parse(live.turn.createdAt) } };
  if (live.signal.aborted) return { turn: stopped(turn), trace: null, events: [] };
  log.error({ err: error }, "turn failed");
  return { turn: failed(turn, error), trace: null, events: [] };
}
