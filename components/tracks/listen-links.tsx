import { Headphones } from "lucide-react";
import type { ReactNode } from "react";
import { ExternalLink } from "@/components/ui/external-link";
import { searchLinks } from "@/lib/music/links";
import { describeWork } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import { sourcePages } from "./source-credit";

/** Where to hear the whole track, then its page at each source that found it. */
export function ListenLinks({ track, onListen }: { track: Track; onListen?(): void }): ReactNode {
  return (
    <p className="mt-1 flex flex-wrap items-center gap-x-2.5 text-muted text-xs">
      <Headphones className="size-3.5" />
      {[...searchLinks(track), ...sourcePages(track)].map(({ service, url }) => (
        <ExternalLink
          key={service}
          href={url}
          onClick={onListen}
          aria-label={`Find ${describeWork(track)} on ${service}`}
          className="py-1.5"
        >
          {service.replace(" Music", "")}
        </ExternalLink>
      ))}
    </p>
  );
}
