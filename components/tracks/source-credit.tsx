import { Fragment, type ReactNode } from "react";
import { ExternalLink } from "@/components/ui/external-link";
import type { Track } from "@/lib/music/track";

/** How each outside source is credited. `pages` is the site that holds its tracks' pages. */
const CREDITS = [
  { source: "deezer", credit: "Deezer", home: "https://www.deezer.com", pages: "Deezer" },
  {
    source: "listenbrainz",
    credit: "ListenBrainz and MusicBrainz",
    home: "https://listenbrainz.org",
    pages: "MusicBrainz",
  },
  { source: "lastfm", credit: "Last.fm, powered by AudioScrobbler", home: "https://www.last.fm", pages: "Last.fm" },
];

export function sourcePages(track: Track): { service: string; url: string }[] {
  return CREDITS.flatMap(({ source, pages }) => {
    const url = track.sources.find(({ name }) => name === source)?.url;
    return url ? [{ service: pages, url }] : [];
  });
}

type Props = { tracks: Pick<Track, "sources">[]; also?: string[]; className?: string };

/** Credits the sources that found these tracks, and those `also` drawn on. */
export function SourceCredit({ tracks, also = [], className = "" }: Props): ReactNode {
  const used = new Set([...tracks.flatMap(({ sources }) => sources.map(({ name }) => name)), ...also]);
  const credits = CREDITS.filter(({ source }) => used.has(source));
  if (credits.length === 0) return null;
  return (
    <p className={`text-muted text-xs ${className}`}>
      With data from{" "}
      {credits.map(({ source, credit, home }, index) => (
        <Fragment key={source}>
          {index > 0 && " · "}
          <ExternalLink href={home}>{credit}</ExternalLink>
        </Fragment>
      ))}
    </p>
  );
}
