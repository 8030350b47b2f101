import { z } from "zod";
import { sourceNameSchema } from "@/lib/music/track";

const text = z.string().optional();
const address = z
  .url({ protocol: /^https?$/, error: "Give an address that starts with http:// or https://" })
  .optional();
const word = z.string().toLowerCase();
const list = word.transform((value) => value.split(/[\s,]+/).filter(Boolean));
const hostName = z
  .string()
  .regex(/^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/, "Give names such as music.example.org, with no scheme");
const databaseUrl = z
  .string()
  .refine(
    (url) => url.startsWith("file:") || (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)),
    "Give file: and a path, or postgresql://user:password@host/database with the password's symbols percent-encoded",
  );

const environmentSchema = z
  .object({
    PORT: z.coerce.number("Give a port number").int().min(0).max(65_535).default(3000),
    HOST: z.string().default("127.0.0.1"),
    ALLOWED_HOSTS: list.pipe(z.array(hostName)).default([]),
    ACCESS: word.pipe(z.enum(["invited", "open"])).optional(),
    BEATDEBATE_ROOT: text,
    BEATDEBATE_HOME: text,
    DATABASE_URL: databaseUrl.optional(),
    GOOGLE_GENERATIVE_AI_API_KEY: text,
    GEMINI_MODEL: z.string().default("gemini-flash-lite-latest"),
    GEMINI_BASE_URL: address,
    LLM_BASE_URL: address,
    LLM_MODEL: text,
    LLM_API_KEY: text,
    LLM_CALLS_PER_MINUTE: z.coerce.number("Give a number of calls").int().min(1).optional(),
    EMBEDDINGS: word.pipe(z.enum(["local", "gemini", "off"])).default("local"),
    MUSIC_SOURCES: list.pipe(z.array(sourceNameSchema).min(1)).optional(),
    LASTFM_API_KEY: text,
    LISTENBRAINZ_ALGORITHM: text,
    SOURCES_CONTACT: z
      .string()
      .regex(/^[!-'*-~]+$/, "Give an email or web address in ASCII, with no spaces")
      .optional(),
    DEEZER_BASE_URL: address,
    DEEZER_LINK_BASE_URL: address,
    LISTENBRAINZ_BASE_URL: address,
    LISTENBRAINZ_LABS_BASE_URL: address,
    MUSICBRAINZ_BASE_URL: address,
    LASTFM_BASE_URL: address,
    SPOTIFY_BASE_URL: address,
    YOUTUBE_BASE_URL: address,
    ADMIN_TOKEN: text,
    RATE_LIMIT: z.stringbool("Give on or off").default(true),
    TRUST_PROXY: z.stringbool("Give on or off").default(false),
    SEED: text,
    LOG_LEVEL: word.pipe(z.enum(["debug", "info", "warn", "error", "silent"])).default("info"),
  })
  .refine((env) => !env.LLM_BASE_URL || env.LLM_MODEL, {
    path: ["LLM_MODEL"],
    error: "Name the model to use at LLM_BASE_URL",
  })
  .refine((env) => env.EMBEDDINGS !== "gemini" || env.GOOGLE_GENERATIVE_AI_API_KEY, {
    path: ["EMBEDDINGS"],
    error: "gemini needs GOOGLE_GENERATIVE_AI_API_KEY. Set that, or choose local or off",
  })
  .refine((env) => !env.MUSIC_SOURCES?.includes("lastfm") || env.LASTFM_API_KEY, {
    path: ["MUSIC_SOURCES"],
    error: "lastfm needs LASTFM_API_KEY. Set that, or leave lastfm out",
  });

export type Environment = z.infer<typeof environmentSchema>;
export type Variables = Record<string, string | undefined>;

/** A blank variable counts as unset. The error repeats no value, since that may be a key. */
export function parseEnvironment(variables: Variables): Environment {
  const given = Object.entries(variables).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = environmentSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const lines = result.error.issues.map((issue) => `  ${String(issue.path[0])}: ${issue.message}`);
  throw new Error(["These settings need correcting:", ...lines].join("\n"));
}
