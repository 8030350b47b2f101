import { hostname, networkInterfaces } from "node:os";
import { Refusal } from "../refusal";
import type { Settings } from "../settings";

type Hosts = Pick<Settings, "host" | "allowedHosts">;

const LOOPBACK = ["localhost", "127.0.0.1", "::1"];
const EVERY_ADDRESS = ["0.0.0.0", "::"];
const READS = ["GET", "HEAD", "OPTIONS"];

/** Keeps other sites out: one that points its own name at this server, and one that posts to it from a page. */
export function refuseForeign(request: Request, hosts: Hosts): Refusal | null {
  const host = (request.headers.get("host") ?? new URL(request.url).host).toLowerCase();
  if (!ownNames(hosts).includes(nameOf(host))) {
    return new Refusal(
      "foreign_host",
      "This server does not answer to that name. If it should, add it to ALLOWED_HOSTS.",
    );
  }
  const origin = request.headers.get("origin")?.toLowerCase();
  if (origin === undefined || READS.includes(request.method)) return null;
  const ownOrigins = [host, ...hosts.allowedHosts].flatMap((own) => [`http://${own}`, `https://${own}`]);
  if (ownOrigins.includes(origin)) return null;
  return new Refusal(
    "foreign_origin",
    "Another site may not write here. Use BeatDebate's own page, or send no Origin.",
  );
}

function ownNames({ host, allowedHosts }: Hosts): string[] {
  const machine = EVERY_ADDRESS.includes(host) ? machineNames() : [];
  return [...LOOPBACK, host, ...machine, ...allowedHosts.map(nameOf)].map((name) => name.toLowerCase());
}

function machineNames(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return [hostname(), ...addresses.map(({ address }) => address)];
}

/** Without the port, which a container or a tunnel may change. */
function nameOf(host: string): string {
  return host.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
}
