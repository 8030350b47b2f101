import { admissionOf } from "@/lib/store/listeners";
import type { Access } from "../http/call";
import { Refusal } from "../refusal";
import { admin } from "./access";

export const listenerManager: Access<{ listenerId: string }> = async (call) => {
  await admin(call);
  const listenerId = String(call.params.listenerId);
  if (await admissionOf(call.app.database, listenerId)) return { listenerId };
  throw new Refusal("not_found", "There is no such listener. They may have moved in with another, or deleted it all.");
};
