import type { Database } from "@/lib/store/database";
import { admissionOf } from "@/lib/store/listeners";
import { Refusal } from "./refusal";
import type { Settings } from "./settings";

/** Whether a listener, or with null a stranger, may start sessions and spend the model's key. */
export async function isAdmitted(
  { settings, database }: { settings: Settings; database: Database },
  listenerId: string | null,
): Promise<boolean> {
  if (settings.access === "open") return true;
  const admission = listenerId && (await admissionOf(database, listenerId));
  return admission === "open" || admission === "invited";
}

export function notInvited(): Refusal {
  return new Refusal("not_invited", "This BeatDebate is by invitation. Ask its host for an invitation link.");
}
