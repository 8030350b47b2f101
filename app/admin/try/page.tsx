import type { ReactNode } from "react";
import { TryBox } from "@/components/admin/try-box";

export default function Page(): ReactNode {
  return <TryBox />;
}
