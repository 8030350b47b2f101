import { admissionOf } from "@/lib/store/listeners";
import type { App } from "./app";
import { Refusal } from "./refusal";

/** Whether a listener, or with null a stranger, may start sessions and spend the model's key. */
export async function isAdmitted(
  { settings, database }: Pick<App, "settings" | "database">,
  listenerId: string | null,
): Promise<boolean> {
  if (settings.access === "open") return true;
  const admission = listenerId && (await admissionOf(database, listenerId));
  return admission === "open" || admission === "invited";
}

export function notInvited(): Refusal {
  return new Refusal("not_invited", "This BeatDebate is by invitation. Ask its host for an invitation link.");
}
