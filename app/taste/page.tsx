import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TastePage } from "@/components/taste/taste-page";

export const metadata: Metadata = { title: "Your taste" };

export default function Taste(): ReactNode {
  return <TastePage />;
}
