import { type ReactNode, useRef, useState } from "react";
import { createInvitation, INVITATIONS_PATH, revokeInvitation } from "@/components/api/listeners";
import { useTask } from "@/components/api/use-task";
import { RemovableRow } from "@/components/taste/removable-row";
import { Button } from "@/components/ui/button";
import { CopyLink } from "@/components/ui/copy-field";
import { Dialog } from "@/components/ui/dialog";
import { asMoment } from "@/components/ui/figures";
import { Hint } from "@/components/ui/hint";
import { Input } from "@/components/ui/input";
import { INVITATION_DAYS, type InvitationList, invitationListSchema } from "@/lib/contracts/listeners";
import { Loaded } from "../loaded";

const MEANINGS: Record<InvitationList["access"], string> = {
  invited: "A new listener needs an invitation. A guest, who came by a shared link, is answered by rules.",
  open: "ACCESS is open: anyone who reaches this server may start debates and use its model, with no invitation.",
};

export function Invitations(): ReactNode {
  return (
    <Loaded path={INVITATIONS_PATH} schema={invitationListSchema}>
      {({ access, invitations }) => (
        <div className="grid grid-cols-1 gap-4">
          <Hint>{MEANINGS[access]}</Hint>
          <InvitationForm />
          <ul aria-label="Unused invitations" className="empty:hidden">
            {invitations.map(({ id, label, expiresAt }) => (
              <RemovableRow
                key={id}
                name={label}
                detail={`Good until ${asMoment(expiresAt)}`}
                verb="Revoke"
                onRemove={() => revokeInvitation(id)}
              />
            ))}
          </ul>
        </div>
      )}
    </Loaded>
  );
}

function InvitationForm(): ReactNode {
  const [path, setPath] = useState<string | null>(null);
  const [pending, run] = useTask();
  const field = useRef<HTMLInputElement>(null);
  const invite = (form: FormData): void =>
    run(async () => setPath((await createInvitation(String(form.get("label")))).path));
  return (
    <>
      <form className="flex gap-2" action={invite}>
        <Input
          ref={field}
          required
          name="label"
          maxLength={60}
          aria-label="Whom it is for"
          placeholder="Whom it is for"
        />
        <Button type="submit" tone="outline" disabled={pending}>
          Make an invitation
        </Button>
      </form>
      <Dialog
        title="The invitation"
        description={`It lets one person in, within ${INVITATION_DAYS} days. Copy it now: it is shown only this once.`}
        open={path !== null}
        onOpenChange={() => setPath(null)}
        onClosed={() => field.current?.focus()}
      >
        {path && <CopyLink path={path} />}
      </Dialog>
    </>
  );
}
