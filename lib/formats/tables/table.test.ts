import { Readable } from "node:stream";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withText } from "../text";
import { openTable } from "./table";

function rowsIn(csv: string | Readable, mostUneven?: number) {
  return withText(typeof csv === "string" ? Buffer.from(csv) : csv, {}, async (text) => {
    const table = await openTable(text, (cells) => (cells.length === 2 ? cells : null), mostUneven);
    return (await Readable.from(table.rows).toArray()).flat();
  });
}

test("empty and uneven rows are read up to a limit, beyond which the cause is named", async () => {
  const csv = "title,artist\n\nRoads,Portishead\nTeardrop\n,\nAngel,Massive Attack,1998";
  expect((await rowsIn(csv, 4)).map(({ number }) => number)).toEqual([1, 3, 4, 6]);
  await expect(rowsIn(csv, 3)).rejects.toMatchObject({
    fault: "too_large",
    message: expect.stringContaining("Over 3 rows are empty or differ in length"),
  });
});

test.each([
  ['"Boom","Royce Da 5\'9""', [["Boom", "Royce Da 5'9\""]]],
  ['"12" Mix","Earth, Wind & Fire"', [['12" Mix', "Earth, Wind & Fire"]]],
  [
    '12" Mix,Low\n7" Mix,Low',
    [
      ['12" Mix', "Low"],
      ['7" Mix', "Low"],
    ],
  ],
  ['"Open,Low', [null]],
  ['"Open,Low\nLazy,Low\nShut",Low', [null, ["Lazy", "Low"], ['Shut"', "Low"]]],
  ['12" Mix,"Low', [null]],
  ['"Two\n\nlines, or three",Low', [["Two\n\nlines, or three", "Low"]]],
])("the quotation marks of %j cost no other row", async (text, cells) => {
  const rows = await rowsIn(`title,artist\n${text}\n"Words",Low`);
  expect(rows.map((row) => row.cells)).toEqual([["title", "artist"], ...cells, ["Words", "Low"]]);
});

test("a well-formed table is read as written, wherever its chunks end", async () => {
  const cell = fc.string({ unit: fc.constantFrom("a", '"', ",", "\n") }).map((text) => `x${text}`);
  const row = fc.tuple(cell, cell).filter(
    (cells) =>
      !stringify([cells])
        .split("\n")
        .every((line) => !line || line.split(",").length === 2) || !cells.join().includes("\n"),
  );
  const property = fc.asyncProperty(fc.array(row), fc.nat(60), async (rows, cut) => {
    const table = [["title", "artist"], ...rows];
    const bytes = Buffer.from(stringify(table, { record_delimiter: "\r\n", quoted_match: "\n" }));
    const read = await rowsIn(Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)]));
    expect(read.map(({ cells }) => cells)).toEqual(table);
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});
