import type { ReactNode } from "react";
import { Welcome } from "@/components/home/welcome";

export default function HomePage(): ReactNode {
  return <Welcome />;
}
