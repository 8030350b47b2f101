"use client";

import { type ReactNode, useMemo, useState } from "react";
import { ApiError } from "@/components/api/client";
import { CRATE, putBackInCrate, removeFromCrate } from "@/components/api/keeping";
import { useResource } from "@/components/api/use-resource";
import { toastError } from "@/components/api/use-task";
import { PlayAll } from "@/components/player/play-button";
import { usePlayer } from "@/components/player/player";
import { ExportMenu } from "@/components/playlist/export-menu";
import { PutBackButton } from "@/components/playlist/put-back-button";
import { Page } from "@/components/shell/page";
import { SourceCredit } from "@/components/tracks/source-credit";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { type Crate, crateSchema } from "@/lib/contracts/crate";
import { countOf } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import { CrateRecord } from "./crate-record";

export function CratePage(): ReactNode {
  const { data: crate, error, mutate } = useResource(CRATE, crateSchema);
  const [takenOut, setTakenOut] = useState<Track[]>([]);
  const latest = takenOut.at(-1);

  async function takeOut(track: Track): Promise<void> {
    await removeFromCrate(track.id);
    setTakenOut((earlier) => [...earlier, track]);
  }

  async function putBack(track: Track): Promise<void> {
    await putBackInCrate(track.id).catch((error: unknown) => {
      // The offer stays only where trying again could help.
      if (!(error instanceof ApiError && error.refused)) throw error;
      toastError(error);
    });
    setTakenOut((earlier) => earlier.filter((other) => other !== track));
  }

  return (
    <Page>
      {crate &&
        (crate.entries.length > 0 ? (
          <Records entries={crate.entries} onRemove={(track) => takeOut(track).catch(toastError)} />
        ) : (
          <EmptyCrate />
        ))}
      {!crate && error && (
        <EmptyState title="Your crate did not load" action={<Button onClick={() => mutate()}>Try again</Button>}>
          {error.message}
        </EmptyState>
      )}
      <div
        aria-live="polite"
        className="pointer-events-none sticky bottom-player z-10 mt-auto flex justify-center px-4 pb-4"
      >
        {latest && (
          <PutBackButton
            tone="solid"
            className="pointer-events-auto max-w-full shadow-float"
            title={latest.title}
            onPutBack={() => putBack(latest).catch(toastError)}
          />
        )}
      </div>
    </Page>
  );
}

function EmptyCrate(): ReactNode {
  return (
    <EmptyState title="Your crate is empty" action={<ButtonLink href="/">Start a debate</ButtonLink>}>
      Press the heart on a track in any debate, and it is kept here.
    </EmptyState>
  );
}

function Records({ entries, onRemove }: Crate & { onRemove(track: Track): void }): ReactNode {
  const { hasMedia } = usePlayer();
  const queue = useMemo(() => ({ id: CRATE, tracks: entries.map(({ track }) => track), sessionId: null }), [entries]);
  return (
    <div className="page-column grid grid-cols-1 gap-7 @3xl:py-12 py-6">
      <div className="flex flex-wrap items-end justify-between gap-4 border-ink border-b pb-4">
        <div className="@max-xl:w-full">
          <p className="type-label text-muted">{countOf(entries.length, "liked track")}</p>
          <h1 className="type-title mt-1 @3xl:text-6xl text-4xl">Your crate</h1>
        </div>
        <div className="flex @xl:flex-row-reverse gap-2">
          <ExportMenu path={CRATE} />
          <PlayAll queue={queue} />
        </div>
      </div>
      <ul aria-label="Liked tracks" className="grid @3xl:grid-cols-3 grid-cols-1 gap-x-7 @3xl:gap-y-9 gap-y-6">
        {entries.map((entry) => (
          <CrateRecord key={entry.track.id} entry={entry} queue={queue} onRemove={() => onRemove(entry.track)} />
        ))}
      </ul>
      <SourceCredit tracks={queue.tracks} also={hasMedia ? ["deezer"] : []} />
    </div>
  );
}
