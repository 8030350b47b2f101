import type { ReactNode } from "react";

export type Inks = { ground: string; main: string; spot: string };

/** Draws on a square of 100. `chance(n)` is the sleeve's nth number from 0 to 1. */
type Motif = (inks: Inks, chance: (draw: number) => number) => ReactNode;

function times(count: number, draw: (n: number) => ReactNode): ReactNode[] {
  return Array.from({ length: count }, (_, n) => draw(n));
}

function quarterTurn(chance: number): string {
  return `rotate(${Math.floor(chance * 4) * 90} 50 50)`;
}

const ripples: Motif = ({ main, spot }, chance) => {
  const centre = { cx: 25 + chance(0) * 50, cy: 25 + chance(1) * 50 };
  return (
    <g>
      {times(10, (n) => (
        <circle key={n} {...centre} r={19 + n * 9} fill="none" stroke={main} strokeWidth={5.5 - n * 0.55} />
      ))}
      <circle {...centre} r="12" fill={spot} />
    </g>
  );
};

const keys: Motif = ({ main, spot }, chance) => (
  <g>
    {times(8, (n) => (
      <rect
        key={n}
        x={9 + n * 10.5}
        y={8 + chance(n) * 26}
        width="8"
        height={34 + chance(n + 10) * 24}
        fill={n === Math.floor(chance(20) * 7.9) ? spot : main}
      />
    ))}
  </g>
);

const sunset: Motif = ({ ground, main, spot }, chance) => (
  <g>
    <circle cx={32 + chance(0) * 36} cy={40 + chance(1) * 10} r="27" fill={spot} />
    <rect y="58" width="100" height="42" fill={ground} />
    {times(7, (n) => (
      <rect key={n} y={58 + n * 6.2} width="100" height={1.2 + n * 0.7} fill={main} />
    ))}
  </g>
);

const tiles: Motif = ({ main, spot }, chance) => (
  <g>
    {times(9, (n) => (
      <path
        key={n}
        d="M-14-14h28a28 28 0 0 1-28 28Z"
        transform={`translate(${22 + (n % 3) * 28} ${22 + Math.floor(n / 3) * 28}) rotate(${Math.floor(chance(n) * 4) * 90})`}
        fill={n % 4 === Math.floor(chance(20) * 3.9) ? spot : main}
      />
    ))}
  </g>
);

const swell: Motif = ({ main, spot }, chance) => (
  <g>
    <circle cx={25 + chance(0) * 50} cy="27" r="15" fill={spot} />
    {times(11, (n) => (
      <path
        key={n}
        d={`M-5 ${44 + n * 6}q${20 + chance(1) * 14} ${-34 + n * 2.4} 55 -4t60 ${-8 + chance(2) * 10}`}
        fill="none"
        stroke={main}
        strokeWidth={1 + n * 0.3}
      />
    ))}
  </g>
);

const halftone: Motif = ({ main, spot }, chance) => (
  <g transform={quarterTurn(chance(0))}>
    {times(49, (n) => {
      const [column, row] = [n % 7, Math.floor(n / 7)];
      const odd = n === 16 + Math.floor(chance(1) * 16);
      return (
        <circle
          key={n}
          cx={14 + column * 12}
          cy={14 + row * 12}
          r={odd ? 5.8 : 1 + (column + row) * 0.4}
          fill={odd ? spot : main}
        />
      );
    })}
  </g>
);

const eclipse: Motif = ({ ground, main, spot }, chance) => (
  <g transform={quarterTurn(chance(0))}>
    <rect width="50" height="100" fill={main} />
    <path d="M50 14a36 36 0 0 0 0 72Z" fill={ground} />
    <path d="M50 14a36 36 0 0 1 0 72Z" fill={main} />
    <circle cx="50" cy={36 + chance(1) * 28} r="13" fill={spot} />
  </g>
);

const spotlights: Motif = ({ main, spot }, chance) => (
  <g>
    <path d={`M${8 + chance(0) * 20} -4L${40 + chance(1) * 15} 100H112Z`} fill={main} />
    <path d={`M${72 + chance(2) * 20} -4L${45 + chance(3) * 15} 100H-12Z`} fill={spot} opacity="0.82" />
  </g>
);

const stack: Motif = ({ main, spot }, chance) => (
  <g transform={quarterTurn(chance(0))}>
    {times(4, (n) => (
      <path
        key={n}
        d={`M${14 + chance(n + 1) * 22} ${11 + n * 20}h50a25.5 25.5 0 0 1-50 0Z`}
        fill={n === Math.floor(chance(9) * 3.9) ? spot : main}
      />
    ))}
  </g>
);

const vortex: Motif = ({ ground, main, spot }, chance) => (
  <g>
    {times(7, (n) => (
      <rect
        key={n}
        x={10 + n * 5.5}
        y={10 + n * 5.5}
        width={80 - n * 11}
        height={80 - n * 11}
        transform={`rotate(${n * (chance(0) > 0.5 ? 1 : -1) * (4 + chance(1) * 4)} 50 50)`}
        fill={n === 6 ? spot : [main, ground][n % 2]}
      />
    ))}
  </g>
);

const waveform: Motif = ({ main, spot }, chance) => (
  <g>
    <circle cx={35 + chance(30) * 30} cy={38 + chance(31) * 24} r="28" fill={spot} />
    {times(17, (n) => {
      const reach = (9 - Math.abs(n - 8)) * (1.2 + chance(n) * 3);
      return (
        <path
          key={n}
          d={`M${10 + n * 5} ${50 - reach}v${reach * 2}`}
          stroke={main}
          strokeWidth="2.8"
          strokeLinecap="round"
        />
      );
    })}
  </g>
);

const arches: Motif = ({ main, spot }, chance) => (
  <g transform={quarterTurn(chance(0))}>
    {times(4, (n) => (
      <path
        key={n}
        d={`M${14 + n * 9} 101V52a1 1 0 0 1 ${72 - n * 18} 0v49`}
        fill="none"
        stroke={n === Math.floor(chance(1) * 3.9) ? spot : main}
        strokeWidth="6.5"
      />
    ))}
  </g>
);

export const MOTIFS: [Motif, ...Motif[]] = [
  ripples,
  keys,
  sunset,
  tiles,
  swell,
  halftone,
  eclipse,
  spotlights,
  stack,
  vortex,
  waveform,
  arches,
];
