// JavaScript, because a server would load Next.js's compiler at every start to read TypeScript.
process.env.NEXT_TELEMETRY_DISABLED = "1";

/** @type {import("next").NextConfig} */
const config = {
  distDir: process.env.NEXT_DIST_DIR ?? ".next",
  agentRules: false,
  // Loading every page at start would delay the first answer.
  experimental: { agentUpgrade: false, preloadEntriesOnStart: false },
  poweredByHeader: false,
  // Otherwise an installed copy guesses its root from other projects' lock files, and warns of it at every start.
  turbopack: { root: import.meta.dirname },
  // `npm run typecheck` does this, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["@prisma/adapter-libsql", "@prisma/adapter-pg"],
};

export default config;
