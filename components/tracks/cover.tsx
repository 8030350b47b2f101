import type { ReactNode } from "react";
import { Vinyl } from "@/components/ui/vinyl";
import { CoverArt, inksOf } from "./cover-art";

type Props = { seed: string; className?: string };

/** A square sleeve. A track's seed is its id. */
export function Cover({ seed, className = "" }: Props): ReactNode {
  return (
    <span className={`relative block aspect-square shrink-0 overflow-hidden rounded-xs ${className}`}>
      <CoverArt seed={seed} />
      <span className="ring-wear absolute inset-0" />
    </span>
  );
}

/** A sleeve with its record sliding out. */
export function Sleeve({ seed, className = "" }: Props): ReactNode {
  return (
    <span className={`relative block ${className}`}>
      <Vinyl
        label={inksOf(seed).main}
        className="absolute top-[2%] right-0 h-[96%] duration-500 ease-out motion-safe:transition-transform motion-safe:group-hover:translate-x-[5%] motion-safe:group-hover:rotate-45"
      />
      <Cover seed={seed} className="w-[82%] shadow-sleeve" />
    </span>
  );
}
