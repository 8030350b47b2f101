"use client";

import { Tooltip } from "radix-ui";
import type { ReactNode } from "react";
import { Toaster } from "sonner";
import { PlayerProvider } from "@/components/player/player";
import { PlayerBar } from "@/components/player/player-bar";
import { Sidebar } from "./sidebar";
import type { Theme } from "./theme";
import { ThemeProvider } from "./theme-switch";

const TOAST_STYLE = {
  background: "var(--color-ink)",
  color: "var(--color-paper)",
  border: 0,
  fontFamily: "var(--font-sans)",
};

/** What stays on screen from page to page. */
export function AppShell({ theme, children }: { theme: Theme; children: ReactNode }): ReactNode {
  return (
    <ThemeProvider initial={theme}>
      <Tooltip.Provider delayDuration={400}>
        <a
          href="#content"
          className="fixed top-2 left-2 z-50 rounded-full bg-ink px-4 py-2 text-paper not-focus:sr-only"
        >
          Skip to the content
        </a>
        <div className="flex min-h-dvh">
          <aside
            aria-label="Sidebar"
            className="sticky top-0 z-30 h-dvh w-68 shrink-0 border-r bg-sunken max-lg:hidden"
          >
            <Sidebar />
          </aside>
          <PlayerProvider>
            {children}
            <PlayerBar />
          </PlayerProvider>
        </div>
        <Toaster position="top-center" toastOptions={{ style: TOAST_STYLE }} />
      </Tooltip.Provider>
    </ThemeProvider>
  );
}
