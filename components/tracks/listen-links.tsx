import { Database, Headphones } from "lucide-react";
import type { ReactNode } from "react";
import { ExternalLink } from "@/components/ui/external-link";
import { searchLinks } from "@/lib/music/links";
import { describeWork } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import { sourcePages } from "./source-credit";

/** Where to hear the whole track, then its page at each source that found it. */
export function ListenLinks({ track, onListen }: { track: Track; onListen?(): void }): ReactNode {
  const groups = [
    { name: "searches", icon: Headphones, links: searchLinks(track) },
    { name: "sources", icon: Database, links: sourcePages(track) },
  ].filter(({ links }) => links.length > 0);
  return (
    <div className="mt-1 flex flex-wrap gap-x-4 text-muted text-xs">
      {groups.map(({ name, icon: Icon, links }) => (
        <p key={name} className="flex flex-wrap items-center gap-x-2.5">
          <Icon className="size-3.5" />
          {links.map(({ service, url }) => (
            <ExternalLink
              key={service}
              href={url}
              onClick={onListen}
              aria-label={`Find ${describeWork(track)} on ${service}`}
              className="py-1.5 text-center"
            >
              {service.replace(" Music", "")}
            </ExternalLink>
          ))}
        </p>
      ))}
    </div>
  );
}
