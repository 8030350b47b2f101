import { expect, test, vi } from "vitest";
import { saveImportedTracks } from "@/lib/store/imported-tracks";
import { startApp } from "@/testing/api";
import { imported } from "@/testing/small-catalog";
import { health } from "./health";

const PATIENCE = { timeout: 50_000 };
const trackBy = (artist: string) => new Map([[artist, imported(artist, "Stir")]]);

test("the catalogue serves on while an import is added, and says so", async () => {
  const app = await startApp();
  const [first, second] = await Promise.all([app.deps(), app.deps()]);
  expect(second).toBe(first);

  await saveImportedTracks(app.database, trackBy("Velvet Teaspoons"));
  expect(await app.deps()).toBe(first);
  expect((await health(app)).notices).toEqual([{ part: "catalog", message: expect.stringMatching(/added: \d+%/) }]);
  await saveImportedTracks(app.database, trackBy("Harbour Moths"));
  const tracks = first.catalog.size.tracks + 2;
  await vi.waitFor(async () => expect(await health(app)).toMatchObject({ catalog: { tracks }, notices: [] }), PATIENCE);
  expect((await app.deps()).catalog.gazetteer.artist("harbour moths")?.name).toBe("Harbour Moths");
});

test("an import is noticed with no request, and a rebuild that fails leaves the catalogue in use", async () => {
  const app = await startApp();
  const first = await app.deps();
  await app.database.importedTrack.create({ data: { key: "broken", data: "{}" } });
  await saveImportedTracks(app.database, trackBy("Velvet Teaspoons"));
  await vi.waitFor(() => expect(app.catalogs.notice()).toMatch(/could not be added/), PATIENCE);
  expect(await app.deps()).toBe(first);
});
