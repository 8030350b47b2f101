import type { ReactNode } from "react";
import { AGENTS } from "@/components/debate/agents";
import { advocateSchema } from "@/lib/contracts/plan";
import type { Turn } from "@/lib/contracts/turn";
import { countOf, describeWork } from "@/lib/music/prose";
import { type MapPoint, mapPoints } from "./map-points";

const FRAME = { left: 22, top: 1, width: 337, height: 212 };
const INSET = 22;

export function CandidateMap({ turn, trackId }: { turn: Turn; trackId: string }): ReactNode {
  const positionOf = (id: string): number => turn.tracks.findIndex((track) => track.id === id) + 1;
  const winnersFirst = turn.contenders.toSorted((a, b) => positionOf(b.id) - positionOf(a.id));
  const points = mapPoints(winnersFirst, turn.plan.weights);
  const unknown = turn.contenders.length - points.length;
  const { left, top, width, height } = FRAME;

  return (
    <figure>
      <svg
        viewBox="0 0 360 234"
        role="img"
        aria-label={`Map of ${countOf(points.length, "candidate")}, fit against obscurity`}
      >
        <rect x={left} y={top} width={width} height={height} rx="6" className="fill-paper stroke-line" />
        <path
          d={`M${left + width / 2} ${top}v${height}M${left} ${top + height / 2}h${width}`}
          strokeDasharray="2 4"
          className="stroke-line"
        />
        <g className="fill-muted font-mono text-[10px] uppercase">
          <text x={left} y="230">
            ← Familiar
          </text>
          <text x={left + width} y="230" textAnchor="end">
            Obscure →
          </text>
          <text transform={`translate(12 ${top}) rotate(-90)`} textAnchor="end">
            Better fit →
          </text>
        </g>
        {points.toReversed().map((point) => (
          <Dot
            key={point.contender.id}
            point={point}
            position={positionOf(point.contender.id)}
            current={point.contender.id === trackId}
          />
        ))}
      </svg>
      <figcaption className="mt-2 flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs">
        {[...advocateSchema.options, "judge" as const].map((agent) => (
          <span key={agent} data-agent={agent} className="flex items-center gap-1.5">
            <span className="size-2 rounded-full bg-voice" />
            {agent === "judge" ? "Picked" : AGENTS[agent].name}
          </span>
        ))}
        <span className="flex items-center gap-1.5">
          <span className="size-2 rounded-full bg-muted/50" />
          Not put up
        </span>
        {unknown > 0 && <span>Left off: {countOf(unknown, "track")} of unknown popularity.</span>}
      </figcaption>
    </figure>
  );
}

/** `position` is the track's place in the answer, or 0 when it lost. */
function Dot({ point, position, current }: { point: MapPoint; position: number; current: boolean }): ReactNode {
  const x = FRAME.left + INSET + point.x * (FRAME.width - 2 * INSET);
  const y = FRAME.top + INSET + (1 - point.y) * (FRAME.height - 2 * INSET);
  const picked = position > 0;
  const agent = picked ? "judge" : point.contender.nominatedBy[0];
  return (
    <g transform={`translate(${x} ${y})`} data-agent={agent}>
      <title>{describeWork(point.contender)}</title>
      {current && <circle r="13" fill="none" strokeWidth="1.5" className="stroke-voice" />}
      <circle r={picked ? 10 : 5} className={`stroke-paper ${agent ? "fill-voice" : "fill-muted/50"}`} />
      {picked && (
        <text y="3.8" textAnchor="middle" className="fill-paper font-bold text-[11px]">
          {position}
        </text>
      )}
    </g>
  );
}
