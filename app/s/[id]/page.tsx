import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { SessionPage } from "@/components/chat/session-page";
import { openingRange, pageOf } from "@/lib/contracts/paged-session";
import { allOf, describeWork } from "@/lib/music/prose";
import { viewSession } from "@/lib/server/pages";

type Props = { params: Promise<{ id: string }> };

const sessionOf = cache(async (id: string) => viewSession(id, await headers()));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const session = await sessionOf((await params).id);
  const tracks = session?.turns.flatMap((turn) => turn.tracks).slice(0, 3) ?? [];
  const description = tracks.length > 0 ? `The judge picked ${allOf(tracks.map(describeWork))}.` : undefined;
  return {
    title: session?.title ?? "Not found",
    robots: { index: false },
    openGraph: { title: session?.title, description, siteName: "BeatDebate" },
  };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const session = await sessionOf((await params).id);
  if (!session) notFound();
  return <SessionPage key={session.id} initial={pageOf(session, openingRange(session))} />;
}
