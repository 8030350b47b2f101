import { formatDistanceToNow } from "date-fns";
import { type ReactNode, useRef, useState } from "react";
import { createToken, revokeToken, TOKENS_PATH } from "@/components/api/me";
import { useResource } from "@/components/api/use-resource";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";
import { CopyField } from "@/components/ui/copy-field";
import { Dialog } from "@/components/ui/dialog";
import { Hint } from "@/components/ui/hint";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { tokenListSchema } from "@/lib/contracts/me";
import { RemovableRow } from "./removable-row";

export function Tokens(): ReactNode {
  const { data, error } = useResource(TOKENS_PATH, tokenListSchema);
  return (
    <Section title="Use it from an assistant">
      <div className="grid grid-cols-1 gap-4">
        <Hint>With a token, any MCP host can search and hold debates as you, with your taste and your blocks.</Hint>
        <TokenForm />
        {error && <Notice problem>{error.message}</Notice>}
        <ul aria-label="Tokens" className="empty:hidden">
          {data?.tokens.map(({ id, name, usedAt }) => (
            <RemovableRow
              key={id}
              name={name}
              detail={usedAt ? `Last used ${formatDistanceToNow(usedAt)} ago` : "Not used yet"}
              verb="Revoke"
              onRemove={() => revokeToken(id)}
            />
          ))}
        </ul>
      </div>
    </Section>
  );
}

function TokenForm(): ReactNode {
  const [name, setName] = useState("");
  const [token, setToken] = useState<string | null>(null);
  const [pending, run] = useTask();
  const field = useRef<HTMLInputElement>(null);

  async function submit(): Promise<void> {
    setToken((await createToken(name)).token);
    setName("");
  }

  return (
    <>
      <form className="flex gap-2" action={() => run(submit)}>
        <Input
          ref={field}
          required
          maxLength={60}
          aria-label="Name of the program"
          placeholder="Name of the program"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit" tone="outline" disabled={pending}>
          Make a token
        </Button>
      </form>
      <Dialog
        title="Your token"
        description="Copy it now: it is shown only this once."
        open={token !== null}
        onOpenChange={() => setToken(null)}
        onClosed={() => field.current?.focus()}
      >
        {token && <HostSettings token={token} />}
      </Dialog>
    </>
  );
}

function HostSettings({ token }: { token: string }): ReactNode {
  const beatdebate = { type: "http", url: `${location.origin}/api/mcp`, headers: { Authorization: `Bearer ${token}` } };
  return (
    <div className="grid grid-cols-1 gap-3">
      <CopyField label="Token" value={token} />
      <Hint>Most hosts take these lines in their MCP settings:</Hint>
      <pre className="select-all whitespace-pre-wrap break-all rounded-lg bg-sunken p-3 font-mono text-xs">
        {JSON.stringify({ mcpServers: { beatdebate } }, null, 2)}
      </pre>
    </div>
  );
}
