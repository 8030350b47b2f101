"use client";

import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { IconButton } from "./button";
import { WholeWords } from "./whole-words";

const OVERLAY = "fixed inset-0 z-40 bg-vinyl/60";
const WIDTHS = { narrow: "max-w-md", wide: "max-w-4xl" };

type Props = ComponentProps<typeof Radix.Root> & { title: string; trigger?: ReactElement };

type DialogProps = Props & {
  description: ReactNode;
  picture?: ReactNode;
  width?: keyof typeof WIDTHS;
  /** For a dialog without a trigger: puts the focus back where it belongs. */
  onClosed?(): void;
  onEscapeKeyDown?(event: KeyboardEvent): void;
};

export function Dialog(props: DialogProps): ReactNode {
  const {
    title,
    description,
    picture,
    trigger,
    width = "narrow",
    onClosed,
    onEscapeKeyDown,
    children,
    ...root
  } = props;
  return (
    <Radix.Root {...root}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className={`${OVERLAY} grid grid-cols-1 place-items-center overflow-y-auto p-3 sm:p-8`}>
          <Radix.Content
            className={`floating w-full p-5 sm:p-7 ${WIDTHS[width]}`}
            onCloseAutoFocus={onClosed}
            onEscapeKeyDown={onEscapeKeyDown}
          >
            <div className="mb-5 flex items-start gap-4">
              {picture}
              <div className="min-w-0 flex-1">
                <Radix.Title className="type-title text-2xl sm:text-3xl">
                  <WholeWords text={title} />
                </Radix.Title>
                <Radix.Description className="mt-2 text-muted text-sm">{description}</Radix.Description>
              </div>
              <Close className="-mt-1 -mr-2" />
            </div>
            {children}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

const SIDES = { left: "left-0 w-76", right: "right-0 w-96" };

/** A panel over one edge of the screen, for what a wide screen shows beside the page. */
export function Sheet({ title, trigger, side, children, ...root }: Props & { side: keyof typeof SIDES }): ReactNode {
  return (
    <Radix.Root {...root}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className={OVERLAY} />
        <Radix.Content
          aria-describedby={undefined}
          className={`fixed inset-y-0 z-40 max-w-[90vw] bg-sunken shadow-float outline-none ${SIDES[side]}`}
        >
          <Radix.Title className="sr-only">{title}</Radix.Title>
          <Close className="absolute top-2.5 touch:top-1.5 right-2" />
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

function Close({ className }: { className: string }): ReactNode {
  return (
    <Radix.Close asChild>
      <IconButton icon={X} label="Close" className={className} />
    </Radix.Close>
  );
}
