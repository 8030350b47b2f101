import { type ListenerPage, type ListenerQuery, type ListenerRow, LOCAL_LISTENER } from "@/lib/contracts/listeners";
import { admissionSchema } from "@/lib/contracts/me";
import { nextAfter } from "@/lib/contracts/paging";
import type { Database } from "../database";
import type { Listener } from "../generated/client";
import { following, wordsOf } from "../list-filters";
import { PAGE_SIZE } from "./lists";

const TITLES_SHOWN = 3;

/** The latest active first. The title of one of their sessions must have every word of `q`. */
export async function pageOfListeners(database: Database, { q, after }: ListenerQuery): Promise<ListenerPage> {
  const words = wordsOf(q);
  const rows = await database.listener.findMany({
    where: {
      ...(words.length > 0 && { sessions: { some: { AND: words } } }),
      ...following(after, "updatedAt"),
    },
    omit: { profile: true },
    orderBy: [{ updatedAt: "desc" }, { id: "desc" }],
    take: PAGE_SIZE + 1,
  });
  const commandsId = (await database.commandListener.findFirst())?.listenerId ?? LOCAL_LISTENER;
  const listeners = await Promise.all(rows.slice(0, PAGE_SIZE).map((row) => listenerRow(database, row, commandsId)));
  return { listeners, next: nextAfter(rows, PAGE_SIZE, (row) => row.updatedAt) };
}

async function listenerRow(
  database: Database,
  { id, admission, createdAt, updatedAt }: Omit<Listener, "profile">,
  commandsId: string,
): Promise<ListenerRow> {
  const latest = await database.session.findMany({
    where: { listenerId: id, title: { not: "" } },
    select: { title: true },
    orderBy: { updatedAt: "desc" },
    take: TITLES_SHOWN,
  });
  return {
    id,
    admission: admissionSchema.parse(admission),
    commands: id === commandsId,
    createdAt: createdAt.toISOString(),
    activeAt: updatedAt.toISOString(),
    sessions: await database.session.count({ where: { listenerId: id } }),
    likes: await database.feedback.count({ where: { listenerId: id, rating: "like" } }),
    titles: latest.map(({ title }) => title),
  };
}
