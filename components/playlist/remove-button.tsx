import { X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { onePress } from "@/components/ui/one-press";

/** Removes the list item that it stands in, and hands the focus to the same button of a neighbour. */
export function RemoveButton({ label, onRemove }: { label: string; onRemove(): void }): ReactNode {
  function remove({ currentTarget }: MouseEvent): void {
    const item = currentTarget.closest("li");
    const neighbour = item?.nextElementSibling ?? item?.previousElementSibling;
    neighbour?.querySelector<HTMLElement>("[data-remove]")?.focus({ preventScroll: true });
    onRemove();
  }
  return <IconButton icon={X} label={label} data-remove {...onePress(remove)} />;
}
