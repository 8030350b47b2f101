import type { ReactNode } from "react";
import { SessionList } from "@/components/admin/lists/session-list";

export default function Page(): ReactNode {
  return <SessionList />;
}
