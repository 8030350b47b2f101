import { createContext, use, useEffect } from "react";
import { type LiveTurn, resumeTurn, retryTurn, sendTurn, stopTurn, useLiveTurn } from "@/components/api/live-turns";
import { rateTrack, reportPlay } from "@/components/api/sessions";
import { withTurn } from "@/components/api/turn-stream";
import { toastError } from "@/components/api/use-task";
import { useWithPlaying } from "@/components/player/player";
import type { Action } from "@/lib/contracts/action";
import type { TurnRequest } from "@/lib/contracts/api";
import type { PagedSession } from "@/lib/contracts/paged-session";
import type { Rating } from "@/lib/contracts/query";
import type { Turn } from "@/lib/contracts/turn";

const RECONNECT_MS = 2000;

/** A session as it stands on screen, and all that a listener can do with it. */
export type Conversation = {
  session: PagedSession;
  /** The stored turns and the one that is streaming. */
  turns: Turn[];
  live: LiveTurn | undefined;
  /** The latest turn that had tracks. */
  latestAnswer: Turn | undefined;
  /** The turn whose chips and dials are in force. */
  inForce: Turn | undefined;
  busy: boolean;
  send(request: TurnRequest): void;
  act(action: Action): void;
  /** Null unless a turn is running. */
  stop: (() => void) | null;
  rate(trackId: string, rating: Rating): void;
  played(trackId: string): void;
};

export const ConversationContext = createContext<Conversation | null>(null);

export function useConversation(): Conversation {
  const conversation = use(ConversationContext);
  if (!conversation) throw new Error("useConversation needs a ConversationContext above it.");
  return conversation;
}

export function useConversationOf(session: PagedSession): Conversation {
  const { id, owned } = session;
  const live = useLiveTurn(id);
  const withPlaying = useWithPlaying();
  const turns = live?.turn ? withTurn(session.turns, live.turn) : session.turns;
  const running = owned ? turns.find(({ status }) => status === "running") : undefined;
  const cutOff = Boolean(live?.turn && live.problem && !live.refused);

  useEffect(() => {
    if (running && !live) resumeTurn(id, running);
  }, [id, running, live]);

  useEffect(() => {
    if (!cutOff) return;
    const timer = setInterval(() => retryTurn(id), RECONNECT_MS);
    return () => clearInterval(timer);
  }, [id, cutOff]);

  return {
    session,
    turns,
    live,
    latestAnswer: turns.findLast(({ tracks }) => tracks.length > 0),
    inForce: turns.findLast(({ status, query, chips }) => status === "done" && (query !== null || chips.length > 0)),
    busy: running !== undefined || live?.problem === null,
    send: (request) => sendTurn(id, withPlaying(request)),
    act: (action) => sendTurn(id, { action }),
    stop: running ? () => stopTurn(id, running.id).catch(toastError) : null,
    rate: (trackId, rating) => rateTrack(session, trackId, rating).catch(toastError),
    played: (trackId) => owned && reportPlay(id, trackId).catch(toastError),
  };
}
