import { Fault, faultOfStatus } from "../http/fault";

/** MusicBrainz and ListenBrainz share an owner, who blocks clients that cannot be told apart from scrapers. */
export function metaBrainzFault(label: string, status: number): Fault | "missing" | null {
  return status === 403
    ? new Fault(
        "barred",
        `${label} turns this server away. Set SOURCES_CONTACT to your email or web address, and restart.`,
      )
    : faultOfStatus(label, status);
}
