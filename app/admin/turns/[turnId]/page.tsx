import type { ReactNode } from "react";
import { TurnPage } from "@/components/admin/turn/turn-page";

export default async function Page({ params }: { params: Promise<{ turnId: string }> }): Promise<ReactNode> {
  return <TurnPage turnId={(await params).turnId} />;
}
