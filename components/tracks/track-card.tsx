import type { ReactNode } from "react";
import { useConversation } from "@/components/chat/conversation";
import type { Queue } from "@/components/player/deck";
import { WholeWords } from "@/components/ui/whole-words";
import { WhyDialog } from "@/components/why/why-dialog";
import type { PickedTrack } from "@/lib/contracts/memory";
import type { Turn } from "@/lib/contracts/turn";
import { allOf } from "@/lib/music/prose";
import { ListenLinks } from "./listen-links";
import { TrackActions } from "./track-actions";
import { Sleeve } from "./track-cover";

/** The two layouts are one in a narrow column, and part ways where there is room. */
const LAYOUTS = {
  sleeve: {
    card: "@3xl:row-span-4 @3xl:grid-cols-1 @3xl:grid-rows-subgrid grid-cols-[min(8.5rem,40%)_minmax(0,1fr)]",
    sleeve: "@3xl:mb-1.5",
    names: "@3xl:self-start",
    title: "text-2xl @3xl:text-[1.75rem]",
    controls: "",
    reason: "",
  },
  row: {
    card: "grid-cols-[5.5rem_minmax(0,1fr)] border-b pb-4 @3xl:grid-cols-[6.5rem_minmax(0,1fr)_16rem] @3xl:gap-x-6 @3xl:gap-y-1",
    sleeve: "@3xl:row-span-2 self-start",
    names: "",
    title: "text-xl",
    controls: "@3xl:col-[3] @3xl:row-[1/3]",
    reason: "@3xl:col-[2]",
  },
};

type Props = { turn: Turn; track: PickedTrack; queue: Queue; position: number; layout: keyof typeof LAYOUTS };

export function TrackCard({ turn, track, queue, position, layout }: Props): ReactNode {
  const { session, played } = useConversation();
  const classes = LAYOUTS[layout];
  const disliked = session.ratings[track.id] === "dislike";
  const genre = track.genre ?? track.genres[0];
  const guests = track.credits.filter((name) => name !== track.artist);

  return (
    <li className={`group grid gap-x-4 gap-y-2.5 ${classes.card}`}>
      <Sleeve
        track={track}
        queue={queue}
        large={layout === "sleeve"}
        className={`${classes.sleeve} ${disliked ? "opacity-50 grayscale" : ""}`}
      />
      <div className={`self-center ${classes.names}`}>
        <p className="type-label truncate text-muted">
          <span className="mr-2 text-accent">{String(position).padStart(2, "0")}</span>
          {[track.year, genre, track.explicit && "explicit"].filter(Boolean).join(" · ")}
        </p>
        <h3 className={`type-title mt-1 ${classes.title}`}>
          <WholeWords text={track.title} />
        </h3>
        <p className="mt-1 font-medium">
          {track.artist}
          {guests.length > 0 && <span className="font-normal text-muted"> with {allOf(guests)}</span>}
        </p>
      </div>
      <p className={`col-span-full text-pretty font-serif text-ink/85 leading-[1.35] ${classes.reason}`}>
        {track.reason}
      </p>
      <div className={`col-span-full ${classes.controls}`}>
        <div className="flex min-h-9 items-center">
          <WhyDialog turn={turn} track={track} />
          {session.owned && <TrackActions turn={turn} track={track} />}
        </div>
        <ListenLinks track={track} onListen={() => played(track.id)} />
      </div>
    </li>
  );
}
