import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Invitation } from "@/components/home/invitation";

export const metadata: Metadata = { title: "You are invited", robots: { index: false } };

export default function Page(): ReactNode {
  return <Invitation />;
}
