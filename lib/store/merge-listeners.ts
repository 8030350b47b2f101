import type { Admission } from "@/lib/contracts/me";
import { type Profile, profileSchema } from "@/lib/contracts/memory";
import type { MemoryEvent } from "@/lib/memory/events";
import { learn } from "@/lib/memory/profile";
import { fromJson } from "./columns";
import type { Queries } from "./database";
import { withdrawalOf } from "./feedback";
import type { Feedback, Listener } from "./generated/client";
import { sumImports } from "./history";

const FULLEST_FIRST: Admission[] = ["invited", "open", "guest"];

/** Gives `intoId` all that `fromId` has, its browsers and tokens included, and ends `fromId`. */
export async function mergeListeners(queries: Queries, fromId: string, intoId: string): Promise<void> {
  const [where, data] = [{ listenerId: fromId }, { listenerId: intoId }];
  // Sessions before listeners is the order in which a turn holds rows, so neither waits for the other for ever.
  await queries.session.updateMany({ where, data });
  const [from, into] = [await hold(queries, fromId), await hold(queries, intoId)];
  const outdated = await mergeRatings(queries, fromId, intoId);
  const profile = joined(profileWithout(from, outdated), profileWithout(into, outdated));
  const admission = FULLEST_FIRST.find((one) => one === from.admission || one === into.admission);
  await queries.listener.updateMany({ where: { id: intoId }, data: { profile: JSON.stringify(profile), admission } });
  await mergeImports(queries, fromId, intoId);
  await queries.listenerSecret.updateMany({ where, data });
  await queries.listenerToken.updateMany({ where, data });
  await queries.commandListener.updateMany({ where, data });
  await queries.mergedListener.updateMany({ where, data });
  await queries.mergedListener.upsert({ where: { id: fromId }, create: { id: fromId, ...data }, update: data });
  await queries.listener.deleteMany({ where: { id: fromId } });
}

function hold(queries: Queries, id: string): Promise<Listener> {
  return queries.listener.update({ where: { id }, data: { updatedAt: new Date() } });
}

/** Of two ratings of one track the later stays. Gives the others. */
async function mergeRatings(queries: Queries, fromId: string, intoId: string): Promise<Feedback[]> {
  const rows = await queries.feedback.findMany({
    where: { listenerId: { in: [fromId, intoId] } },
    orderBy: { updatedAt: "asc" },
  });
  const standing = rows.filter(({ rating }) => rating !== "none");
  // A like that one of them took out of the crate says nothing against the other's rating.
  const latest = new Map([...rows, ...standing].map((row) => [row.trackId, row]));
  const outdated = rows.filter((row) => latest.get(row.trackId) !== row);
  for (const { listenerId, trackId } of outdated) await queries.feedback.deleteMany({ where: { listenerId, trackId } });
  await queries.feedback.updateMany({ where: { listenerId: fromId }, data: { listenerId: intoId } });
  return outdated;
}

/** A file or a user name that both have imported counts once, as it was imported last. */
async function mergeImports(queries: Queries, fromId: string, intoId: string): Promise<void> {
  const rows = await queries.historyImport.findMany({
    where: { listenerId: { in: [fromId, intoId] } },
    select: { listenerId: true, id: true },
    orderBy: { createdAt: "asc" },
  });
  if (!rows.some(({ listenerId }) => listenerId === fromId)) return;
  const outdated = rows.filter((row) => rows.findLast(({ id }) => id === row.id) !== row);
  for (const where of outdated) await queries.historyImport.deleteMany({ where });
  await queries.historyImport.updateMany({ where: { listenerId: fromId }, data: { listenerId: intoId } });
  await sumImports(queries, intoId);
}

function profileWithout({ id, profile }: Listener, ratings: Feedback[]): Profile {
  const own = ratings.filter(({ listenerId }) => listenerId === id);
  return own.flatMap(withdrawalOf).reduce(learn, fromJson(profileSchema, profile));
}

function joined(from: Profile, into: Profile): Profile {
  const blocks = from.blocks.map((ban): MemoryEvent => ({ type: "block", ban }));
  return {
    ...blocks.reduce(learn, into),
    disliked: [...new Set([...from.disliked, ...into.disliked])],
    taste: {
      artists: summed(from.taste.artists, into.taste.artists),
      genres: summed(from.taste.genres, into.taste.genres),
      activities: summed(from.taste.activities, into.taste.activities),
      trail: [...from.taste.trail, ...into.taste.trail],
    },
  };
}

function summed(...weights: Record<string, number>[]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [name, weight] of weights.flatMap((one) => Object.entries(one))) {
    sums.set(name, (sums.get(name) ?? 0) + weight);
  }
  return Object.fromEntries([...sums].filter(([, sum]) => sum !== 0));
}
