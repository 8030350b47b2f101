import { expect, test } from "vitest";
import { importFaults } from "./import-rule";

test.each([
  ["app/api/health/route.ts", "@/lib/server/health"],
  ["lib/agents/judge/rules.ts", "../dependencies"],
  ["components/chat/card.tsx", "@/lib/contracts/turn"],
  ["lib/store/database.ts", "@prisma/client"],
])("%s may import %s", (file, specifier) => {
  expect(importFaults(file, `import { a } from "${specifier}";`)).toEqual([]);
});

test.each([
  ["lib/music/track.ts", 'import type { Turn } from "@/lib/contracts/turn";', "not below"],
  ["lib/agents/workflow.ts", 'export { a } from "../store/turns";', "not below"],
  ["lib/toolbox/tools.ts", 'const a = await import("@/lib/understanding/reader");', "not below"],
  ["components/chat.tsx", 'import { a } from "@/lib/memory/memory";', "closed to components"],
  ["lib/memory/memory.ts", 'import { a } from "../music/track";', "by @/"],
  ["lib/agents/workflow.ts", 'import { after } from "next/server";', "belongs in"],
  ["lib/llm/model.ts", 'import { a } from "@/testing/data";', "not product code"],
  ["lib/extras/thing.ts", "", "no row"],
])("%s may not say %s", (file, source, fault) => {
  expect(importFaults(file, source)).toEqual([expect.stringContaining(fault)]);
});
