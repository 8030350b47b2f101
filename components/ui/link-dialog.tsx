import { type ReactElement, type ReactNode, useState } from "react";
import { useTask } from "@/components/api/use-task";
import type { OneTimeLink } from "@/lib/contracts/me";
import { Button } from "./button";
import { CopyLink } from "./copy-field";
import { Dialog } from "./dialog";

type Props = { title: string; description: string; trigger: ReactElement; create(): Promise<OneTimeLink> };

/** Says what a link would do, makes it on request, and shows it that once. */
export function LinkDialog({ create, ...dialog }: Props): ReactNode {
  const [path, setPath] = useState<string | null>(null);
  const [pending, run] = useTask();
  return (
    <Dialog {...dialog} onOpenChange={() => setPath(null)}>
      {path ? (
        <CopyLink path={path} />
      ) : (
        <Button className="w-full" disabled={pending} onClick={() => run(async () => setPath((await create()).path))}>
          Create a link
        </Button>
      )}
    </Dialog>
  );
}
