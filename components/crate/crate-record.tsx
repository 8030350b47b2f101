import Link from "next/link";
import type { ReactNode } from "react";
import type { Queue } from "@/components/player/deck";
import { RemoveButton } from "@/components/playlist/remove-button";
import { ListenLinks } from "@/components/tracks/listen-links";
import { Sleeve } from "@/components/tracks/track-cover";
import { WholeWords } from "@/components/ui/whole-words";
import type { CrateEntry } from "@/lib/contracts/crate";

type Props = { entry: CrateEntry; queue: Queue; onRemove(): void };

export function CrateRecord({ entry: { track, session }, queue, onRemove }: Props): ReactNode {
  return (
    <li className="group grid @3xl:grid-cols-1 grid-cols-[min(8.5rem,30%)_minmax(0,1fr)] content-start gap-x-4">
      <Sleeve track={track} queue={queue} large className="@3xl:mb-4 self-start" />
      <div className="flex items-start self-center">
        <div className="min-w-0 flex-1">
          <h2 className="type-title text-2xl">
            <WholeWords text={track.title} />
          </h2>
          <p className="mt-1 font-medium">
            {track.artist}
            {track.year && <span className="font-normal text-muted"> · {track.year}</span>}
          </p>
          {session && (
            <Link
              href={`/s/${session.id}`}
              prefetch={false}
              className="block truncate py-1 font-serif text-muted italic hover:text-accent"
            >
              From “{session.title}”
            </Link>
          )}
        </div>
        <RemoveButton label={`Take ${track.title} out of the crate`} onRemove={onRemove} />
      </div>
      <div className="col-span-full">
        <ListenLinks track={track} />
      </div>
    </li>
  );
}
