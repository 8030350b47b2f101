import { z } from "zod";
import { listQuerySchema } from "./admin";
import { admissionSchema } from "./me";
import { nextSchema } from "./paging";

/** The id of the listener that commands have to themselves until the admin chooses another. */
export const LOCAL_LISTENER = "local";

export const INVITATION_DAYS = 7;
/** Longer than a listener's own link, since the admin has to pass it on. */
export const RECOVERY_HOURS = 24;

export const listenerQuerySchema = listQuerySchema.pick({ q: true, after: true });
export type ListenerQuery = z.infer<typeof listenerQuerySchema>;

const listenerRowSchema = z.object({
  id: z.string(),
  admission: admissionSchema,
  /** `ask` and MCP without a listener's token act as this listener. */
  commands: z.boolean(),
  createdAt: z.iso.datetime(),
  activeAt: z.iso.datetime(),
  sessions: z.number(),
  likes: z.number(),
  /** Of the latest sessions, by which a person can tell which listener they were. */
  titles: z.array(z.string()),
});
export type ListenerRow = z.infer<typeof listenerRowSchema>;

export const listenerPageSchema = z.object({ listeners: z.array(listenerRowSchema), next: nextSchema });
export type ListenerPage = z.infer<typeof listenerPageSchema>;

export const listenerChangeSchema = z
  .object({ admission: admissionSchema.exclude(["open"]).optional(), commands: z.boolean().optional() })
  .refine((change) => Object.keys(change).length > 0, "Send an admission or commands.");
export type ListenerChange = z.infer<typeof listenerChangeSchema>;

export const invitationRequestSchema = z.object({
  label: z.string().trim().min(1, "Say whom the invitation is for.").max(60),
});

export const invitationListSchema = z.object({
  /** The `ACCESS` setting. */
  access: z.enum(["invited", "open"]),
  /** Those that can still be used, the latest first. */
  invitations: z.array(z.object({ id: z.string(), label: z.string(), expiresAt: z.iso.datetime() })),
});
export type InvitationList = z.infer<typeof invitationListSchema>;
