import { Download, Eraser, MonitorSmartphone, Trash2 } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { createTransfer, deleteEverything, downloadEverything, editTaste } from "@/components/api/me";
import { useAdmittedByInvitation } from "@/components/api/use-admitted";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";
import { Confirmation } from "@/components/ui/confirmation";
import { Dialog } from "@/components/ui/dialog";
import { Hint } from "@/components/ui/hint";
import { LinkDialog } from "@/components/ui/link-dialog";
import { Section } from "@/components/ui/section";
import { TRANSFER_MINUTES } from "@/lib/contracts/me";

const WHAT_GOES =
  "Your debates, their shared links, your crate, taste, history and tokens go for good. Copies that visitors have continued are theirs, and stay.";
const INVITATION_ENDS = "Your invitation ends too: to come back, you will need a new one from the host.";

export function YourData(): ReactNode {
  const [pending, run] = useTask();
  const byInvitation = useAdmittedByInvitation();
  return (
    <Section title="Your data">
      <Hint>
        There is no account: a cookie ties your debates and your taste to this browser. If you lose it, the host can
        make you a link back in.
      </Hint>
      <div className="mt-4 flex flex-wrap gap-2">
        <Move />
        <Button tone="outline" disabled={pending} onClick={() => run(downloadEverything)}>
          <Download /> Download everything
        </Button>
        <Confirm
          icon={<Eraser />}
          title="Reset your taste"
          description="The judge forgets your artists, genres and occasions, and how they moved. Your debates, crate, blocks and imported history stay."
          verb="Reset"
          act={() => editTaste({ type: "reset-taste" })}
        />
        <Confirm
          icon={<Trash2 />}
          title="Delete everything"
          description={byInvitation ? `${WHAT_GOES} ${INVITATION_ENDS}` : WHAT_GOES}
          verb="Delete for good"
          act={deleteEverything}
        />
      </div>
    </Section>
  );
}

function Move(): ReactNode {
  return (
    <LinkDialog
      title="Move to another browser"
      description={`Open the link there within ${TRANSFER_MINUTES} minutes. It works once, and whoever uses it becomes you, so give it to no one else. What that browser has joins what you have here, and both keep working.`}
      create={createTransfer}
      trigger={
        <Button tone="outline">
          <MonitorSmartphone /> Move to another browser
        </Button>
      }
    />
  );
}

type ConfirmProps = { icon: ReactElement; title: string; description: string; verb: string; act(): Promise<void> };

function Confirm({ icon, title, description, verb, act }: ConfirmProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Dialog
      title={`${title}?`}
      description={description}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button tone="outline">
          {icon} {title}
        </Button>
      }
    >
      <Confirmation verb={verb} onConfirm={() => act().then(() => setOpen(false))} />
    </Dialog>
  );
}
