import type { ReactNode } from "react";
import { SessionPage } from "@/components/chat/session-page";

type Props = { params: Promise<{ id: string }> };

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  return <SessionPage key={id} id={id} />;
}
