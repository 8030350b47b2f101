import { ListPlus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { editPlaylist } from "@/components/api/keeping";
import { sessionPath } from "@/components/api/sessions";
import { toastError } from "@/components/api/use-task";
import { useConversation } from "@/components/chat/conversation";
import type { Queue } from "@/components/player/deck";
import { PlayAll } from "@/components/player/play-button";
import { usePlayer } from "@/components/player/player";
import { SourceCredit } from "@/components/tracks/source-credit";
import { Button } from "@/components/ui/button";
import { type ListedTrack, lastRemoved, type PlaylistEdit, playlistOf } from "@/lib/contracts/playlist";
import { MAX_COUNT } from "@/lib/contracts/query";
import { countOf } from "@/lib/music/prose";
import { ExportMenu } from "./export-menu";
import { PlaylistRow } from "./playlist-row";
import { PutBackButton } from "./put-back-button";
import { SortableTracks } from "./sortable-tracks";

/** A long debate has hundreds of tracks, and each row draws a cover. */
const ROWS_AT_ONCE = 100;

export function usePlaylist(): Omit<Queue, "tracks"> & { tracks: ListedTrack[] } {
  const { session } = useConversation();
  return useMemo(
    () => ({ id: session.id, tracks: playlistOf(session), sessionId: session.owned ? session.id : null }),
    [session],
  );
}

export function Playlist(): ReactNode {
  const { session } = useConversation();
  const { hasMedia } = usePlayer();
  const queue = usePlaylist();
  const { tracks } = queue;
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  const listed = tracks.slice(0, rows);
  const edit = (change: PlaylistEdit): void => void editPlaylist(session, change).catch(toastError);

  return (
    <div className="flex h-full flex-col">
      <div className="flex h-bar shrink-0 items-center gap-3 border-b px-5">
        <h2 className="type-title text-xl">Playlist</h2>
        <p className="type-label pt-1 text-muted">{countOf(tracks.length, "track")}</p>
      </div>
      {tracks.length === 0 ? (
        <p className="type-notes flex-1 p-5 text-muted">The judge’s picks gather here as the debate goes on.</p>
      ) : (
        <>
          <div className="flex gap-2 px-5 py-3">
            <ExportMenu path={sessionPath(session.id)} />
            <PlayAll queue={queue} />
          </div>
          <SortableTracks tracks={listed} onMove={(trackId, to) => edit({ type: "move", trackId, to })}>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a visitor's rows may have no button to scroll by. */}
            <ol aria-label="Playlist" tabIndex={0} className="flex-1 overflow-y-auto px-2 -outline-offset-2">
              {listed.map((track) => (
                <PlaylistRow
                  key={track.id}
                  track={track}
                  queue={queue}
                  onRemove={session.owned ? () => edit({ type: "remove", trackId: track.id }) : null}
                />
              ))}
              {tracks.length > rows && (
                <li className="py-2 text-center">
                  <Button tone="quiet" size="small" onClick={() => setRows(rows + ROWS_AT_ONCE)}>
                    Show more tracks
                  </Button>
                </li>
              )}
            </ol>
          </SortableTracks>
        </>
      )}
      <div className="grid grid-cols-1 gap-2 border-t px-5 py-4 empty:hidden">
        <PutBack onEdit={edit} />
        <Fill length={tracks.length} />
        <SourceCredit tracks={tracks} also={hasMedia ? ["deezer"] : []} />
      </div>
    </div>
  );
}

function PutBack({ onEdit }: { onEdit(edit: PlaylistEdit): void }): ReactNode {
  const track = lastRemoved(useConversation().session);
  if (!track) return null;
  return <PutBackButton title={track.title} onPutBack={() => onEdit({ type: "restore", trackId: track.id })} />;
}

function Fill({ length }: { length: number }): ReactNode {
  const { session, busy, send } = useConversation();
  if (!session.owned || length === 0 || length >= MAX_COUNT) return null;
  return (
    <Button
      tone="outline"
      disabled={busy}
      onClick={() => send({ action: { type: "fill" }, count: MAX_COUNT - length })}
    >
      <ListPlus className="text-accent" /> Fill it to {MAX_COUNT}
    </Button>
  );
}
