import "@fontsource-variable/bricolage-grotesque/wdth.css";
import "@fontsource-variable/newsreader/wght.css";
import "@fontsource-variable/newsreader/wght-italic.css";
import "@fontsource/dm-mono/400.css";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import { cookies, headers } from "next/headers";
import type { ReactNode } from "react";
import { AppShell } from "@/components/shell/app-shell";
import { THEME_COOKIE, themeSchema } from "@/components/shell/theme";

export async function generateMetadata(): Promise<Metadata> {
  const sent = await headers();
  return {
    metadataBase: `${sent.get("x-forwarded-proto")?.startsWith("https") ? "https" : "http"}://${sent.get("host")}`,
    title: { default: "BeatDebate", template: "%s · BeatDebate" },
    description: "Say what you want to hear. Two advocates argue, and a judge picks three real tracks and says why.",
    manifest: "/manifest.webmanifest",
    icons: {
      icon: [
        { url: "/favicon.ico", sizes: "32x32" },
        { url: "/icon.svg", sizes: "any", type: "image/svg+xml" },
      ],
      apple: { url: "/apple-touch-icon.png", sizes: "180x180" },
    },
  };
}

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // A cookie lets the server paint the chosen theme, which would otherwise take an inline script.
  const theme = themeSchema.catch("system").parse((await cookies()).get(THEME_COOKIE)?.value);
  return (
    <html lang="en" data-theme={theme}>
      <body>
        <AppShell theme={theme}>{children}</AppShell>
      </body>
    </html>
  );
}
