import { listed, termField, UNSURE } from "../field";
import { genresOfSeed, seedsOf } from "../kinds";

export const instrument = termField("instrument", {
  facts: ["instruments"],
  match({ name, genres }, { op }, context) {
    const { vocabulary } = context;
    // Sources list the guitar for virtuosos only, so demanding it of a rock seed's kin would trade them for strangers.
    const isStaple = seedsOf(context)
      .flatMap(genresOfSeed)
      .some((own) => genres.some((genre) => vocabulary.isKindOf(own, genre)));
    const isIt = (own: string): boolean =>
      own === name || Boolean(vocabulary.find("instrument", own)?.parents.includes(name));
    return ({ instruments }) => listed(instruments.some(isIt), op) ?? (isStaple ? UNSURE : null);
  },
  phrases: { is: "tracks with %" },
  praise: (_track, { op, value }, { vocabulary }) =>
    op !== "not" && `comes from an act built on ${vocabulary.label("instrument", value)}`,
  doubt: "My sources list only the instruments that an artist is known for.",
  inputs: { instruments: { op: "is", description: "Instruments, such as piano" } },
});
