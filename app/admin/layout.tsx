import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { AdminFrame } from "@/components/admin/frame";
import { SignIn } from "@/components/admin/sign-in";
import { isAdmin } from "@/lib/server/admin/access";
import { serverApp } from "@/lib/server/server-app";

export const metadata: Metadata = { title: "Admin", robots: { index: false } };

/** This only chooses what to show. The pages hold no data: they ask the API, which checks every call. */
export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const sent = await headers();
  return isAdmin((await serverApp()).settings, sent) ? <AdminFrame>{children}</AdminFrame> : <SignIn />;
}
