import type { ReactNode } from "react";
import { CoverArt } from "@/components/tracks/cover-art";
import { Mark } from "@/components/ui/mark";

/** For chat apps. It holds no listener's text, since the renderer would fetch fonts for scripts that it lacks. */
export function PreviewImage({ seeds }: { seeds: string[] }): ReactNode {
  return (
    <div tw="flex h-full w-full flex-col justify-between bg-[#f5f0e6] p-[66px] text-[#1c1915]">
      <div tw="flex items-center">
        <Mark size={84} />
        <span tw="ml-6 text-7xl tracking-tighter">BeatDebate</span>
        <span tw="ml-auto text-3xl text-[#b53114]">The judge has picked.</span>
      </div>
      <div tw="flex">
        {seeds.map((seed) => (
          <div key={seed} tw="mr-6 flex">
            <CoverArt seed={seed} size={340} />
          </div>
        ))}
      </div>
    </div>
  );
}
