import type { NextConfig } from "next";

process.env.NEXT_TELEMETRY_DISABLED = "1";

const config: NextConfig = {
  distDir: process.env.NEXT_DIST_DIR ?? ".next",
  agentRules: false,
  // Loading every page at start would delay the first answer.
  experimental: { agentUpgrade: false, preloadEntriesOnStart: false },
  poweredByHeader: false,
  // Otherwise the build guesses its root from other projects' lock files.
  turbopack: { root: import.meta.dirname },
  // `npm run typecheck` does this, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["@prisma/adapter-libsql", "@prisma/adapter-pg", "piscina"],
};

export default config;
