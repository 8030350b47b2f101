import type { Route } from "@/lib/server/http/route";
import type { ApiCall } from "@/lib/server/openapi/document";

const files = import.meta.glob<Record<string, Route>>("./**/route.ts", { eager: true });

/** Every call of the API. A function, since the route that imports this file is itself among them. */
export function apiCalls(): ApiCall[] {
  return Object.entries(files)
    .filter(([file]) => !file.includes("[..."))
    .flatMap(([file, routes]) => {
      const path = `/api${file.slice(".".length, -"/route.ts".length).replace(/\[(\w+)\]/g, "{$1}")}`;
      return Object.entries(routes).map(([method, { spec }]) => ({ method, path, spec }));
    });
}
