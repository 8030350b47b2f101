import type { ReactNode } from "react";
import { TurnList } from "@/components/admin/lists/turn-list";

export default function Page(): ReactNode {
  return <TurnList />;
}
