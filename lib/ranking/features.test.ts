import { expect, it } from "vitest";
import { criterionOf } from "@/lib/query/criterion";
import { FIELDS } from "@/lib/query/fields";
import { standaloneContext } from "@/lib/sources/source";
import { vocabulary } from "@/testing/data";
import { starterCatalog } from "@/testing/starter-catalog";
import { featuresOf } from "./features";
import { plainSearch } from "./sound-query";

const FORMS = ["is", "near", "not"].flatMap((op) =>
  ["must", "should", "lean"].flatMap((strength) => [undefined, 0.5].map((weight) => ({ op, strength, weight }))),
);
const context = {
  vocabulary,
  get anchors() {
    throw new Error("Scores that are kept must not depend on the anchors.");
  },
};
const everything = plainSearch([], context, 300);
const tracks = await starterCatalog.source.byTag(everything, standaloneContext(1000));

it.each(FIELDS.filter(({ isReusable }) => isReusable).map(({ id }) => id))(
  "measures of %s with one key give the same scores",
  (field) => {
    const byKey = new Map();
    for (const { name: value } of vocabulary.all(field).slice(0, 6)) {
      for (const { op, ...form } of FORMS) {
        const features = featuresOf([criterionOf({ field, op, value }, form)], context);
        for (const { key, match } of features.flatMap(({ measures }) => measures)) {
          const scores = tracks.map((track) => match(track));
          expect(scores, key).toEqual(byKey.get(key) ?? scores);
          byKey.set(key, scores);
        }
      }
    }
    expect(new Set([...byKey.values()].flat()).size).toBeGreaterThan(1);
  },
);
