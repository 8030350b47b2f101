import { z } from "zod";

export const TRANSFER_MINUTES = 10;

/** How a listener came in: while no invitation was needed, by an invitation, or by continuing a shared session. */
export const admissionSchema = z.enum(["open", "invited", "guest"]);
export type Admission = z.infer<typeof admissionSchema>;

export const accessSchema = z.object({
  /** Whether the caller may start sessions and have the model answer. Under `ACCESS=open` everyone may. */
  admitted: z.boolean(),
  /** Whether they are in where a newcomer needs an invitation, as they would after deleting everything. */
  byInvitation: z.boolean(),
});

/** A link that works once. Its code follows the `#`, which no request carries, so no log or link preview sees it. */
export const oneTimeLinkSchema = z.object({ path: z.string(), expiresAt: z.iso.datetime() });
export type OneTimeLink = z.infer<typeof oneTimeLinkSchema>;

export const claimRequestSchema = z.object({ code: z.string().max(200) });

export const tokenRequestSchema = z.object({
  name: z.string().trim().min(1, "Name the token after the program that will use it.").max(60),
});

const tokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  createdAt: z.iso.datetime(),
  usedAt: z.iso.datetime().nullable(),
});
export type Token = z.infer<typeof tokenSchema>;

export const tokenListSchema = z.object({ tokens: z.array(tokenSchema) });

/** The only reply that holds the token itself. */
export const newTokenSchema = z.object({ id: z.string(), token: z.string() });
export type NewToken = z.infer<typeof newTokenSchema>;
