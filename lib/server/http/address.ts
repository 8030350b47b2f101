import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";

const FORWARDED_FOR = "x-forwarded-for";
const IPV6_GROUPS = 8;

/** Routes cannot see the socket, so the server adds its address to the header's list, as one more proxy would. */
export function notePeer({ headers, socket }: IncomingMessage): void {
  headers[FORWARDED_FOR] = [headers[FORWARDED_FOR] ?? [], socket.remoteAddress ?? "unknown"].flat().join(", ");
}

/** The peer, or the address that a trusted proxy added. Whatever comes before those, the client made up. */
export function clientAddress(headers: Headers, trustProxy: boolean): string {
  const hops = (headers.get(FORWARDED_FOR) ?? "").split(",").map((hop) => hop.trim());
  return networkOf((trustProxy && hops.at(-2)) || hops.at(-1) || "unknown");
}

/** One household has a whole /64 of IPv6 addresses to choose from. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(IPV6_GROUPS - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, IPV6_GROUPS / 2)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}
