import { Ban, Ellipsis, GitFork, Heart, Replace, ThumbsDown } from "lucide-react";
import type { ReactNode } from "react";
import { useConversation } from "@/components/chat/conversation";
import { IconButton } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import type { Action } from "@/lib/contracts/action";
import type { TrackLabel, Turn } from "@/lib/contracts/turn";

const RATINGS = [
  { rating: "like", label: "Like", icon: Heart },
  { rating: "dislike", label: "Dislike", icon: ThumbsDown },
] as const;

function never(artist: string): Action {
  return { type: "wish", flow: "narrow", forever: true, wishes: [{ type: "artist", value: artist, role: "avoid" }] };
}

export function TrackActions({ turn, track }: { turn: Turn; track: TrackLabel }): ReactNode {
  const { session, latestAnswer, busy, act, rate } = useConversation();
  const current = session.ratings[track.id];
  return (
    <div className="ml-auto flex">
      {RATINGS.map(({ rating, label, icon }) => (
        <IconButton
          key={rating}
          icon={icon}
          label={`${label} ${track.title}`}
          aria-pressed={current === rating}
          onClick={() => rate(track.id, current === rating ? "none" : rating)}
        />
      ))}
      <Menu trigger={<IconButton icon={Ellipsis} label={`Steer from ${track.title}`} />}>
        <MenuItem icon={GitFork} disabled={busy} onSelect={() => act({ type: "more-like", trackId: track.id })}>
          More like this
        </MenuItem>
        {turn.id === latestAnswer?.id && (
          <MenuItem icon={Replace} disabled={busy} onSelect={() => act({ type: "swap", trackId: track.id })}>
            Swap just this one
          </MenuItem>
        )}
        <MenuItem icon={Ban} disabled={busy} onSelect={() => act(never(track.artist))}>
          Never this artist
        </MenuItem>
      </Menu>
    </div>
  );
}
