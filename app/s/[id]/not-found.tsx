import type { ReactNode } from "react";
import { MissingSession } from "@/components/chat/missing-session";

export default function NotFound(): ReactNode {
  return <MissingSession />;
}
