import Link from "next/link";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";

export function InvitationNeeded(): ReactNode {
  return (
    <Notice>
      This BeatDebate is by invitation: ask its host for a link. Until then you can read and continue debates that are
      shared with you. If you are the host, open the link printed at start-up, or{" "}
      <Link href="/admin" prefetch={false} className="underline">
        sign in
      </Link>
      .
    </Notice>
  );
}
