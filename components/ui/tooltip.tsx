"use client";

import { Tooltip as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

export function Tooltip({ text, children }: { text: string; children: ReactElement }): ReactNode {
  return (
    <Radix.Root disableHoverableContent>
      {/* Dialogs and menus move focus by themselves; a tooltip opened by that would take their Escape key. */}
      <Radix.Trigger asChild onFocus={(event) => event.preventDefault()}>
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content sideOffset={4} className="z-50 max-w-64 rounded-md bg-ink px-2 py-1 text-paper text-xs">
          {text}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
