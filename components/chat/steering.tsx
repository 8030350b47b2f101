import { Eraser, Gauge, Undo2 } from "lucide-react";
import { Popover, Slider } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { useConversation } from "./conversation";

const STOPS = ["The big names", "Well known", "A bit of both", "Off the beaten track", "Deep in the crates"];
const LAST_STOP = STOPS.length - 1;

/** The controls that change the request in force without words. */
export function Steering(): ReactNode {
  const { busy, inForce, act } = useConversation();
  const asked = inForce?.query?.criteria.find(({ field }) => field === "obscurity");
  const disabled = busy || !inForce;
  return (
    <>
      <Popover.Root>
        <Popover.Trigger asChild>
          <Button tone="quiet" size="small" disabled={disabled}>
            <Gauge /> Obscurity
          </Button>
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            aria-label="Familiar to obscure"
            side="top"
            sideOffset={14}
            collisionPadding={16}
            className="floating w-76 max-w-[calc(100vw-2rem)] p-5"
          >
            <Dial
              initial={Number(asked?.value ?? inForce?.plan.discovery.obscurity ?? 0)}
              onSet={(obscurity) => act({ type: "dial", obscurity })}
            />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      <IconButton icon={Undo2} label="Undo the last change" disabled={disabled} onClick={() => act({ type: "undo" })} />
      <IconButton icon={Eraser} label="Start over" disabled={disabled} onClick={() => act({ type: "start-over" })} />
    </>
  );
}

function Dial({ initial, onSet }: { initial: number; onSet(obscurity: number): void }): ReactNode {
  const [stop, setStop] = useState(Math.round(initial * LAST_STOP));
  return (
    <>
      <p className="type-title text-2xl">{STOPS[stop]}</p>
      <Slider.Root
        max={LAST_STOP}
        value={[stop]}
        onValueChange={([moved = stop]) => setStop(moved)}
        className="relative mt-4 flex h-8 touch:h-finger touch-none select-none items-center"
      >
        <Slider.Track className="h-1.5 flex-1 rounded-full bg-linear-to-r from-genre-mood to-discovery" />
        <Slider.Thumb
          aria-label="Obscurity"
          aria-valuetext={STOPS[stop]}
          className="grid h-8 w-6 cursor-grab place-items-center rounded-sm bg-ink shadow-sleeve before:h-5 before:w-0.5 before:bg-paper"
        />
      </Slider.Root>
      <p className="type-label mt-1 flex justify-between text-muted">
        <span>Familiar</span>
        <span>Obscure</span>
      </p>
      <Popover.Close asChild>
        <Button className="mt-4 w-full" onClick={() => onSet(stop / LAST_STOP)}>
          Ask again
        </Button>
      </Popover.Close>
    </>
  );
}
