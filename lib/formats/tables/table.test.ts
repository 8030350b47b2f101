import { expect, test } from "vitest";
import { withText } from "../text";
import { openTable } from "./table";

function rowNumbers(csv: string, mostUneven: number) {
  return withText(Buffer.from(csv), {}, async (text) => {
    const table = await openTable(text, (cells) => (cells.length === 2 ? cells : null), mostUneven);
    const numbers = [];
    for await (const { number } of table.rows) numbers.push(number);
    return numbers;
  });
}

test("empty and uneven rows are read up to a limit, beyond which the cause is named", async () => {
  const csv = "title,artist\n\nRoads,Portishead\nTeardrop\n,\nAngel,Massive Attack,1998\n";
  expect(await rowNumbers(csv, 3)).toEqual([1, 3, 4, 6]);
  await expect(rowNumbers(csv, 2)).rejects.toMatchObject({
    fault: "too_large",
    message: expect.stringContaining("Over 2 rows are empty or differ in length"),
  });
});
