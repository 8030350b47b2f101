import type { Health } from "@/lib/contracts/api";
import type { App } from "./app";

export async function health(app: App): Promise<Health> {
  const { model, sources, catalog, toolbox } = await app.deps();
  const problem = model?.problem();
  const catalogNotice = app.catalogs.notice();
  const { embeddings } = toolbox;
  return {
    ok: true,
    model: model?.name ?? null,
    embeddings: embeddings.name,
    sources: sources.map((source) => source.name),
    catalog: catalog.size,
    notices: [
      ...(problem ? [{ part: "model", message: problem }] : []),
      ...(embeddings.problem ? [{ part: "embeddings", message: embeddings.problem }] : []),
      ...(catalogNotice ? [{ part: "catalog", message: catalogNotice }] : []),
      ...app.live.problems().map((message) => ({ part: "sources", message })),
    ],
  };
}
