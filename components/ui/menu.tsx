"use client";

import type { LucideIcon } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import { type ComponentProps, type ReactElement, type ReactNode, useRef } from "react";

type MenuProps = { trigger: ReactElement; align?: "start" | "end"; children: ReactNode };

export function Menu({ trigger, align = "end", children }: MenuProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);

  /** An item that opened a dialog or began a turn has moved the focus there, and it should stay. */
  function returnFocus(event: Event): void {
    event.preventDefault();
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }

  return (
    <Radix.Root modal={false}>
      <Radix.Trigger ref={button} asChild>
        {trigger}
      </Radix.Trigger>
      {/* No portal: the menu stays inside its landmark or sheet. */}
      <Radix.Content
        align={align}
        sideOffset={4}
        collisionPadding={8}
        onCloseAutoFocus={returnFocus}
        className="floating min-w-44 max-w-72 p-1.5 font-normal text-ink"
      >
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}

type ItemProps = ComponentProps<typeof Radix.Item> & { icon: LucideIcon };

export function MenuItem({ icon: Icon, children, ...rest }: ItemProps): ReactNode {
  return (
    <Radix.Item
      className="flex cursor-pointer items-center gap-2.5 rounded-lg px-2.5 py-2 text-sm outline-none data-disabled:cursor-default data-highlighted:bg-ink data-highlighted:text-paper data-disabled:opacity-45"
      {...rest}
    >
      <Icon className="size-4 shrink-0" />
      {children}
    </Radix.Item>
  );
}
