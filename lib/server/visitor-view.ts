import type { Scores } from "@/lib/contracts/plan";
import { playlistAction } from "@/lib/contracts/playlist";
import { type Contender, makeTurn, type Turn } from "@/lib/contracts/turn";
import { scoreOf } from "@/lib/ranking/candidate";

/**
 * All that someone other than its owner may read, fork or export of a turn.
 * This is an allow-list: a new field of `Turn` stays private until it is named here.
 */
export function forVisitor(turn: Turn): Turn {
  const { id, createdAt, text, status } = turn;
  if (turn.personal) {
    const tracks = turn.tracks.map((track) => ({ ...track, reason: "", genre: undefined }));
    return makeTurn({ id, createdAt, text, status, action: playlistAction(turn), tracks, personal: true });
  }
  const weights = summingToOne(turn.plan.weights);
  return makeTurn({
    id,
    createdAt,
    text,
    status,
    action: turn.action,
    understanding: turn.understanding,
    query: turn.query,
    chips: turn.chips,
    meanings: turn.meanings,
    plan: { ...turn.plan, weights },
    shortlists: turn.shortlists,
    debate: turn.debate,
    contenders: turn.contenders.map((contender) => rescored(contender, weights)),
    tracks: turn.tracks,
    reply: turn.reply,
    notes: turn.notes,
    choices: turn.choices,
    ranOn: turn.ranOn,
    usage: turn.usage,
  });
}

function withoutTaste({ fit, kinship, novelty, standing }: Scores): Scores {
  return { fit, kinship, novelty, standing, taste: 0 };
}

/** The weights other than taste, scaled so that no gap in their sum gives it away. */
function summingToOne({ fit, kinship, novelty, standing }: Scores): Scores {
  const sum = fit + kinship + novelty + standing || 1;
  return { fit: fit / sum, kinship: kinship / sum, novelty: novelty / sum, standing: standing / sum, taste: 0 };
}

/** The owner's score includes taste, which could be worked out from it. */
function rescored(contender: Contender, weights: Scores): Contender {
  const criteria = withoutTaste(contender.criteria);
  return { ...contender, criteria, score: scoreOf({ scores: criteria, nudge: 0 }, weights) };
}
