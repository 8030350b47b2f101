import { z } from "zod";

export const THEME_COOKIE = "beatdebate-theme";

export const themeSchema = z.enum(["system", "light", "dark"]);
export type Theme = z.infer<typeof themeSchema>;
