import { z } from "zod";

export const TRANSFER_MINUTES = 10;

export const transferSchema = z.object({ path: z.string(), expiresAt: z.iso.datetime() });
export type Transfer = z.infer<typeof transferSchema>;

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
