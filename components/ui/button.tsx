import type { LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { Tooltip } from "./tooltip";

const BASE =
  "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-full font-semibold whitespace-nowrap transition-colors disabled:opacity-45 [&_svg]:size-4 [&_svg]:shrink-0";

const TONES = {
  solid: "bg-ink text-paper not-disabled:hover:bg-accent",
  accent: "bg-accent text-paper not-disabled:hover:bg-ink",
  outline: "border border-ink/25 not-disabled:hover:border-ink",
  quiet: "text-muted not-disabled:hover:bg-ink/8 not-disabled:hover:text-ink aria-pressed:text-accent",
};

const SIZES = { small: "h-8 px-3 text-[0.8125rem]", medium: "h-10 px-4 text-sm", icon: "size-9" };

type Look = { tone?: keyof typeof TONES; size?: keyof typeof SIZES; className?: string };

function classesOf({ tone = "solid", size = "medium", className = "" }: Look): string {
  return `${BASE} ${TONES[tone]} ${SIZES[size]} ${className}`;
}

export function Button({ tone, size, className, ...rest }: Look & ComponentProps<"button">): ReactNode {
  return <button type="button" className={classesOf({ tone, size, className })} {...rest} />;
}

export function ButtonLink({ tone, size, className, ...rest }: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={classesOf({ tone, size, className })} {...rest} />;
}

type IconButtonProps = ComponentProps<typeof Button> & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip text={label}>
      <Button tone="quiet" size="icon" aria-label={label} {...rest}>
        <Icon className={rest["aria-pressed"] ? "fill-current/30" : undefined} />
      </Button>
    </Tooltip>
  );
}
