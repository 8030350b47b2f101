import { ImageResponse } from "next/og";
import { PreviewImage } from "@/components/share/preview-image";
import { viewSession } from "@/lib/server/pages";

export const size = { width: 1200, height: 630 };
export const contentType = "image/png";
export const alt = "The sleeves of the tracks that this debate picked";
// A revoked link must lose its picture at once.
export const dynamic = "force-dynamic";

export default async function Image({ params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const session = await viewSession((await params).id);
  if (!session) return new Response(null, { status: 404 });
  const seeds = session.turns.flatMap(({ tracks }) => tracks.map(({ id }) => id));
  return new ImageResponse(<PreviewImage seeds={[...new Set(seeds)].slice(0, 3)} />, size);
}
