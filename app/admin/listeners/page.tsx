import type { ReactNode } from "react";
import { ListenersPage } from "@/components/admin/listeners/listeners-page";

export default function Page(): ReactNode {
  return <ListenersPage />;
}
