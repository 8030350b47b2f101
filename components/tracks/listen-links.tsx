import { Headphones } from "lucide-react";
import type { ReactNode } from "react";
import type { TrackLabel } from "@/lib/contracts/turn";
import { searchLinks } from "@/lib/music/links";
import { describeWork } from "@/lib/music/prose";

export function ListenLinks({ track, onListen }: { track: TrackLabel; onListen?(): void }): ReactNode {
  return (
    <p className="mt-1 flex flex-wrap items-center gap-x-2.5 text-muted text-xs">
      <Headphones className="size-3.5" />
      {searchLinks(track).map(({ service, url }) => (
        <a
          key={service}
          href={url}
          target="_blank"
          rel="noreferrer"
          onClick={onListen}
          aria-label={`Find ${describeWork(track)} on ${service}`}
          className="py-1.5 underline decoration-ink/25 underline-offset-3 hover:text-accent hover:decoration-current"
        >
          {service.replace(" Music", "")}
        </a>
      ))}
    </p>
  );
}
