import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTask } from "@/components/api/use-task";
import { Button } from "./button";
import { Input } from "./input";

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  const [, run] = useTask();

  async function copy(): Promise<void> {
    if (!isSecureContext) {
      throw new Error(`Browsers allow copying only over HTTPS. Select the ${label.toLowerCase()} and copy it by hand.`);
    }
    await navigator.clipboard.writeText(value);
    setCopied(true);
  }

  return (
    <div className="flex gap-2">
      <Input readOnly autoFocus aria-label={label} value={value} onFocus={(event) => event.target.select()} />
      <Button aria-live="polite" className="w-26" onClick={() => run(copy)}>
        {copied ? <Check /> : <Copy />}
        {copied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}

export function CopyLink({ path }: { path: string }): ReactNode {
  const link = new URL(path, location.origin);
  return (
    <div>
      <CopyField label="Link" value={link.href} />
      {["localhost", "127.0.0.1", "[::1]"].includes(link.hostname) && (
        <p className="mt-2 text-muted text-xs">
          This address opens only on this computer. For use elsewhere, serve BeatDebate at one that others can reach.
        </p>
      )}
    </div>
  );
}
