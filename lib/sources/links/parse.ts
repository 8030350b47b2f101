import type { Linked } from "../source";

type Kind = Linked["type"];

/** What a link says by itself. Only this is ever sent on, never the pasted address. */
export type ParsedLink =
  | { site: "deezer" | "spotify"; type: Kind; id: string }
  | { site: "deezer-share"; code: string }
  | { site: "youtube"; id: string }
  | { site: "lastfm"; linked: Linked };

const KINDS = ["track", "album", "artist"] as const;
const VIDEO_ID = /^[\w-]{11}$/;

const SITES: [host: RegExp, parse: (url: URL) => ParsedLink | null][] = [
  [/^(?:www\.|m\.)?deezer\.com$/, (url) => byKindAndId("deezer", url, /^\d{1,15}$/)],
  [/^link\.deezer\.com$/, deezerShare],
  [/^(?:open|play)\.spotify\.com$/, (url) => byKindAndId("spotify", url, /^[\dA-Za-z]{22}$/)],
  [
    /^(?:www\.|m\.|music\.)?youtube\.com$/,
    (url) => video(url.searchParams.get("v") ?? /^\/(?:shorts|embed|live)\/([^/]+)/.exec(url.pathname)?.[1]),
  ],
  [/^youtu\.be$/, (url) => video(url.pathname.split("/")[1])],
  [/^(?:www\.|m\.)?last\.fm$/, lastfm],
];

export function parseLink(link: string): ParsedLink | null {
  const web = link.trim().replace(/^spotify:(\w+):/, "open.spotify.com/$1/");
  const address = /^https?:\/\//i.test(web) ? web : `https://${web}`;
  if (!URL.canParse(address)) return null;
  const url = new URL(address);
  return SITES.find(([host]) => host.test(url.hostname))?.[1](url) ?? null;
}

/** The path ends in the kind and the id, after a language or "embed". */
function byKindAndId(site: "deezer" | "spotify", url: URL, idPattern: RegExp): ParsedLink | null {
  const [kind, id = ""] = url.pathname.split("/").filter(Boolean).slice(-2);
  const type = KINDS.find((known) => known === kind);
  return type && idPattern.test(id) ? { site, type, id } : null;
}

/** The Share button gives /s/code, which redirects to /?dest=page. */
function deezerShare(url: URL): ParsedLink | null {
  const code = /^\/s\/([\w-]{1,64})\/?$/.exec(url.pathname)?.[1];
  if (code) return { site: "deezer-share", code };
  const page = parseLink(url.searchParams.get("dest") ?? "");
  return page?.site === "deezer" ? page : null;
}

function video(id = ""): ParsedLink | null {
  return VIDEO_ID.test(id) ? { site: "youtube", id } : null;
}

/** /music/Artist, /music/Artist/Album, or /music/Artist/_/Track. A segment such as "+wiki" is a tab of the page. */
function lastfm(url: URL): ParsedLink | null {
  const segments = /^(?:\/\w{2})?\/music\/(?:\+noredirect\/)?(.+)/.exec(url.pathname)?.[1]?.split("/") ?? [];
  const tab = segments.findIndex((segment) => segment.startsWith("+"));
  const [artist, album, track] = segments.slice(0, tab < 0 ? undefined : tab).map(nameIn);
  if (!artist) return null;
  if (track) return { site: "lastfm", linked: { type: "track", name: track, artist } };
  if (album && album !== "_") return { site: "lastfm", linked: { type: "album", name: album, artist } };
  return { site: "lastfm", linked: { type: "artist", name: artist, artist: null } };
}

/** Encoded as in a form, and a name's own plus sign once more. */
function nameIn(segment: string): string {
  const decoded = new URLSearchParams(`name=${segment.replaceAll("&", "%26")}`).get("name") ?? "";
  return decoded.replace(/%2B/gi, "+").trim();
}
