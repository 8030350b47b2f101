import { useRouter } from "next/navigation";
import { sendTurn } from "@/components/api/live-turns";
import { createSession } from "@/components/api/sessions";
import { useTask } from "@/components/api/use-task";
import { useWithPlaying } from "@/components/player/player";
import type { TurnRequest } from "@/lib/contracts/api";

/** Opens a new debate with this request, from any page. */
export function useStart(): [pending: boolean, start: (request: TurnRequest) => void] {
  const router = useRouter();
  const withPlaying = useWithPlaying();
  const [pending, run] = useTask();

  async function start(request: TurnRequest): Promise<void> {
    const id = await createSession();
    sendTurn(id, withPlaying(request));
    router.push(`/s/${id}`);
  }

  return [pending, (request) => run(() => start(request))];
}
