import type { Health } from "@/lib/contracts/api";
import type { App } from "./app";

export async function health(app: App): Promise<Health> {
  const { model, sources, catalog } = await app.parts();
  const problem = model?.problem();
  return {
    ok: true,
    model: model?.name ?? null,
    embeddings: null,
    sources: sources.map((source) => source.name),
    catalog: catalog.size,
    notices: problem ? [{ part: "model", message: problem }] : [],
  };
}
