import type { ReactNode } from "react";
import { OverviewPage } from "@/components/admin/overview/overview";

export default function Page(): ReactNode {
  return <OverviewPage />;
}
