import { z } from "zod";
import { advocateSchema } from "./plan";
import { argumentSchema, type Turn, trackLabelSchema, turnSchema } from "./turn";

/** The stream's parts. On the wire each is `{type: "data-<name>", data}`. */
export const turnPartSchemas = {
  /** The whole turn: first as accepted, last as finished. */
  turn: turnSchema,
  plan: turnSchema.pick({ understanding: true, plan: true, chips: true, meanings: true, personal: true }),
  shortlist: z.object({ agent: advocateSchema, tracks: z.array(trackLabelSchema) }),
  argument: argumentSchema,
};
export type TurnParts = { [Name in keyof typeof turnPartSchemas]: z.infer<(typeof turnPartSchemas)[Name]> };
export type TurnEvent = { [Name in keyof TurnParts]: { type: `data-${Name}`; data: TurnParts[Name] } }[keyof TurnParts];

export function applyTurnEvent(turn: Turn, event: TurnEvent): Turn {
  switch (event.type) {
    case "data-turn":
      return event.data;
    case "data-plan":
      return { ...turn, ...event.data };
    case "data-shortlist":
      return { ...turn, shortlists: { ...turn.shortlists, [event.data.agent]: event.data.tracks } };
    case "data-argument":
      return { ...turn, debate: [...turn.debate, event.data] };
  }
}
