import { NextRequest } from "next/server";

/**
 * Cookies ignore ports, so every instance on a host gets the others' too, and cannot tell those from stale ones of its
 * own. It therefore writes only over a value that it knows, and otherwise takes the first free name: `name`, `name_2`…
 */
export class Cookie {
  private readonly names: RegExp;

  constructor(
    readonly name: string,
    private readonly seconds: number,
  ) {
    this.names = new RegExp(`^${name}(_\\d+)?$`);
  }

  /** Under any of its names. */
  values(headers: Headers): string[] {
    return [...this.sent(headers).values()].filter(Boolean);
  }

  /** A Set-Cookie header. It replaces the cookie that holds `own`, and no other. */
  set({ headers }: Request, value: string, own = value): string {
    return header(this.nameFor(headers, own), value, this.seconds, headers);
  }

  /** A Set-Cookie header that removes the cookie that holds `own`, and no other. */
  clear({ headers }: Request, own: string): string {
    return header(this.nameFor(headers, own), "", 0, headers);
  }

  private nameFor(headers: Headers, own: string): string {
    const sent = this.sent(headers);
    for (const [name, value] of sent) if (value === own) return name;
    let name = this.name;
    for (let number = 2; sent.get(name); number++) name = `${this.name}_${number}`;
    return name;
  }

  private sent(headers: Headers): Map<string, string> {
    // Next.js offers its cookie parser only on a request, whose address plays no part.
    const all = new NextRequest("http://localhost", { headers }).cookies.getAll();
    return new Map(all.filter(({ name }) => this.names.test(name)).map(({ name, value }) => [name, value]));
  }
}

/** It lasts as long as browsers allow. */
export const LISTENER_COOKIE = new Cookie("beatdebate_listener", 400 * 24 * 60 * 60);

function header(name: string, value: string, seconds: number, sent: Headers): string {
  const secure = sent.get("x-forwarded-proto") === "https" ? "; Secure" : "";
  return `${name}=${value}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Lax${secure}`;
}
