import { Undo2 } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { onePress } from "@/components/ui/one-press";

type Props = Pick<ComponentProps<typeof Button>, "tone" | "className"> & { title: string; onPutBack(): void };

export function PutBackButton({ title, onPutBack, ...look }: Props): ReactNode {
  return (
    <Button tone="quiet" size="small" {...look} {...onePress(onPutBack)}>
      <Undo2 />
      <span className="truncate">Put back “{title}”</span>
    </Button>
  );
}
