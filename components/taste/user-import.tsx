import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { importUser } from "@/components/api/me";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";
import { Hint } from "@/components/ui/hint";
import { Input } from "@/components/ui/input";
import type { HistoryService } from "@/lib/contracts/taste";
import { SOURCE_LABELS } from "@/lib/music/track";
import { describeImport } from "./import-words";

export function UserImport({ services }: { services: HistoryService[] }): ReactNode {
  return (
    <>
      {services.map((service) => (
        <UserForm key={service} service={service} />
      ))}
      {!services.includes("listenbrainz") && (
        <Hint>To import by ListenBrainz user name, add listenbrainz to MUSIC_SOURCES.</Hint>
      )}
      {!services.includes("lastfm") && <Hint>To import by Last.fm user name, set LASTFM_API_KEY.</Hint>}
    </>
  );
}

function UserForm({ service }: { service: HistoryService }): ReactNode {
  const [user, setUser] = useState("");
  const [pending, run] = useTask();
  const label = `${SOURCE_LABELS[service]} user name`;

  async function submit(): Promise<void> {
    const imported = await importUser({ service, user });
    toast(imported.repeated ? `${imported.label} is up to date.` : describeImport(imported));
    setUser("");
  }

  return (
    <form aria-label={`Import from ${SOURCE_LABELS[service]}`} className="flex gap-2" action={() => run(submit)}>
      <Input
        required
        aria-label={label}
        placeholder={label}
        autoCapitalize="none"
        value={user}
        onChange={(event) => setUser(event.target.value)}
      />
      <Button type="submit" tone="outline" className="w-28" disabled={pending}>
        {pending ? "Fetching…" : "Import"}
      </Button>
    </form>
  );
}
