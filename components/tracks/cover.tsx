import { type ReactNode, useState } from "react";
import { CoverArt } from "./cover-art";

type Props = { seed: string; art?: string | null; className?: string };

/** A square sleeve. A track's seed is its id. Real art lies over the generated design. */
export function Cover({ seed, art, className = "" }: Props): ReactNode {
  return (
    <span className={`relative block aspect-square shrink-0 overflow-hidden rounded-xs ${className}`}>
      <CoverArt seed={seed} />
      {art && <Art key={art} address={art} />}
      <span className="ring-wear absolute inset-0" />
    </span>
  );
}

/** Unseen until it has loaded, so a slow or broken picture leaves the generated one. */
function Art({ address }: { address: string }): ReactNode {
  const [loaded, setLoaded] = useState(false);
  return (
    <img
      src={address}
      alt=""
      referrerPolicy="no-referrer"
      onLoad={() => setLoaded(true)}
      className={`absolute inset-0 size-full object-cover duration-500 motion-safe:transition-opacity ${loaded ? "" : "opacity-0"}`}
    />
  );
}
