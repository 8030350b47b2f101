import type { PlayCount } from "@/lib/formats/history/listen";
import type { SearchContext } from "./source";

/** What one user of a service plays most, most played first. */
export type Listening = { artists: { name: string; plays: number }[]; tracks: PlayCount[] };

/** Null when there is no such user. A hidden history is a `SourceError` that says so. */
export type ListeningReader = (user: string, context: SearchContext) => Promise<Listening | null>;
