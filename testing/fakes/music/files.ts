import { scatter } from "@/lib/music/numbers";
import type { FakeOptions, FakeResponse, FakeServer } from "../server";
import { startFakeServer } from "../server";

const AUDIO = { seconds: 30, samplesPerSecond: 8000 };
const OPEN_TO_PAGES = { "access-control-allow-origin": "*" };

/** Deezer's audio and image hosts, which have no rate limit. A preview is refused once its signature has expired. */
export function startFakeFiles(options: FakeOptions): Promise<FakeServer> {
  return startFakeServer(({ url }): FakeResponse => {
    if (url.pathname.startsWith("/cover/")) {
      return { headers: { ...OPEN_TO_PAGES, "content-type": "image/svg+xml" }, body: cover(url.pathname) };
    }
    const expiry = Number(/exp=(\d+)/.exec(url.searchParams.get("hdnea") ?? "")?.[1] ?? 0);
    if (expiry * 1000 < Date.now()) return { status: 403, body: "Access denied" };
    const body = tone(url.pathname);
    return { headers: { ...OPEN_TO_PAGES, "content-type": "audio/wav", "content-length": String(body.length) }, body };
  }, options);
}

function cover(seed: string): string {
  const hue = Math.round(360 * scatter(seed));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="500" height="500"><rect width="500" height="500" fill="hsl(${hue} 45% 35%)"/><circle cx="250" cy="250" r="140" fill="hsl(${hue + 40} 70% 70%)"/></svg>`;
}

/** A quiet note, as 8-bit mono WAV. */
function tone(seed: string): Buffer {
  const { seconds, samplesPerSecond } = AUDIO;
  const step = (2 * Math.PI * (220 + 220 * scatter(seed))) / samplesPerSecond;
  const samples = Uint8Array.from({ length: seconds * samplesPerSecond }, (_, at) => 128 + 12 * Math.sin(at * step));
  const words = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
  const halves = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
  const format = [words(16), halves(1, 1), words(samplesPerSecond, samplesPerSecond), halves(1, 8)];
  const header = [Buffer.from("RIFF"), words(36 + samples.length), Buffer.from("WAVEfmt "), ...format];
  return Buffer.concat([...header, Buffer.from("data"), words(samples.length), samples]);
}
