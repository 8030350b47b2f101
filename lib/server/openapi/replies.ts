import { z } from "zod";
import {
  inspectionSchema,
  overviewSchema,
  sessionPageSchema,
  trialSchema,
  turnPageSchema,
} from "@/lib/contracts/admin";
import {
  createdSchema,
  errorSchema,
  feedbackRequestSchema,
  healthSchema,
  sessionListSchema,
} from "@/lib/contracts/api";
import { crateSchema } from "@/lib/contracts/crate";
import { invitationListSchema, listenerPageSchema } from "@/lib/contracts/listeners";
import { accessSchema, newTokenSchema, oneTimeLinkSchema, tokenListSchema } from "@/lib/contracts/me";
import { mediaSchema } from "@/lib/contracts/media";
import { pagedSessionSchema } from "@/lib/contracts/paged-session";
import { recipesSchema, suggestionsSchema } from "@/lib/contracts/recipes";
import { importedSchema, tasteViewSchema } from "@/lib/contracts/taste";
import { turnSchema } from "@/lib/contracts/turn";
import { understandingSchema } from "@/lib/contracts/understanding";
import { trackSchema } from "@/lib/music/track";

/** The shapes that the API answers with, under the names that a generated client will use. */
export const REPLIES = {
  Access: accessSchema,
  AdminListenerPage: listenerPageSchema,
  AdminOverview: overviewSchema,
  AdminSessionPage: sessionPageSchema,
  AdminTurnPage: turnPageSchema,
  Crate: crateSchema,
  Created: createdSchema,
  Error: errorSchema,
  Feedback: feedbackRequestSchema,
  Health: healthSchema,
  ImportedHistory: importedSchema,
  Inspection: inspectionSchema,
  Invitation: oneTimeLinkSchema.extend({ id: z.string() }),
  InvitationList: invitationListSchema,
  Media: mediaSchema,
  NewToken: newTokenSchema,
  Playlist: z.object({ tracks: z.array(trackSchema) }),
  Recipes: recipesSchema,
  Session: pagedSessionSchema.partial({ earlier: true, later: true }),
  SessionList: sessionListSchema,
  Share: z.object({ path: z.string(), sharedTurns: z.number() }),
  Suggestions: suggestionsSchema,
  Taste: tasteViewSchema,
  TokenList: tokenListSchema,
  Track: trackSchema,
  Transfer: oneTimeLinkSchema,
  Trial: trialSchema,
  Turn: turnSchema,
  Understanding: understandingSchema,
};
