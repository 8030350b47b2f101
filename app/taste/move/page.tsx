import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Arrival } from "@/components/taste/arrival";

export const metadata: Metadata = { title: "Move to this browser", robots: { index: false } };

export default function Move(): ReactNode {
  return <Arrival />;
}
