import Link from "next/link";
import type { ReactNode } from "react";
import { Mark } from "@/components/ui/mark";

export function Wordmark({ onNavigate }: { onNavigate?(): void }): ReactNode {
  return (
    <Link href="/" onClick={onNavigate} className="type-title flex items-center gap-2 text-[1.375rem]">
      <Mark size={26} />
      BeatDebate
    </Link>
  );
}
