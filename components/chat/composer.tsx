import { ArrowUp, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { RecipeDialog } from "@/components/recipes/recipe-dialog";
import { IconButton } from "@/components/ui/button";
import { asCount } from "@/components/ui/figures";
import type { Action } from "@/lib/contracts/action";
import { MAX_MESSAGE_LENGTH } from "@/lib/contracts/api";

type Props = {
  placeholder: string;
  busy: boolean;
  /** Leaves the text in place after sending, for a page that is about to be left. */
  keepText?: boolean;
  onSend(text: string): void;
  /** Runs what was chosen from the menu that "/" opens. */
  onRecipe(action: Action): void;
  onStop?: (() => void) | null;
  /** Controls to stand beside the send button. */
  children?: ReactNode;
};

/** On a touch screen a focused field raises the keyboard over the answer. */
export function hasTouchKeyboard(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

export function Composer({
  placeholder,
  busy,
  keepText = false,
  onSend,
  onRecipe,
  onStop,
  children,
}: Props): ReactNode {
  const [text, setText] = useState("");
  const [choosing, setChoosing] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const message = text.trim();
  const excess = message.length - MAX_MESSAGE_LENGTH;
  const sendable = !busy && message !== "" && excess <= 0;

  useEffect(() => {
    // Keeps what was typed before the page's scripts had loaded.
    setText(field.current?.value ?? "");
    if (!hasTouchKeyboard()) field.current?.focus({ preventScroll: true });
  }, []);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!sendable) return;
    onSend(message);
    if (!keepText) setText("");
  }

  function type(typed: string): void {
    if (text === "" && typed === "/") setChoosing(true);
    else setText(typed);
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
  }

  return (
    <>
      <form
        onSubmit={submit}
        className="flex flex-wrap items-end justify-end gap-x-1 rounded-[1.625rem] border border-ink/30 bg-surface p-2 shadow-float has-[textarea:focus]:border-ink"
      >
        <textarea
          ref={field}
          rows={1}
          aria-label="What do you want to hear?"
          placeholder={placeholder}
          enterKeyHint="send"
          value={text}
          onChange={(event) => type(event.target.value)}
          onKeyDown={submitOnEnter}
          className="field-sizing-content max-h-40 min-w-0 flex-1 basis-52 resize-none px-3 py-1.5 touch:py-2.5 text-base outline-none"
        />
        <div className={`flex items-center gap-1 ${children ? "@max-xl:w-full" : ""}`}>
          {children}
          {onStop ? (
            <IconButton key="stop" icon={Square} label="Stop" tone="solid" onClick={onStop} className="ml-auto" />
          ) : (
            <IconButton
              icon={ArrowUp}
              label="Send"
              tone="accent"
              type="submit"
              disabled={!sendable}
              className="ml-auto"
            />
          )}
        </div>
        {excess > 0 && (
          <p role="alert" className="w-full px-3 pt-1 text-accent text-sm">
            That is too long to send. Shorten it by {asCount(excess, "character")}.
          </p>
        )}
      </form>
      {choosing && <RecipeDialog busy={busy} onRun={onRecipe} onClose={() => setChoosing(false)} />}
    </>
  );
}
