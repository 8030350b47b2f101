import type { ReactNode } from "react";
import { scatter } from "@/lib/music/numbers";
import { type Inks, MOTIFS } from "./cover-motifs";

const PALETTES: [Inks, ...Inks[]] = [
  { ground: "#e2512b", main: "#1b1816", spot: "#f6e7c9" },
  { ground: "#16284f", main: "#f0e4c8", spot: "#ee6a3c" },
  { ground: "#eab430", main: "#1d1a17", spot: "#fbf1d9" },
  { ground: "#0f5c57", main: "#f3bfae", spot: "#f0b53a" },
  { ground: "#f0b9b5", main: "#b5232f", spot: "#241a2c" },
  { ground: "#1e1b1a", main: "#4a9fd0", spot: "#f2e8d2" },
  { ground: "#e9dcc0", main: "#2748a8", spot: "#df4526" },
  { ground: "#5d1a33", main: "#f08a5d", spot: "#f8dfb6" },
  { ground: "#9dbfae", main: "#15352f", spot: "#fbf0d6" },
  { ground: "#2f55c4", main: "#f6c9cf", spot: "#151a33" },
  { ground: "#56622b", main: "#eedf9f", spot: "#e8743b" },
  { ground: "#b9aadd", main: "#2b2059", spot: "#f7d54a" },
  { ground: "#b4212b", main: "#f4dcc0", spot: "#1b1816" },
  { ground: "#a8d0de", main: "#d9472b", spot: "#14304a" },
];

function pick<Item>(items: readonly [Item, ...Item[]], seed: string): Item {
  return items[Math.floor(scatter(seed) * items.length)] ?? items[0];
}

export function inksOf(seed: string): Inks {
  return pick(PALETTES, `inks ${seed}`);
}

/** A three-ink sleeve design that is always the same for one seed. */
export function CoverArt({ seed, size = "100%" }: { seed: string; size?: number | string }): ReactNode {
  const inks = inksOf(seed);
  return (
    <svg viewBox="0 0 100 100" width={size} height={size} aria-hidden="true">
      <rect width="100" height="100" fill={inks.ground} />
      {pick(MOTIFS, `motif ${seed}`)(inks, (draw) => Math.round(scatter(`${draw * 7919} ${seed}`) * 100) / 100)}
    </svg>
  );
}
