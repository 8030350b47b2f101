import type { ResponseCache } from "@/lib/sources/http/cache";
import type { Database } from "./database";
import { hashOf } from "./secrets";

/** Half of what Last.fm's terms allow to be held. */
const MOST_BYTES = 50_000_000;
/** The share of the cap that may be written between two trims. */
const SLACK = 0.05;
const TRIMMED_AT_ONCE = 500;

/** The music services' replies. Over its cap, it gives up those that are nearest to expiry. */
export function responseCache(database: Database, mostBytes = MOST_BYTES): ResponseCache {
  const slack = mostBytes * SLACK;
  // The first write trims what earlier runs left.
  let written = slack;
  return {
    async get(key) {
      const row = await database.cachedResponse.findUnique({ where: { key: hashOf(key) } });
      return row && row.expiresAt > new Date() ? { body: row.body, expiresAt: row.expiresAt.getTime() } : null;
    },
    async set(key, { body, expiresAt }) {
      // A request can be longer than an index allows.
      const row = { key: hashOf(key), body, bytes: Buffer.byteLength(body), expiresAt: new Date(expiresAt) };
      await database.cachedResponse.upsert({
        where: { key: row.key },
        create: row,
        update: row,
        select: { key: true },
      });
      written += row.bytes;
      if (written < slack) return;
      written = 0;
      await trim(database, mostBytes - slack);
    },
  };
}

async function trim({ cachedResponse }: Database, mostBytes: number): Promise<void> {
  await cachedResponse.deleteMany({ where: { expiresAt: { lte: new Date() } } });
  let excess = ((await cachedResponse.aggregate({ _sum: { bytes: true } }))._sum.bytes ?? 0) - mostBytes;
  while (excess > 0) {
    const oldest = await cachedResponse.findMany({
      select: { key: true, bytes: true },
      orderBy: { expiresAt: "asc" },
      take: TRIMMED_AT_ONCE,
    });
    if (oldest.length === 0) return;
    const keys: string[] = [];
    for (const { key, bytes } of oldest) {
      if (excess <= 0) break;
      keys.push(key);
      excess -= bytes;
    }
    await cachedResponse.deleteMany({ where: { key: { in: keys } } });
  }
}
