import { type Access, anyListener } from "../http/access";
import { Refusal } from "../refusal";

/** For calls that make no sense before anything is kept. */
export const knownListener: Access<{ listenerId: string }> = async (call) => {
  const { listenerId } = await anyListener(call);
  if (listenerId) return { listenerId };
  throw new Refusal("not_found", "Nothing is kept about this browser yet. Start a debate or import a history first.");
};
