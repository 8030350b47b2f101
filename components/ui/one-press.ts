import type { KeyboardEvent, MouseEvent } from "react";

type Handlers = { onClick(event: MouseEvent): void; onKeyDown(event: KeyboardEvent): void };

/**
 * For a button whose place another takes once it is pressed, such as a row's ×.
 * The second half of a double click, or a key held down, would press that one too.
 */
export function onePress(act: (event: MouseEvent) => void): Handlers {
  return {
    onClick(event): void {
      if (event.detail <= 1) act(event);
    },
    onKeyDown(event): void {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
  };
}
