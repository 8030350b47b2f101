"use client";

import { Monitor, Moon, Sun } from "lucide-react";
import { RadioGroup } from "radix-ui";
import { createContext, type ReactNode, use, useState } from "react";
import { THEME_COOKIE, type Theme, themeSchema } from "./theme";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

const OPTIONS = [
  { theme: "system", label: "Match the system", icon: Monitor },
  { theme: "light", label: "Light", icon: Sun },
  { theme: "dark", label: "Dark", icon: Moon },
] as const;

const ThemeContext = createContext<{ theme: Theme; choose(theme: Theme): void } | null>(null);

export function ThemeProvider({ initial, children }: { initial: Theme; children: ReactNode }): ReactNode {
  const [theme, setTheme] = useState(initial);

  function choose(chosen: Theme): void {
    setTheme(chosen);
    document.documentElement.dataset.theme = chosen;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP, as on a home network
    document.cookie = `${THEME_COOKIE}=${chosen}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
  }

  return <ThemeContext value={{ theme, choose }}>{children}</ThemeContext>;
}

export function ThemeSwitch(): ReactNode {
  const current = use(ThemeContext);
  return (
    <RadioGroup.Root
      aria-label="Theme"
      value={current?.theme}
      onValueChange={(value) => current?.choose(themeSchema.parse(value))}
      className="flex rounded-full border p-0.5"
    >
      {OPTIONS.map(({ theme, label, icon: Icon }) => (
        <RadioGroup.Item
          key={theme}
          value={theme}
          aria-label={label}
          className="grid size-7 place-items-center rounded-full text-muted hover:text-ink aria-checked:bg-ink/10 aria-checked:text-ink"
        >
          <Icon className="size-3.5" />
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
