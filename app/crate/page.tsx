import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CratePage } from "@/components/crate/crate-page";

export const metadata: Metadata = { title: "Your crate" };

export default function Crate(): ReactNode {
  return <CratePage />;
}
